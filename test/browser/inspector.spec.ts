import { documentText, expect, expectAccessible, openScenario, publish, queue, test } from './support/app';
import { enter, inspect, unfold, written } from './support/inspector';

const ORDERS = {
  exchanges: [{ name: 'orders', type: 'topic' }],
  queues: [{ name: 'payments' }, { name: 'audit', arguments: { 'x-max-length': 5 } }],
  bindings: [
    { source: 'orders', destination: 'payments', routing_key: 'order.*' },
    { source: 'orders', destination: 'audit', routing_key: '#' },
  ],
  producers: [{ name: 'checkout', exchanges: ['orders'], routing_key: 'order.paid', burst: 3 }],
  consumers: [{ name: 'billing', queues: ['payments'], processing_time: '1h' }],
};

test('a setting changes the run, keeps comments, and is one step to undo', async ({ page }) => {
  const text = JSON.stringify(ORDERS, null, 2).replace('"x-max-length"', '// room for five\n"x-max-length"');
  await openScenario(page, text);
  await expect(queue(page, 'audit', 3)).toBeVisible();
  const panel = await inspect(page, 'queue:audit');
  await enter(panel, 'Max length', '2');
  await expect(queue(page, 'audit', 2)).toBeVisible();
  expect(await documentText(page)).toBe(text.replace('"x-max-length": 5', '"x-max-length": 2'));
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(panel.getByRole('textbox', { name: 'Max length' })).toHaveValue('5');
  await panel.getByRole('button', { name: 'Close the inspector' }).click();
  await expect(panel).toBeHidden();
});

