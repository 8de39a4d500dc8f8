import type { Page } from '@playwright/test';
import {
  documentText,
  expect,
  expectAccessible,
  linkTo,
  openScenario,
  publish,
  queue,
  scenarioMenu,
  test,
} from './support/app';

const named = (title: string) => ({ title, queues: [{ name: 'work' }] });

async function startWork(page: Page, title = 'Mine') {
  await openScenario(page, named(title));
  await publish(page, 'work');
  await expect(queue(page, 'work', 1)).toBeVisible();
}

async function savedTitles(page: Page) {
  await scenarioMenu(page, 'Your scenarios');
  await expect(page.getByRole('dialog')).toBeVisible();
  return page.getByRole('dialog').getByRole('listitem').locator('strong').allTextContents();
}

test('a change survives an immediate reload, in place of the link it started from', async ({ page }) => {
  await openScenario(page, named('Mine'));
  await publish(page, 'work');
  await page.reload();
  await expect(queue(page, 'work', 1)).toBeVisible();
  expect(await savedTitles(page)).toEqual(['Mine']);
  await expectAccessible(page);
});

test('opening a link keeps the earlier work, and saves nothing until it is changed', async ({ page }) => {
  await startWork(page);
  await page.goto(linkTo(named('Theirs')));
  await expect(queue(page, 'work', 0)).toBeVisible();
  expect(await savedTitles(page)).toEqual(['Mine']);
  await page.getByRole('button', { name: /^Mine/ }).click();
  await expect(queue(page, 'work', 1)).toBeVisible();
});

test('two tabs that change one scenario keep both versions', async ({ page, context }) => {
  await startWork(page);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const second = await context.newPage();
  await second.goto('./');
  await publish(second, 'from-second');
  await second.reload();
  await publish(page, 'from-first');
  await expect(page.getByText('saved as a copy')).toBeVisible();
  await Promise.all([page.reload(), second.reload()]);
  expect((await documentText(page)).match(/from-\w+/g)).toEqual(['from-first']);
  expect((await documentText(second)).match(/from-\w+/g)).toEqual(['from-second']);
});

test('a deleted scenario can be brought back', async ({ page }) => {
  await startWork(page);
  await scenarioMenu(page, 'New scenario');
  await savedTitles(page);
  await page.getByRole('button', { name: 'Delete Mine' }).click();
  await expect(page.getByText('Nothing saved yet')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: /^Mine/ }).click();
  await expect(queue(page, 'work', 1)).toBeVisible();
});

test('a saved file opens again by dropping it on the page', async ({ page }) => {
  await startWork(page);
  const text = await documentText(page);
  await scenarioMenu(page, 'New scenario');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'mine.warren.json'));
    return transfer;
  }, text);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(queue(page, 'work', 1)).toBeVisible();
  expect(await documentText(page)).toBe(text);
});

test('full storage is reported, and the work stays reachable in the tab', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler-${n}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await startWork(page);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await scenarioMenu(page, 'New scenario');
  expect(await savedTitles(page)).toEqual(['Mine']);
  await expect(page.getByText('only in this tab')).toBeVisible();
});

test('blocked storage is reported, and the app still works', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await startWork(page);
  await expect(page.getByRole('alert')).toContainText('blocks storage');
});

for (const [what, link, cause] of [
  ['cut short', () => linkTo(named('Theirs')).slice(0, -12), 'cut short'],
  ['of a later format', () => './#v2=abc', 'version 2'],
  ['that holds no scenario', () => linkTo('{"queues": [{"name": 5}]}'), 'Line 1'],
  ['that inflates enormously', () => linkTo(' '.repeat(300_000_000)), 'too much text'],
] as const) {
  test(`a link ${what} gets an alert, and the work stays`, async ({ page }) => {
    await startWork(page);
    await page.goto('about:blank');
    await page.goto(link());
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(queue(page, 'work', 1)).toBeVisible();
  });
}
