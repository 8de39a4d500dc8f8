import { documentText, expect, openPanel, openScenario, publish, queue, scenarioMenu, test } from './support/app';

const WORK = { queues: [{ name: 'work' }] };

test('a panel that throws leaves the rest working, and can be tried again', async ({ page }) => {
  await openScenario(page, WORK);
  await page.evaluate(() => {
    const send = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (this: Worker, message: { path?: string[] }) {
      if (!message.path?.includes('ledger')) return send.call(this, message);
      Worker.prototype.postMessage = send;
      throw new Error('No ledger today.');
    };
  });
  const panel = await openPanel(page, 'Ledger');
  await expect(panel.getByRole('alert')).toContainText('your scenario is intact');
  expect(JSON.parse(await documentText(page))).toEqual(WORK);
  await panel.getByRole('button', { name: 'Try again' }).click();
  await publish(page, 'work');
  await expect(queue(page, 'work', 1)).toBeVisible();
  await expect(panel).toContainText('Published');
});

test('messages that multiply without end halt the run, and lock nobody out after a reload', async ({ page }) => {
  const full = { 'x-max-length': 0, 'x-dead-letter-exchange': 'amq.fanout' };
  const names = Array.from({ length: 12 }, (_, i) => `full-${i}`);
  await openScenario(page, {
    queues: names.map((name) => ({ name, arguments: full })),
    bindings: names.map((destination) => ({ source: 'amq.fanout', destination })),
  });
  await publish(page);
  const halt = page.getByRole('alert').filter({ hasText: 'multiplied without end' });
  await expect(halt).toBeVisible({ timeout: 60_000 });
  await page.reload();
  await expect(halt).toBeVisible({ timeout: 60_000 });
  await scenarioMenu(page, 'New scenario');
  await expect(halt).toBeHidden();
});

test('another scenario opens at once while the worker is stuck', async ({ page }) => {
  await openScenario(page, WORK);
  await expect(queue(page, 'work', 0)).toBeVisible();
  await page.evaluate(() => {
    const send = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (this: Worker, message: { path?: string[] }) {
      if (message.path?.includes('step')) this.postMessage = () => {};
      else send.call(this, message);
    };
  });
  await page.keyboard.press('.');
  await openScenario(page, { ...WORK, script: [{ publish: { routing_key: 'work' } }] });
  await expect(queue(page, 'work', 1)).toBeVisible();
});
