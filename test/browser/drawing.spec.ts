import type { Browser, Page } from '@playwright/test';
import { expect, openScenario, publish, queue, shareLink, test } from './support/app';
import { addNode, connect, line, node, paletteItem } from './support/canvas';

async function openShared(page: Page, browser: Browser) {
  const link = await shareLink(page);
  const stranger = await (await browser.newContext()).newPage();
  await stranger.goto(link);
  return stranger;
}

test('a first message is routed four actions after a blank canvas', async ({ page }) => {
  await openScenario(page, {});
  await expect(page.getByRole('heading', { name: 'Where should a message go?' })).toBeVisible();
  await paletteItem(page, 'exchange').click();
  await paletteItem(page, 'queue').click();
  await connect(page, 'exchange:exchange-1', 'queue:queue-1');
  await publish(page);
  await expect(queue(page, 'queue-1', 1)).toBeVisible();
});

test('a topic fan-out is drawn, routes, and opens the same from its link', async ({ page, browser }) => {
  await openScenario(page, {});
  await addNode(page, 'exchange', 'orders', 250, 340);
  const keys = { audit: 'order.#', shipping: 'order.*', alerts: '#.failed' };
  for (const [row, [name, key]] of Object.entries(keys).entries()) {
    await addNode(page, 'queue', name, 640, 190 + row * 150);
    await connect(page, 'exchange:orders', `queue:${name}`, key);
  }

  await page.getByRole('textbox', { name: 'Routing key', exact: true }).fill('order.payment.failed');
  await expect(line(page, 'Binding from orders to audit with key order.#, matches')).toBeVisible();
  await expect(line(page, 'Binding from orders to shipping with key order.*, does not match')).toBeVisible();
  await publish(page);
  await publish(page, 'order.created');

  const expectCounts = async (view: Page) => {
    await expect(queue(view, 'audit', 2)).toBeVisible();
    await expect(queue(view, 'shipping', 1)).toBeVisible();
    await expect(queue(view, 'alerts', 1)).toBeVisible();
  };
  await expectCounts(page);
  const stranger = await openShared(page, browser);
  await expectCounts(stranger);
  await stranger.context().close();
});

test('a TTL retry loop is drawn, goes round, and opens the same from its link', async ({ page, browser }) => {
  await openScenario(page, {});
  await addNode(page, 'exchange', 'work', 200, 220);
  await addNode(page, 'queue', 'jobs', 540, 220);
  await addNode(page, 'consumer', 'worker', 860, 220);
  await page.getByRole('button', { name: 'Add rule' }).click();
  await page.getByRole('combobox', { name: 'Then' }).selectOption({ label: 'reject it' });
  await addNode(page, 'queue', 'wait', 540, 460);
  await page.getByRole('textbox', { name: 'Message TTL' }).fill('5s');
  await page.keyboard.press('Enter');
  await connect(page, 'exchange:work', 'queue:jobs', 'job');
  await connect(page, 'queue:jobs', 'consumer:worker');
  await connect(page, 'queue:jobs', 'queue:wait');
  await connect(page, 'queue:wait', 'queue:jobs');
  await expect(line(page, 'wait sends dead letters to jobs through the default exchange: after 5s')).toHaveText(
    'after 5s',
  );

  await publish(page, 'job');
  const step = page.getByRole('button', { name: 'Step forward' });
  for (let lap = 0; lap < 2; lap++) {
    await expect(queue(page, 'jobs', 0, 1)).toBeVisible();
    await expect(queue(page, 'wait', 0)).toBeVisible();
    await step.click();
    await expect(queue(page, 'wait', 1)).toBeVisible();
    await expect(queue(page, 'jobs', 0, 0)).toBeVisible();
    if (lap === 0) await step.click();
  }

  const stranger = await openShared(page, browser);
  await expect(queue(stranger, 'wait', 1)).toBeVisible();
  await expect(queue(stranger, 'jobs', 0, 0)).toBeVisible();
  await expect(stranger.getByRole('timer')).toHaveText(await page.getByRole('timer').innerText());
  await expect(node(stranger, 'consumer:worker')).toContainText('rejects');
  await stranger.context().close();
});

test('a design is drawn and used by keyboard alone', async ({ page }) => {
  await openScenario(page, {});
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await paletteItem(page, 'queue').focus();
  await press('Enter');
  await expect(node(page, 'queue:queue-1')).toBeFocused();
  await paletteItem(page, 'exchange').focus();
  await press('Enter');
  await expect(node(page, 'exchange:exchange-1')).toBeFocused();
  await press('c');
  await page.keyboard.type('queue-1');
  await press('Enter');
  await page.keyboard.type('job.*');
  await press('Enter');
  await expect(node(page, 'queue:queue-1')).toBeFocused();
  await press('c', 'Enter');
  await expect(node(page, 'consumer:consumer-1')).toBeFocused();
  await press('ArrowLeft');
  await expect(node(page, 'queue:queue-1')).toBeFocused();
  await press('k', 'Control+a');
  await page.keyboard.type('job.new');
  await press('Enter');
  await expect(queue(page, 'queue-1', 0, 1)).toBeVisible();
});
