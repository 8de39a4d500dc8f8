import type { Locator } from '@playwright/test';
import { expect, expectAccessible, openPanel, openScenario, publish, queue, shareLink, test } from './support/app';
import { node } from './support/canvas';
import { inspect, written } from './support/inspector';

test.use({ viewport: { width: 1280, height: 720 } });

const QUORUM = { 'x-queue-type': 'quorum' };

const SINGLE = {
  exchanges: [{ name: 'orders', type: 'fanout', durable: false }],
  queues: [{ name: 'durable' }, { name: 'transient', durable: false }],
  bindings: ['durable', 'transient'].map((destination) => ({ source: 'orders', destination })),
  script: [true, true, false].map((persistent) => ({ publish: { exchange: 'orders', persistent } })),
};

const CLUSTER = {
  nodes: ['n1', 'n2', 'n3'],
  queues: [{ name: 'payments', arguments: QUORUM }, { name: 'receipts' }],
  producers: [{ name: 'checkout', node: 'n2', queues: ['payments'], confirms: true, rate: 1 }],
  consumers: [{ name: 'printer', node: 'n3', queues: ['receipts'] }],
};

const button = (within: Locator, name: string) => within.getByRole('button', { name, exact: true });
const rowOf = (panel: Locator, name: string) => panel.getByRole('row').filter({ hasText: name });

test('the canvas shows what would survive, and a crash by keyboard then does just that', async ({ page }) => {
  await openScenario(page, SINGLE, 1000);
  const panel = await openPanel(page, 'Failures');
  await expect(button(panel, 'Partition…')).toBeHidden();
  await expect(node(page, 'queue:durable')).not.toContainText('n1');
  await button(panel, 'Stop n1').focus();
  await page.keyboard.press('Tab');
  await expect(node(page, 'queue:durable')).toContainText('Queue kept, 2 messages stay (2 redelivered), 1 lost');
  await expect(node(page, 'queue:transient')).toContainText('Queue lost, with 3 messages');
  await expect(node(page, 'exchange:orders')).toContainText('Kept in 4.2');
  await expect(button(panel, 'Crash n1')).toHaveAccessibleDescription(/1 queue and 4 messages would be lost.*Mnesia/);
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(button(panel, 'Start n1')).toBeFocused();
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(rowOf(panel, 'durable')).toContainText('Queue kept, 2 messages stay');
  await expect(queue(page, 'durable', 2)).toBeVisible();
  await expect(node(page, 'queue:transient')).toContainText('deleted');
});

test('a restart is shared and rewound like any action', async ({ page, context }) => {
  await openScenario(page, SINGLE, 1000);
  await button(await openPanel(page, 'Failures'), 'Restart n1').click();
  await expect(queue(page, 'durable', 2)).toBeVisible();
  const other = await context.newPage();
  await other.goto(await shareLink(page));
  await expect(queue(other, 'durable', 2)).toBeVisible();
  await other.getByRole('slider', { name: 'Time' }).press('Home');
  await expect(queue(other, 'durable', 3)).toBeVisible();
});

test('stepping shows a publish replicated and confirmed, or waiting on the wrong side of a partition', async ({
  page,
}) => {
  await openScenario(page, CLUSTER, 500);
  const panel = await openPanel(page, 'Failures');
  const payments = rowOf(panel, 'payments');
  await expect(payments.getByRole('cell')).toHaveText(['leader', 'follower', 'follower', /#1 .*3 of 3.* confirmed/]);

  await button(panel, 'Partition…').click();
  await page.getByRole('checkbox', { name: 'n1' }).uncheck();
  await expect(page.getByRole('button', { name: 'Cut the network' })).toBeDisabled();
  await page.getByRole('checkbox', { name: 'n2' }).check();
  await page.getByRole('button', { name: 'Cut the network' }).click();
  await expect(panel.getByRole('status')).toContainText('No majority on n2');
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(payments.getByRole('cell')).toHaveText([
    'leader',
    /cut off.*1 waiting/,
    'follower',
    /#2 not stored yet/,
  ]);
  await expectAccessible(page);

  await button(panel, 'Heal').click();
  await payments.getByRole('button', { name: '#2 stored on 3 of 3 replicas confirmed' }).click();
  await expect(page.getByText('has stored it')).toBeVisible();
});

test('losing a node moves a leader, takes a classic queue away, and leaves the publish bar working', async ({
  page,
}) => {
  await openScenario(page, { ...CLUSTER, producers: [] }, 500);
  const panel = await openPanel(page, 'Failures');
  await expect(node(page, 'queue:payments')).toContainText('leader n1');
  await button(panel, 'Crash n1').hover();
  await expect(node(page, 'queue:receipts')).toContainText('Unavailable');
  await button(panel, 'Crash n1').click();
  await expect(node(page, 'queue:payments')).toContainText('no leader');
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(node(page, 'queue:payments')).toContainText('leader n2');
  await publish(page, 'receipts');
  await expect(rowOf(panel, 'receipts')).toContainText('refused: queue unavailable nacked');

  await button(panel, 'Start n1').click();
  await button(panel, 'Connections').click();
  await expect(panel).toContainText('RabbitMQ cancelled its subscription to receipts.');
  await button(panel, 'Subscribe again').click();
  await expect(panel).not.toContainText('cancelled');
});

test('the size of the cluster is part of the design', async ({ page }) => {
  await openScenario(page, SINGLE);
  const panel = await openPanel(page, 'Failures');
  await button(panel, '5 nodes').click();
  await button(panel, 'Stop n5').click();
  await expect(panel.getByRole('status')).toContainText('4 of 5 nodes');
  await button(panel, '1 node').click();
  await expect(button(panel, 'Restart n1')).toBeVisible();
  expect(await written(page)).toEqual(SINGLE);
});

test('an error closes one channel of a shared connection; an alarm or a drop takes them all', async ({ page }) => {
  const scenario = {
    queues: [{ name: 'jobs' }],
    producers: [{ name: 'web', queues: ['jobs'], rate: 1, connection: 'app' }],
    consumers: [
      { name: 'clumsy', queues: ['jobs'], connection: 'app', rules: [{ do: 'ack_twice' }] },
      { name: 'slow', queues: ['jobs'], connection: 'app', processing_time: '1h' },
    ],
  };
  await openScenario(page, scenario, 1500);
  const inspector = await inspect(page, 'consumer:clumsy');
  await inspector.getByRole('tab', { name: 'Connection has trouble' }).click();
  await expect(inspector.getByRole('listitem')).toHaveText([
    /no channel · next try at 00:05.500.*406 PRECONDITION_FAILED - unknown delivery tag 1.*only this channel/,
    /channel 2 · prefetch 1 · 1 unacked/,
    /channel 3 · no confirms/,
  ]);
  const panel = await openPanel(page, 'Failures');
  await button(panel, 'Connections').click();
  await button(panel, 'Memory alarm').click();
  await expect(button(panel, 'Memory alarm')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Step forward' }).click();
  const connection = panel.getByRole('group', { name: 'Connection app' });
  await expect(connection).toContainText('blocked');
  await expectAccessible(page);
  await button(connection, 'Drop connection').click();
  await expect(connection).toContainText('reconnecting');
  await expect(queue(page, 'jobs', 1)).toBeVisible();
});
