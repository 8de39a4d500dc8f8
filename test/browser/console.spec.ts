import type { Page } from '@playwright/test';
import { documentText, expect, expectAccessible, openPanel, openScenario, queue, shareLink, test } from './support/app';

const SHOP = {
  exchanges: [{ name: 'orders', type: 'topic' }],
  queues: [{ name: 'payments' }],
  bindings: [{ source: 'orders', destination: 'payments', routing_key: 'order.*' }],
};

const RUNBOOK = `$ sudo rabbitmqadmin -u admin -p hunter2 declare queue name=audit
$ rabbitmqadmin declare binding source=orders \\  
    destination=audit routing_key=#
$ rabbitmqadmin publish exchange=orders routing_key=refund payload=hello
$ rabbitmqctl set_policy ha . '{"ha-mode":"all"}'`;

async function openConsole(page: Page) {
  await openScenario(page, SHOP, 2000);
  const panel = await openPanel(page, 'Console');
  return { panel, box: panel.getByRole('textbox', { name: 'Command' }), log: panel.getByRole('log') };
}

test('a pasted runbook acts on the broker, and a link replays it without the password', async ({ page, context }) => {
  const { box, log } = await openConsole(page);
  await box.fill(RUNBOOK);
  await box.press('Enter');
  await expect(log).toContainText('Message published');
  await expect(log).toContainText('are not recognised policy settings');
  await expect(queue(page, 'audit', 1)).toBeVisible();
  await expectAccessible(page);

  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const stored = JSON.stringify(await context.storageState({ indexedDB: true }));
  expect(stored).toContain('audit');
  expect([stored, await documentText(page), await log.innerText()].join()).not.toContain('hunter2');

  const other = await context.newPage();
  await other.goto(`${(await shareLink(page)).replace(/&t=\d+/, '')}&t=3000`);
  await expect(queue(other, 'audit', 1)).toBeVisible();
});

test('one click keeps the result in the design, and undo takes it back', async ({ page }) => {
  const { panel, box } = await openConsole(page);
  await box.fill(RUNBOOK);
  await box.press('Enter');
  const keep = panel.getByRole('button', { name: 'Keep 2 changes in the design' });
  await keep.click();
  await expect(keep).toBeHidden();
  expect(JSON.parse(await documentText(page))).toMatchObject({
    queues: [{ name: 'payments' }, { name: 'audit' }],
    bindings: [{}, { destination: 'audit', routing_key: '#' }],
    script: [{ publish: { routing_key: 'refund' } }],
  });
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(keep).toBeVisible();
});

test('a suggestion can be run, and the arrows recall earlier commands', async ({ page }) => {
  const { panel, box, log } = await openConsole(page);
  await expectAccessible(page);
  await panel.getByRole('button', { name: /^rabbitmqadmin publish/ }).click();
  await page.keyboard.press('Enter');
  await page.keyboard.type('list_queues\nhalf typed');
  await expect(log).toContainText(/payments\s+1/);
  for (const [key, text] of [
    ['ArrowUp', 'list_queues'],
    ['ArrowUp', /^rabbitmqadmin publish/],
    ['ArrowDown', 'list_queues'],
    ['ArrowDown', 'half typed'],
  ] as const) {
    await box.press(key);
    await expect(box).toHaveValue(text);
  }
});
