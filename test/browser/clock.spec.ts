import { expect, openScenario, publish, queue, test } from './support/app';

const slow = {
  queues: [
    {
      name: 'wait',
      arguments: { 'x-message-ttl': 1_800_000, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'due' },
    },
    { name: 'due' },
  ],
  script: [{ at: '1s', publish: { routing_key: 'wait' } }],
};

test('at 1000× a 30-minute TTL takes seconds', async ({ page }) => {
  await openScenario(page, slow);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('1000');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(queue(page, 'due', 1)).toBeVisible();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(queue(page, 'due', 0)).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('00:00.000');
});

test('the keyboard steps from event to event, both ways', async ({ page }) => {
  await openScenario(page, slow);
  await expect(queue(page, 'wait', 0)).toBeVisible();
  await page.keyboard.press('.');
  await expect(queue(page, 'wait', 1)).toBeVisible();
  await page.keyboard.press('.');
  await expect(queue(page, 'due', 1)).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('30:01.000');
  await page.keyboard.press(',');
  await expect(queue(page, 'wait', 1)).toBeVisible();
});

test('undo takes back a publish, and redo repeats it', async ({ page }) => {
  await openScenario(page, slow, 500);
  await publish(page, 'due');
  await expect(queue(page, 'due', 1)).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(queue(page, 'due', 0)).toBeVisible();
  await page.keyboard.press('Control+Shift+Z');
  await expect(queue(page, 'due', 1)).toBeVisible();
});

test('when the worker dies the run starts again with the document intact', async ({ page }) => {
  await openScenario(page, slow, 500);
  await expect(queue(page, 'wait', 0)).toBeVisible();
  await page.evaluate(() => {
    const send = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (this: Worker) {
      Worker.prototype.postMessage = send;
      this.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory.' }));
    };
  });
  await page.keyboard.press('.');
  await expect(page.getByRole('alert')).toContainText('your scenario is intact. Out of memory.');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(queue(page, 'wait', 1)).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a publish made while a link is still seeking happens at the link’s moment', async ({ page }) => {
  const producers = [{ name: 'busy', exchanges: ['amq.fanout'], rate: 1000 }];
  await openScenario(page, { queues: [{ name: 'work' }], producers }, 1_000_000);
  await publish(page, 'work');
  await expect(queue(page, 'work', 1)).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('timer')).toHaveText('16:40.000');
});
