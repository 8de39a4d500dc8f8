import type { Page } from '@playwright/test';
import { documentText, expect, expectAccessible, openPanel, openScenario, publish, queue, test } from './support/app';

const expiring = {
  exchanges: [{ name: 'orders', type: 'topic' }],
  queues: [
    {
      name: 'work',
      arguments: { 'x-message-ttl': 10_000, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' },
    },
    { name: 'dead' },
  ],
  bindings: [{ source: 'orders', destination: 'work', routing_key: 'order.*' }],
  producers: [{ name: 'shop', exchanges: ['orders'], routing_key: 'order.paid', rate: 1, count: 3, start: '1s' }],
  script: [{ at: '5s', publish: { exchange: 'orders', routing_key: 'refund.paid' } }],
};

const slider = (page: Page) => page.getByRole('slider', { name: 'Time' });
const clock = (page: Page) => page.getByRole('timer');

test('the timeline scrubs both ways, by pointer and by keyboard', async ({ page }) => {
  await openScenario(page, expiring);
  const box = (await slider(page).boundingBox())!;
  await page.mouse.move(box.x + 0.1 * box.width, box.y + 6);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.8 * box.width, box.y + 6, { steps: 4 });
  await expect(queue(page, 'dead', 3)).toBeVisible();
  await page.mouse.move(box.x + 0.3 * box.width, box.y + 6, { steps: 4 });
  await page.mouse.up();
  await expect(queue(page, 'work', 3)).toBeVisible();

  for (const [key, time] of [
    ['Home', '00:00.000'],
    ['PageUp', '00:05.000'],
    ['ArrowLeft', '00:04.500'],
    ['Shift+ArrowLeft', '00:02.000'],
  ] as const) {
    await slider(page).press(key);
    await expect(clock(page)).toHaveText(time);
  }
  await expect(queue(page, 'work', 2)).toBeVisible();
});

test('acting in the past changes the future, and the action can be removed', async ({ page }) => {
  await openScenario(page, expiring, 20_000);
  await slider(page).fill('4000');
  await expect(clock(page)).toHaveText('00:04.000');
  await publish(page, 'order.late');
  await expect(queue(page, 'work', 4)).toBeVisible();
  await slider(page).fill('20000');
  await expect(queue(page, 'dead', 4)).toBeVisible();

  await page.getByRole('button', { name: 'Actions: 2' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove: Publish order.late to orders' }).click();
  await expect(queue(page, 'dead', 3)).toBeVisible();
  await page.getByRole('button', { name: 'Remove all' }).click();
  await page.keyboard.press('Escape');
  expect(await documentText(page)).not.toContain('refund.paid');
});

test('the clock stops by itself at a drop, and jumps to the next expiry', async ({ page }) => {
  await openScenario(page, expiring);
  await page.getByRole('button', { name: 'Stop automatically' }).click();
  await page.getByRole('checkbox', { name: 'A message is dropped' }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('1000');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByText('Paused: message 4 was dropped.')).toBeVisible();
  await expect(clock(page)).toHaveText('00:05.000');

  await page.getByRole('button', { name: 'Jump ahead' }).click();
  await page.getByRole('menuitem', { name: 'To the next expiry' }).click();
  await expect(clock(page)).toHaveText('00:11.000');
  await expect(queue(page, 'dead', 1)).toBeVisible();
});

test('a long jump shows progress and can be cancelled', async ({ page }) => {
  await openScenario(page, { producers: [{ name: 'flood', exchanges: ['amq.direct'], rate: 10_000 }] }, 36_000_000);
  await expect(page.getByRole('progressbar', { name: 'Simulating' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar', { name: 'Simulating' })).toBeHidden();
  expect(Number(await slider(page).inputValue())).toBeLessThan(36_000_000);
});

test('the log shows a few of many events, filters them, and opens a story', async ({ page }) => {
  const producers = [{ ...expiring.producers[0], rate: 100, count: 10_000 }];
  await openScenario(page, { ...expiring, producers }, 200_000);
  const panel = await openPanel(page, 'Events');
  const rows = panel.getByRole('listitem');
  await expect(rows.first()).toContainText('#10001');
  expect(await rows.count()).toBeLessThan(40);
  await rows.first().hover();
  await page.mouse.wheel(0, 27 * 400);
  await expect(panel.getByText('#9901').first()).toBeVisible();

  await panel.getByRole('textbox', { name: 'Text' }).fill('refund');
  await expect(rows).toHaveText([/Confirmed/, /Unroutable/, /Routed/, /Published/, /Publish refund.paid/]);
  await panel.getByRole('combobox', { name: 'Kind' }).selectOption('Drops');
  await expect(rows).toHaveText([/00:05.000.*#402.*Unroutable at orders, dropped/]);
  await expectAccessible(page);
  await rows.getByRole('button').first().click();
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Message 402');
});

test('the ledger balances, lists the messages behind a figure, and names a storm', async ({ page }) => {
  const consumers = [{ name: 'stubborn', queues: ['dead'], processing_time: '10ms', rules: [{ do: 'requeue' }] }];
  await openScenario(page, { ...expiring, consumers }, 15_000);
  await page.getByRole('button', { name: 'Requeue storm' }).click();
  const panel = page.getByRole('region', { name: 'Ledger', exact: true });
  await expect(panel).toContainText('Requeue storm in dead: 100 requeues a second.');
  await expect(panel.getByRole('button', { name: 'Copies made balances 6' })).toBeVisible();
  await panel.getByRole('button', { name: 'Dead-lettered onward 3' }).click();
  await expect(panel.getByRole('listitem')).toHaveText([/#3/, /#2/, /#1/]);
  await panel.getByRole('button', { name: 'Ready 2' }).click();
  await expect(panel.getByRole('listitem')).toHaveText([/#2.*expired in work/, /#3/]);
  await panel.getByRole('button', { name: 'Lost without the producer knowing 1' }).click();
  await expect(panel.getByRole('listitem')).toHaveText([/refund.paid/]);
  await expectAccessible(page);
});

test('the charts follow the clock and move it', async ({ page }) => {
  await openScenario(page, expiring, 20_000);
  const panel = await openPanel(page, 'Charts');
  const depth = panel.getByRole('figure', { name: 'Depth' });
  await panel.getByRole('combobox', { name: 'Queue to chart' }).selectOption('work');
  await expect(depth).toContainText('ready0');
  await expectAccessible(page);
  const plot = depth.locator('.u-over');
  await plot.click({ position: { x: 0.35 * (await plot.boundingBox())!.width, y: 20 } });
  await expect(clock(page)).toHaveText(/00:0[67]/);
  await page.mouse.move(0, 0);
  await expect(depth).toContainText('ready3');
});

test('dead letters can be browsed and sent back', async ({ page }) => {
  await openScenario(page, expiring, 20_000);
  await queue(page, 'dead', 3).press('Enter');
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await inspector.getByRole('tab', { name: /^Messages/ }).click();
  await expect(inspector.getByRole('list', { name: 'Messages that are ready' }).getByRole('listitem')).toHaveCount(3);
  await inspector.getByRole('button', { name: 'Send dead letters back' }).click();
  await expect(queue(page, 'work', 3)).toBeVisible();
  await expect(queue(page, 'dead', 0)).toBeVisible();
});
