import { bind, deadLetterTo, exchange, policy, queue as declare, topicDesign } from '../findings/designs';
import { documentText, expect, expectAccessible, openPanel, openScenario, queue, test } from './support/app';

const LOSES_DEAD_LETTERS = {
  exchanges: [exchange('orders', 'topic'), exchange('dlx', 'direct')],
  queues: [declare('payments', deadLetterTo('dlx')), declare('parked')],
  bindings: [bind('orders', 'payments', 'order.*'), bind('dlx', 'parked', 'order.paid')],
};

test('a finding is shown happening, and fixed in one step', async ({ page }) => {
  await openScenario(page, LOSES_DEAD_LETTERS);
  const panel = await openPanel(page, 'Findings');
  await expect(panel).toContainText('a message with key order.x reaches no queue');
  await expectAccessible(page);

  await panel.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByRole('button', { name: /1 lost$/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('order.x');

  await panel.getByRole('button', { name: /^Fix:/ }).click();
  await expect(panel).toContainText('No findings');
  await expect(queue(page, 'dlx.unrouted', 1)).toBeVisible();
});

test('a slow loss can be skipped to', async ({ page }) => {
  await openScenario(page, { queues: [declare('jobs', { 'x-message-ttl': 1_800_000 })] });
  const panel = await openPanel(page, 'Findings');
  await panel.getByRole('button', { name: 'Show me' }).click();
  await expect(queue(page, 'jobs', 1)).toBeVisible();
  await page.getByRole('button', { name: 'Skip ahead' }).click();
  await expect(page.getByRole('button', { name: /1 lost$/ })).toBeVisible();
});

test('a finding is silenced in the document, and heard again', async ({ page }) => {
  const name = '<b>한 "x"</b>';
  await openScenario(page, { exchanges: [exchange(name, 'topic')], policies: [policy('p', '^none', { expires: 1 })] });
  const panel = await openPanel(page, 'Findings');
  const tab = page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name: 'Findings' });
  await expect(tab).toHaveText('Findings2');
  await expect(panel).toContainText(`${name} has no bindings`);
  await panel.getByRole('button', { name: `Silence for ${name}` }).click();
  await expect(tab).toHaveText('Findings1');
  expect(JSON.parse(await documentText(page)).silence).toEqual([{ rule: 'exchange-dead-end', subject: name }]);

  await panel.getByText('Silenced', { exact: true }).click();
  await panel.getByRole('button', { name: 'Report again' }).click();
  await expect(tab).toHaveText('Findings2');
});

test('the diff follows edits from a pinned design', async ({ page }) => {
  await openScenario(page, { ...topicDesign([['order.*', 'shipping']]), exchanges: [exchange('x', 'direct')] });
  const diff = await openPanel(page, 'Diff');
  await diff.getByRole('button', { name: 'Pin this design' }).click();
  await expect(diff).toContainText('No change in routing');

  const findings = await openPanel(page, 'Findings');
  await findings.getByRole('button', { name: 'Fix: Make it a topic exchange' }).click();
  await openPanel(page, 'Diff');
  await expect(diff.getByRole('listitem').last()).toContainText('type was direct and is now topic');
  await expect(diff.getByRole('insertion')).toHaveText(['+ shipping']);
  await expectAccessible(page);
  await diff.getByRole('button', { name: 'Send example' }).click();
  await expect(queue(page, 'shipping', 1)).toBeVisible();
});

test('the diff says when the design has more that RabbitMQ refuses than its baseline', async ({ page }) => {
  const baseline = topicDesign([['order.#', 'q']]);
  await openScenario(page, { ...baseline, bindings: [...baseline.bindings, { source: 'x', destination: 'missing' }] });
  const diff = await openPanel(page, 'Diff');
  const file = { name: 'old.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(baseline)) };
  await diff.getByLabel('File to compare with').setInputFiles(file);
  await expect(diff).toContainText('No change in routing');
  await expect(diff).toContainText('RabbitMQ refuses 1 declaration');
});

test('an export becomes the baseline without its secrets', async ({ page }) => {
  await openScenario(page, topicDesign([['order.#', 'q']]));
  const old = topicDesign([['order.*.#', 'q']]);
  const inVhost = (items: object[]) => ['a', 'b'].flatMap((vhost) => items.map((item) => ({ ...item, vhost })));
  const file = {
    users: [{ name: 'admin', password_hash: 'SECRET' }],
    ...Object.fromEntries(Object.entries(old).map(([section, items]) => [section, inVhost(items)])),
  };
  const diff = await openPanel(page, 'Diff');
  const upload = (text: string) =>
    diff
      .getByLabel('File to compare with')
      .setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  await upload('{ "queues": [ oops');
  await expect(page.getByRole('alert').filter({ hasText: 'old.json' })).toContainText('Line 1');
  await upload(JSON.stringify(file));
  await diff.getByRole('combobox', { name: 'Vhost to compare with' }).selectOption('b');
  await expect(diff).toContainText('Baseline: old.json (b)');
  await expect(diff.getByRole('insertion')).toHaveText(['+ q']);

  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).toContain('old.json (b)');
  expect(await stored()).not.toContain('SECRET');
});

test('checks of each kind are added, run again on an edit, and removed', async ({ page }) => {
  const producers = [{ name: 'shop', exchanges: ['x'], routing_key: 'order.paid', rate: 1, count: 3 }];
  await openScenario(page, { ...topicDesign([['order.*', 'q']]), exchanges: [exchange('x', 'direct')], producers });
  const panel = await openPanel(page, 'Checks');
  const tab = page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name: 'Checks' });
  const add = () => panel.getByRole('button', { name: 'Add check' }).click();

  await panel.getByRole('textbox', { name: 'Key to check' }).fill('order.paid');
  await panel.getByRole('combobox', { name: 'Expect a queue' }).selectOption('q');
  await add();
  await panel.getByRole('button', { name: 'Queue count' }).click();
  await panel.getByRole('textbox', { name: 'Count' }).fill('three');
  await expect(panel).toContainText('must be a whole number');
  await panel.getByRole('textbox', { name: 'Count' }).fill('3');
  await add();
  await panel.getByRole('button', { name: 'No loss' }).click();
  await add();
  await expect(tab).toHaveText('Checks0 of 3');
  await expectAccessible(page);

  const findings = await openPanel(page, 'Findings');
  await findings.getByRole('button', { name: 'Fix: Make it a topic exchange' }).click();
  await expect(tab).toHaveText('Checks3 of 3');
  await openPanel(page, 'Checks');
  await panel.getByRole('button', { name: 'Remove check 2' }).click();
  await expect(tab).toHaveText('Checks2 of 2');
});

test('a publish becomes a check with a click', async ({ page }) => {
  await openScenario(
    page,
    topicDesign([
      ['order.*', 'q'],
      ['#', 'audit'],
    ]),
  );
  await page.getByRole('textbox', { name: 'Routing key', exact: true }).fill('order.paid');
  await page.getByRole('button', { name: '2 of 2 queues' }).click();
  await page.getByRole('button', { name: 'Make this a check' }).click();
  await expect(page.getByRole('button', { name: 'Checks 1 of 1' })).toBeVisible();
  expect(JSON.parse(await documentText(page)).checks).toEqual([
    { publish: { exchange: 'x', routing_key: 'order.paid' }, reaches: ['audit', 'q'] },
  ]);
});
