import { expect, expectAccessible, openPanel, openScenario, queue, test } from './support/app';
import { enter, inspect, written } from './support/inspector';

const QUEUES = {
  queues: [{ name: 'orders.new', arguments: { 'x-max-length': 4 } }, { name: 'orders.paid' }, { name: 'audit' }],
  producers: [{ name: 'shop', queues: ['orders.new', 'orders.paid', 'audit'], count: 5, burst: 5 }],
};

const CAP = { name: 'cap', pattern: '^orders', definition: { 'max-length': 3 } };

test('a pattern lights its queues while it is typed, and the policy then limits them', async ({ page }) => {
  await openScenario(page, QUEUES);
  const panel = await openPanel(page, 'Policies');
  await panel.getByRole('button', { name: 'Add policy' }).click();
  const pattern = panel.getByRole('textbox', { name: 'Pattern' });
  await expect(pattern).toBeFocused();
  await pattern.fill('^(?!orders');
  await expect(panel).toContainText('This pattern cannot be used: a ( is never closed.');
  await pattern.fill('^(?!orders)');
  await expect(panel.getByRole('list', { name: 'Matches' }).getByRole('listitem')).toHaveText([/^audit\s*applies$/]);
  await expect(page.locator('.is-lit')).toHaveText([/audit/]);
  await enter(panel, 'max-length', '2');
  await expect(queue(page, 'audit', 2)).toBeVisible();
  expect((await written(page)).policies).toMatchObject([{ pattern: '^(?!orders)', definition: { 'max-length': 2 } }]);
  await expectAccessible(page);
});

test('a queue says where each setting came from, and why the other policies lost', async ({ page }) => {
  await openScenario(page, {
    ...QUEUES,
    policies: [
      { ...CAP, priority: 1 },
      { name: 'ttl', pattern: '.*', definition: { 'message-ttl': 5000 } },
      { name: 'poison', pattern: '.*', priority: 9, definition: { 'delivery-limit': 1 } },
    ],
    operator_policies: [{ name: 'ops', pattern: '.*', definition: { expires: 60_000 } }],
  });
  const panel = await inspect(page, 'queue:orders.new');
  await panel.getByRole('tab', { name: 'In effect' }).click();
  const row = (text: string) => panel.getByRole('listitem').filter({ hasText: new RegExp(`^${text}`) });
  await expect(row('max-length')).toHaveText(/3From policy cap\.Not 4 from its own argument: the lower number wins/);
  await expect(row('expires')).toContainText('1mFrom operator policy ops');
  await expect(row('consumer-timeout')).toContainText('30mFrom the default');
  await expect(row('ttl')).toContainText('"cap" has a higher priority (1 against 0)');
  await expect(row('poison')).toContainText('has no delivery-limit, so the whole policy is skipped');
  await row('ttl').getByRole('button').click();
  await expect(page.getByRole('textbox', { name: 'Policy name' })).toHaveValue('ttl');
  await expectAccessible(page);
});

test('a refused policy shows the broker’s words', async ({ page }) => {
  await openScenario(page, { ...QUEUES, policies: [CAP] });
  const panel = await openPanel(page, 'Policies');
  await enter(panel, 'max-length', '-1');
  await expect(panel).toContainText('-1 is not a valid maximum length');
  await expect(queue(page, 'orders.paid', 5)).toBeVisible();
});

test('set now and clear now change the running broker, not the design', async ({ page }) => {
  await openScenario(page, { ...QUEUES, policies: [CAP] }, 1000);
  const panel = await openPanel(page, 'Policies');
  await panel.getByRole('button', { name: 'Set now' }).click();
  const dialog = page.getByRole('dialog');
  const limit = await enter(dialog, 'max-length', 'one');
  await dialog.getByRole('button', { name: 'Set now' }).click();
  await expect(limit).toBeFocused();
  await limit.fill('1');
  await dialog.getByRole('button', { name: 'Set now' }).click();
  await expect(dialog.getByRole('status')).toContainText('accepted');
  await page.keyboard.press('Escape');
  await expect(queue(page, 'orders.paid', 1)).toBeVisible();
  await expect(panel).toContainText('set, with other values');
  await panel.getByRole('button', { name: 'Clear now' }).click();
  await expect(panel.getByRole('list', { name: 'Policies' })).toContainText('not set');

  await enter(panel, 'Policy name', 'limit');
  expect(await written(page)).toMatchObject({
    policies: [{ ...CAP, name: 'limit' }],
    script: [{ set_policy: { name: 'limit', definition: { 'max-length': 1 } } }, { clear_policy: 'limit' }],
  });
});
