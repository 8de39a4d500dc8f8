import type { Page } from '@playwright/test';
import { LIMITS } from '../../src/scenario/limits';
import { documentText, expect, openPanel, openScenario, publish, queue, scenarioMenu, test } from './support/app';
import { node } from './support/canvas';
import { inspect } from './support/inspector';

const WORK = { queues: [{ name: 'work' }] };
const MARKUP = '<img src=x id=injected>\u001B[2J';

/** One text as every name, key, header and note, in a design that has something for each panel to say. */
function namedThroughout(text: string) {
  const message = { routing_key: text, headers: { [text]: text }, body: text };
  return {
    title: text,
    description: text,
    nodes: [text],
    exchanges: [{ name: text, type: 'topic' }],
    queues: [{ name: text, arguments: { [text]: text } }],
    bindings: [
      { source: text, destination: text, routing_key: text },
      { source: text, destination: `no ${text}` },
    ],
    policies: [{ name: text, pattern: '.', definition: { 'max-length': 2, 'dead-letter-exchange': `no ${text}` } }],
    producers: [{ name: text, exchanges: [text], rate: 5, ...message }],
    consumers: [{ name: text, queues: [text], processing_time: '1h' }],
    checks: [{ name: text, publish: { exchange: text, ...message }, reaches: [] }],
    notes: [{ name: text, text }],
  };
}

for (const text of [MARKUP, '__proto__', 'constructor']) {
  test(`${JSON.stringify(text)} stays text on the canvas and in every panel`, async ({ page }) => {
    const expectOnlyText = async () => {
      await expect(page.locator('#injected, .fault, .run-trouble')).toHaveCount(0);
      await expect(page.locator('body')).not.toContainText(/\[object |native code/);
    };
    await openScenario(page, namedThroughout(text), 2000);
    await expect(queue(page, text, 2, 1)).toBeVisible();
    for (const kind of ['Producer', 'Exchange', 'Consumer', 'Queue']) {
      await page.getByRole('group', { name: `${kind} ${text},` }).press('Enter');
      await expect(
        page.getByRole('region', { name: 'Inspector' }).getByLabel('Name', { exact: true }).first(),
      ).toHaveValue(text);
      await expectOnlyText();
    }
    const tabs = page.getByRole('navigation', { name: 'Panels' }).getByRole('button');
    for (const tab of await tabs.all()) {
      await tab.click();
      await expect(page.locator('.dock-panel')).toContainText(/\w{3}/);
      await expectOnlyText();
    }
    await expect(await openPanel(page, 'Findings')).toContainText(text.slice(0, 9));
    await expect(await openPanel(page, 'Checks')).toContainText(text.slice(0, 9));
    await (
      await openPanel(page, 'Events')
    )
      .getByRole('button', { name: /publish/i })
      .last()
      .click();
    await expect(page.getByRole('article', { name: /^Story/ })).toContainText(text.slice(0, 9));
    await expectOnlyText();
    await publish(page, text);
    await scenarioMenu(page, 'Your scenarios');
    await expect(page.getByRole('dialog')).toContainText(text.slice(0, 9));
    await expectOnlyText();
  });
}

/** Composes a syllable as a Korean keyboard does, where Enter first only confirms it, and then picks an emoji. */
async function compose(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (const text of ['ㅋ', '큐']) {
    await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  }
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  for (const text of ['큐', '🐇']) await session.send('Input.insertText', { text });
  await page.keyboard.press('Enter');
}

test('Hangul and emoji can be composed on the canvas, in the inspector and in the publish bar', async ({ page }) => {
  await openScenario(page, WORK);
  await node(page, 'queue:work').press('F2');
  await expect(page.getByRole('textbox', { name: 'New name' })).toBeFocused();
  await compose(page);
  await expect(queue(page, '큐🐇', 0)).toBeVisible();
  await (await inspect(page, 'queue:큐🐇')).getByRole('textbox', { name: 'Name', exact: true }).press('End');
  await compose(page);
  await expect(queue(page, '큐🐇큐🐇', 0)).toBeVisible();
  await page.getByRole('textbox', { name: 'Routing key' }).fill('큐🐇');
  await compose(page);
  await expect(queue(page, '큐🐇큐🐇', 1)).toBeVisible();
});

test('a key over 255 bytes is not published', async ({ page }) => {
  await openScenario(page, WORK);
  await publish(page, '큐'.repeat(86));
  await expect(page.getByRole('alert')).toContainText('at most 255 bytes, and this one has 258');
  expect(JSON.parse(await documentText(page))).toEqual(WORK);
});

test('a file past a limit is refused, and the open work stays', async ({ page }) => {
  await openScenario(page, WORK);
  for (const [start, part, times, end, cause] of [
    ['', ' ', LIMITS.documentCharacters, '{}', '32 million characters'],
    ['{"queues":', '[', 1_000_000, '', 'more than 64 deep'],
    ['{"queues":[', '{},', LIMITS.nodes, '{}]}', '200001 nodes'],
  ] as const) {
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.start, text.part.repeat(text.times), text.end], 'large.json'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      { start, part, times, end },
    );
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(JSON.parse(await documentText(page))).toEqual(WORK);
});

test('backtracking policy patterns are matched at once', async ({ page }) => {
  const name = `${'a'.repeat(254)}!`;
  const policy = (pattern: string, length: number) => ({
    name: pattern,
    pattern,
    definition: { 'max-length': length },
  });
  const producers = [{ name: 'p', queues: [name], burst: 3 }];
  await openScenario(page, { queues: [{ name }], policies: [policy('^(a+)+$', 1), policy('(a|aa)*!', 2)], producers });
  await expect(queue(page, name, 2)).toBeVisible();
});
