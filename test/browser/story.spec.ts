import type { Page } from '@playwright/test';
import { lostDeadLetter, retryLoop, stuckTtl, topicMiss, typedHeader } from '../story/scenarios';
import { documentText, expect, expectAccessible, openPanel, openScenario, queue, test } from './support/app';
import { headOf } from './support/canvas';

const storyOf = (page: Page, message = 1) => page.getByRole('article', { name: `Story of message ${message}` });

async function clickHeadOf(page: Page, name: string) {
  const { x, y } = await headOf(page, name);
  await page.mouse.click(x, y);
}

async function clickInLog(page: Page, row: RegExp) {
  const log = await openPanel(page, 'Events');
  await log.getByRole('button', { name: row }).first().click();
}

test('order.* misses order.payment.failed, and one click mends it', async ({ page }) => {
  await openScenario(page, topicMiss, 2000);
  await expect(queue(page, 'audit', 1)).toBeVisible();
  await clickHeadOf(page, 'audit');
  const story = storyOf(page);
  await expect(story).toContainText('Copied to 2 queues: 2 copies are waiting in');
  const bindings = story.getByRole('list', { name: 'Bindings against order.payment.failed' }).getByRole('listitem');
  await expect(bindings.getByRole('img', { name: 'Match', exact: true })).toHaveCount(2);
  await expect(bindings.last().getByRole('img', { name: 'No match' })).toBeVisible();
  await expect(bindings.last()).toContainText(
    '* stands for exactly one word, so failed is left over. order.# would match.',
  );

  const leftOver = (await story.getByText('left over', { exact: true }).boundingBox())!;
  const word = (await story.locator('.binding-cell.key', { hasText: 'failed' }).boundingBox())!;
  expect(leftOver.x).toBeCloseTo(word.x, 0);

  await story.getByRole('combobox', { name: 'Why not this queue?' }).selectOption('shipping');
  await expect(story).toContainText('Change the binding key from order.* to order.#.');
  await expectAccessible(page);
  await story.getByRole('button', { name: 'Apply fix' }).click();
  await expect(queue(page, 'shipping', 1)).toBeVisible();
  await expect(story).toContainText('It did reach shipping');
  expect(await documentText(page)).not.toContain('order.*');
});

test('"1000000" misses 1000000', async ({ page }) => {
  await openScenario(page, typedHeader, 2000);
  await expect(queue(page, 'large', 0)).toBeVisible();
  await clickHeadOf(page, 'europe');
  const story = storyOf(page);
  await expect(story.getByRole('row', { name: /^amount/ }).getByRole('cell')).toHaveText([
    '"1000000" string',
    '1000000 integer',
  ]);
  await expect(story.getByRole('rowheader', { name: /^x-desk/ })).toContainText('ignored');
  await expect(story).toContainText('Values of different types are never equal.');
  await story.getByRole('combobox', { name: 'Why not this queue?' }).selectOption('large');
  await expect(story).toContainText('In the binding, change amount: "1000000" to amount: 1000000.');
  await expectAccessible(page);
});

test('a short TTL is stuck behind a long one', async ({ page }) => {
  await openScenario(page, stuckTtl, 5000);
  await expect(queue(page, 'delay', 2)).toBeVisible();
  await clickInLog(page, /\s#?2\s/);
  const story = storyOf(page, 2);
  await expect(story).toContainText('It expired at 3 s, but it is stuck behind message 1, which lives until 30 s.');
  await story.getByRole('button', { name: 'Jump there' }).click();
  await expect(queue(page, 'due', 2)).toBeVisible();
  await expect(story).toContainText('ran out at 3 s, but it was stuck behind message 1');
  await story.getByRole('button', { name: 'message 1' }).click();
  await expect(storyOf(page, 1)).toContainText('Its own expiration of 30 s ran out.');
});

test('a dead letter is lost on a direct dead-letter exchange', async ({ page }) => {
  await openScenario(page, lostDeadLetter, 5000);
  await clickInLog(page, /work/);
  const story = storyOf(page);
  await expect(story).toContainText('It was lost from work, because its dead letter was unroutable.');
  await expect(story).toContainText('set by message-ttl in policy expiry');
  await expect(story).toContainText('The key is work, but the binding needs exactly dead.');
  await story.getByRole('combobox', { name: 'Why not this queue?' }).selectOption('dead');
  await expectAccessible(page);
  await story.getByRole('button', { name: 'Apply fix' }).click();
  await expect(queue(page, 'dead', 1)).toBeVisible();
  await expect(story).toContainText('It is waiting in dead.');
});

test('three laps of a retry loop, told as the clock moves', async ({ page }) => {
  await openScenario(page, retryLoop(3), 2000);
  await expect(queue(page, 'retry', 1)).toBeVisible();
  await clickHeadOf(page, 'retry');
  const story = storyOf(page);
  await expect(story).toContainText('It is waiting in retry, with 4.1 s to live.');
  for (const next of ['expire', 'be rejected', 'expire', 'be rejected', 'expire', 'be acked']) {
    await expect(story.getByRole('heading', { name: `Will ${next}` })).toBeVisible();
    await story.getByRole('button', { name: 'Jump there' }).click();
  }
  await expect(story).toContainText('It was acked by worker.');
  await expect(story.getByRole('heading', { name: 'Rejected from work' })).toHaveCount(3);
  await expect(story.getByRole('heading', { name: 'Expired in retry' })).toHaveCount(3);
  const lastDeath = story.getByRole('table', { name: 'x-death' }).last();
  await expect(lastDeath.getByRole('cell')).toHaveText(['retry', 'expired', '3', 'work', 'rejected', '3']);
});

test('the publish bar explains a message before it is sent', async ({ page }) => {
  await openScenario(page, { ...topicMiss, script: [] });
  const bar = page.getByRole('form', { name: 'Publish a message' });
  await bar.getByRole('textbox', { name: 'Routing key' }).fill('user.created');
  await expect(bar.getByRole('button', { name: 'No queue' })).toBeVisible();
  await bar.getByRole('textbox', { name: 'Routing key' }).fill('order.<b>paid</b>.failed');
  await bar.getByRole('button', { name: '2 of 3 queues' }).click();
  const preview = page.getByRole('dialog', { name: 'Where it would go' });
  await expect(preview).toContainText('order.# would match.');
  await expect(preview).toContainText('<b>paid</b>');
  await expectAccessible(page);
  await expect(queue(page, 'audit', 0)).toBeVisible();
});