test('renaming updates every reference, and a clash is refused with the reason', async ({ page }) => {
  await openScenario(page, ORDERS);
  const panel = await inspect(page, 'queue:payments');
  const name = await enter(panel, 'Name', 'audit');
  await expect(panel.getByRole('alert')).toHaveText('Another queue is already named "audit".');
  await expect(name).toHaveValue('audit');
  await enter(panel, 'Name', '결제 <b>🐇');
  await expect(queue(page, '결제 <b>🐇', 2, 1)).toBeVisible();
  await expect(name).toBeFocused();
  const { bindings, consumers } = await written(page);
  expect([bindings[0].destination, consumers[0].queues]).toEqual(['결제 <b>🐇', ['결제 <b>🐇']]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(name).toHaveValue('payments');
});

test('half-typed text outlives the selection: good text is saved, bad text waits with its message', async ({
  page,
}) => {
  await openScenario(page, ORDERS);
  const panel = await inspect(page, 'queue:payments');
  const ttl = panel.getByRole('textbox', { name: 'Message TTL' });
  await ttl.fill('90s');
  await inspect(page, 'queue:audit');
  await expect(ttl).toHaveValue('');
  await ttl.fill('soon');
  await inspect(page, 'queue:payments');
  await expect(ttl).toHaveValue('90s');
  await inspect(page, 'queue:audit');
  await expect(ttl).toHaveValue('soon');
  await expect(ttl).toHaveAccessibleDescription('Type a time such as 250ms, 2s, 5m or 1h.');
  expect((await written(page)).queues).toEqual([
    { name: 'payments', arguments: { 'x-message-ttl': 90_000 } },
    ORDERS.queues[1],
  ]);
});

test('headers keep their types, and routing tells them apart', async ({ page }) => {
  await openScenario(page, {
    exchanges: [{ name: 'h', type: 'headers' }],
    queues: [{ name: 'big' }],
    bindings: [{ source: 'h', destination: 'big', arguments: { amount: 1000000 } }],
    producers: [{ name: 'p', exchanges: ['h'] }],
  });
  const panel = await inspect(page, 'producer:p');
  await unfold(panel, 'Message headers');
  await panel.getByRole('button', { name: 'Add header' }).click();
  await page.keyboard.type('amount\n');
  await enter(panel, 'Value of amount', '1000000');
  await expect(queue(page, 'big', 0)).toBeVisible();
  await panel.getByLabel('Type of amount').selectOption('integer');
  await expect(queue(page, 'big', 1)).toBeVisible();
  await panel.getByLabel('Type of amount').selectOption('float');
  await expect(queue(page, 'big', 0)).toBeVisible();

  await panel.getByRole('button', { name: 'Add header' }).click();
  await page.keyboard.type('__proto__\n');
  await enter(panel, 'Value of __proto__', 'many');
  await panel.getByLabel('Type of __proto__').selectOption('integer');
  await expect(panel.getByRole('alert')).toContainText('still string');
  await enter(panel, 'Value of __proto__', '9223372036854775807');
  expect(await documentText(page)).toMatch(/"amount": 1000000\.0,\s+"__proto__": 9223372036854775807/);
});

test('a binding key can be changed, and the binding undone on the running broker alone', async ({ page }) => {
  await openScenario(page, ORDERS);
  await page.getByText('order.*', { exact: true }).click();
  const panel = page.getByRole('region', { name: 'Inspector' });
  await enter(panel, 'Binding key', 'refund.#');
  await expect(queue(page, 'payments', 0)).toBeVisible();
  await panel.getByRole('button', { name: 'Unbind now' }).click();
  await expect(panel.getByRole('button', { name: 'Bind now', exact: true })).toBeVisible();
  await publish(page, 'refund.made');
  await expect(queue(page, 'audit', 4)).toBeVisible();
  await expect(queue(page, 'payments', 0)).toBeVisible();
  expect((await written(page)).bindings[0].routing_key).toBe('refund.#');
});

test('rules read as sentences and keep their order', async ({ page }) => {
  await openScenario(page, ORDERS);
  const panel = await inspect(page, 'consumer:billing');
  await panel.getByRole('button', { name: 'Add rule' }).click();
  await panel.getByLabel('Then').selectOption('requeue it');
  await panel.getByRole('button', { name: 'Add rule' }).click();
  await panel.getByRole('button', { name: 'Add condition' }).click();
  await page.getByRole('menuitem', { name: 'the attempt is at least' }).click();
  await enter(panel, 'When the attempt is at least', '4');
  await panel.getByRole('button', { name: 'Move rule up' }).click();
  await expect(panel.getByRole('listitem')).toContainText([
    'When the attempt is at least 4, reject it.',
    'For any message, requeue it.',
  ]);
  expect((await written(page)).consumers[0].rules).toEqual([
    { do: 'reject', when: { min_attempt: 4 } },
    { do: 'requeue' },
  ]);
});

test('the Spring preset brings its own prefetch and retry settings', async ({ page }) => {
  await openScenario(page, ORDERS);
  const panel = await inspect(page, 'consumer:billing');
  await unfold(panel, 'Spring AMQP');
  await panel.getByLabel('Behave as a Spring listener').check();
  await expect(queue(page, 'payments', 0, 3)).toBeVisible();
  await panel.getByLabel('Retry', { exact: true }).check();
  await panel.getByLabel('Recoverer').selectOption('RepublishMessageRecoverer');
  expect((await written(page)).consumers[0]).toMatchObject({
    prefetch: 250,
    spring: { acknowledge_mode: 'AUTO', retry: { max_attempts: 3, recoverer: 'republish' } },
  });
});

test('one change reaches every selected queue', async ({ page }) => {
  await openScenario(page, ORDERS);
  await inspect(page, 'queue:payments');
  const panel = await inspect(page, 'queue:audit', ['Shift']);
  await expect(panel.getByRole('textbox', { name: 'Max length' })).toHaveAttribute('placeholder', 'mixed');
  await enter(panel, 'Max length', '1');
  const limited = { arguments: { 'x-max-length': 1 } };
  expect((await written(page)).queues).toMatchObject([limited, limited]);
});

test('a design that RabbitMQ refuses shows its error, and the rest still runs', async ({ page }) => {
  await openScenario(page, ORDERS);
  const panel = await inspect(page, 'queue:payments');
  await panel.getByRole('button', { name: 'quorum' }).click();
  await unfold(panel, 'Lifetime');
  await panel.getByLabel('Durable').uncheck();
  await expect(panel).toContainText("406 PRECONDITION_FAILED - invalid property 'non-durable' for queue 'payments'");
  await expect(queue(page, 'audit', 3)).toBeVisible();
});

test('actions happen to the running broker and leave the design alone', async ({ page }) => {
  await openScenario(page, ORDERS, 1000);
  const panel = await inspect(page, 'producer:checkout');
  await panel.getByRole('button', { name: 'Send one now' }).click();
  await expect(queue(page, 'audit', 4)).toBeVisible();

  await inspect(page, 'consumer:billing');
  await panel.getByRole('button', { name: 'Add instance' }).click();
  await expect(queue(page, 'payments', 2, 2)).toBeVisible();
  await panel.getByRole('button', { name: 'Crash' }).click();
  await expect(queue(page, 'payments', 4, 0)).toBeVisible();

  await inspect(page, 'queue:audit');
  await panel.getByRole('button', { name: 'basic.get' }).click();
  await expect(queue(page, 'audit', 3)).toBeVisible();
  await panel.getByRole('button', { name: 'Purge' }).click();
  await expect(panel.getByRole('status')).toHaveText('Purged 3 messages at 00:01.000.');

  await panel.getByRole('button', { name: 'Redeclare' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Max length' }).fill('6');
  await dialog.getByRole('button', { name: 'Declare now' }).click();
  await expect(dialog).toContainText("406 PRECONDITION_FAILED - inequivalent arg 'x-max-length' for queue 'audit'");
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await panel.getByRole('button', { name: 'Delete now' }).click();
  await expect(panel.getByRole('status')).toHaveText('Deleted the queue and 0 messages at 00:01.000.');
  expect(await written(page)).toMatchObject(ORDERS);
});

for (const id of ['producer:checkout', 'exchange:orders', 'queue:audit', 'consumer:billing'] as const) {
  test(`every control of ${id} has a line of help, and passes axe`, async ({ page }) => {
    const rules = [{ when: { routing_key: '#', headers: { a: [1] }, probability: 0.3 }, do: 'republish' }];
    const consumers = [{ ...ORDERS.consumers[0], rules, spring: { retry: { recoverer: 'republish' } } }];
    const producers = [{ ...ORDERS.producers[0], rate: 1, confirms: true, resend: {} }];
    await openScenario(page, { ...ORDERS, nodes: ['n1', 'n2', 'n3'], producers, consumers });
    const panel = await inspect(page, id);
    await expect(panel.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(id.split(':')[1]!);
    const closed = panel.locator(':is(.fold-title, .rule-sentence)[aria-expanded=false]');
    while ((await closed.count()) > 0) await closed.first().click();
    const controls = await panel.locator('.field :is(input, select, textarea):not(.table-editor *)').all();
    expect(controls.length).toBeGreaterThan(4);
    for (const control of controls) await expect(control).toHaveAccessibleDescription(/\w+ \w+/);
    await expectAccessible(page);
  });
}
