import type { Locator } from '@playwright/test';
import { parseDuration } from '../../src/scenario/duration';
import { expect, expectAccessible, openPanel, openScenario, publish, queue, scenarioMenu, test } from './support/app';
import { centreOf, drag, line, node } from './support/canvas';
import { enter, inspect, written } from './support/inspector';

test.use({ viewport: { width: 1280, height: 720 } });

const work = { queues: [{ name: 'work' }, { name: 'other' }] };

const heightOf = async (part: Locator) => Math.round((await part.boundingBox())!.height);

const clippedPx = (text: Locator) => text.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);

test('the panel is resized by dragging and by keys, and closing it leaves the keyboard on its tab', async ({
  page,
}) => {
  await openScenario(page, work);
  const panel = await openPanel(page, 'Events');
  const before = await heightOf(panel);
  const edge = page.getByRole('separator', { name: 'Height of the panel' });
  const { x, y } = await centreOf(edge);
  await drag(page, edge, { x, y: y + 60 });
  await expect.poll(() => heightOf(panel)).toBe(before - 60);
  await edge.press('End');
  await expect.poll(() => heightOf(panel)).toBe(432);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Shorter panel' }).click();
  await expect.poll(() => heightOf(panel)).toBe(before);
  await page.getByRole('button', { name: 'Close the panel' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Events' })).toBeFocused();
});

test('the keyboard goes to the inspector and back, and Escape first gives up what is typed', async ({ page }) => {
  await openScenario(page, work);
  await node(page, 'queue:work').press('Enter');
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await expect(inspector).toBeVisible();
  await page.keyboard.press('i');
  await expect(inspector).toBeFocused();
  const limit = inspector.getByRole('textbox', { name: 'Max length' });
  await limit.fill('7');
  await page.keyboard.press('Escape');
  await expect(limit).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(inspector).toBeHidden();
  await expect(node(page, 'queue:work')).toBeFocused();
});

test('what the menu opens gets the focus and gives it back, also once its code has loaded', async ({ page }) => {
  await openScenario(page, work);
  for (let round = 0; round < 2; round++) {
    await scenarioMenu(page, 'Keyboard shortcuts');
    await expect(page.getByRole('dialog')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: /^Scenario menu/ })).toBeFocused();
    await scenarioMenu(page, 'Title and settings');
    await expect(page.getByRole('menu')).toBeHidden();
    await expect(page.getByRole('textbox', { name: 'Title' })).toBeFocused();
    await page.keyboard.press('Escape');
  }
});

test('the status bar counts refused publishes', async ({ page }) => {
  await openScenario(page, {
    queues: [{ name: 'q', arguments: { 'x-max-length': 1, 'x-overflow': 'reject-publish' } }],
  });
  const totals = page.getByTitle('Open the ledger');
  await publish(page, 'q');
  await expect(totals).toHaveText('1 published · 0 unroutable · 0 dead-lettered · 0 lost');
  await publish(page, 'q');
  await expect(totals).toHaveText('2 published · 0 unroutable · 1 refused · 0 dead-lettered · 0 lost');
});

test('the timeline shows the future that follows from acting in the past', async ({ page }) => {
  await openScenario(page, { queues: [{ name: 'q', arguments: { 'x-message-ttl': 40_000 } }] }, 50_000);
  await page.getByRole('button', { name: 'Restart' }).click();
  await publish(page, 'q');
  await expect(page.getByTitle('00:40.000: 1 dropped message')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('00:00.000');
});

test('a chart’s legend includes what happened at the clock’s very moment', async ({ page }) => {
  await openScenario(page, { ...work, script: [{ at: '2s', publish: { routing_key: 'work' } }] }, 2000);
  const depth = (await openPanel(page, 'Charts')).getByRole('figure', { name: 'Depth' });
  await expect(depth.getByRole('row', { name: 'ready' })).toHaveText('ready1');
});

test('an offer to undo is withdrawn by the next change', async ({ page }) => {
  await openScenario(page, { ...work, exchanges: [{ name: 'idle', type: 'topic' }] });
  await (await openPanel(page, 'Findings')).getByRole('button', { name: 'Silence for idle' }).click();
  const offer = page.getByText('Silenced exchange-dead-end for idle.');
  await expect(offer).toBeVisible();
  await page.getByRole('button', { name: 'Add queue', exact: true }).click();
  await expect(page.locator('.node-card')).toHaveCount(4);
  expect(await offer.isVisible()).toBe(false);
});

test('a finding about a policy opens that policy', async ({ page }) => {
  const policy = (name: string, pattern: string) => ({ name, pattern, definition: { expires: 60_000 } });
  await openScenario(page, { ...work, policies: [policy('fine', '^work$'), policy('stray', '^nothing$')] });
  await (await openPanel(page, 'Findings')).getByRole('button', { name: 'stray', exact: true }).click();
  await expect(page.getByRole('textbox', { name: 'Policy name' })).toHaveValue('stray');
});

test('the event log lets go of a node that has left the design', async ({ page }) => {
  await openScenario(page, { ...work, script: [{ at: '0s', publish: { routing_key: 'work' } }] });
  const panel = await openPanel(page, 'Events');
  await panel.getByRole('combobox', { name: 'Node' }).selectOption('other (queue)');
  await expect(panel.getByText('Enqueued in work')).toBeHidden();
  await enter(await inspect(page, 'queue:other'), 'Name', 'renamed');
  await expect(panel.getByText('Enqueued in work')).toBeVisible();
});

test('the publish bar leaves the code and its status uncovered', async ({ page }) => {
  await openScenario(page, work);
  await page.getByRole('button', { name: 'Code', exact: true }).click();
  await expect(page.getByText('In step with the canvas')).toBeVisible();
  const code = (await page.getByRole('region', { name: 'Code' }).boundingBox())!;
  const bar = (await page.getByRole('form', { name: 'Publish a message' }).boundingBox())!;
  expect(bar.y).toBeGreaterThan(code.y + code.height);
});

test('closing the dialog gives up an import that is still being read', async ({ page, context }) => {
  await openScenario(page, work);
  const gate = Promise.withResolvers<void>();
  await context.route(/import\.worker/, (route) => gate.promise.then(() => route.continue()));
  await page.getByRole('button', { name: 'Import' }).click();
  await page.getByRole('textbox', { name: /^Or paste/ }).fill('{"queues": [{"name": "imported"}]}');
  const reader = page.waitForEvent('worker', (worker) => worker.url().includes('import.worker'));
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.getByText('Reading…')).toBeVisible();
  await page.keyboard.press('Escape');
  gate.resolve();
  await (await reader).waitForEvent('close');
  expect(await written(page)).toEqual(work);
});

test('the open scenario, deleted and brought back, goes on being saved in one place', async ({ page }) => {
  await openScenario(page, work);
  await publish(page, 'work');
  await scenarioMenu(page, 'Your scenarios');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Delete Untitled' }).click();
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await page.keyboard.press('Escape');
  await publish(page, 'work');
  await expect(queue(page, 'work', 2)).toBeVisible();
  await scenarioMenu(page, 'Your scenarios');
  await expect(dialog.getByRole('listitem')).toHaveCount(1);
});

test('a node restarted during a jump restarts where the jump ends', async ({ page }) => {
  await openScenario(page, { producers: [{ name: 'flood', exchanges: ['amq.direct'], rate: 10_000 }] }, 36_000_000);
  const panel = await openPanel(page, 'Failures');
  await panel.getByRole('button', { name: 'Restart n1' }).click();
  const progress = page.getByRole('progressbar', { name: 'Simulating' });
  const [card, bar] = await Promise.all([progress, page.getByRole('form')].map((part) => part.boundingBox()));
  expect(card!.y + card!.height).toBeLessThan(bar!.y);
  await expect(page.getByRole('button', { name: 'Actions: 0' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: 'Actions: 2' })).toBeVisible();
  const nowMs = Number(await page.getByRole('slider', { name: 'Time' }).inputValue());
  const { script } = await written(page);
  expect(script.map(({ at }: { at: string }) => parseDuration(at))).toEqual([nowMs, nowMs]);
});

test('a long name leaves room for what stands beside it', async ({ page }) => {
  const long = 'a.name.that.goes.on.and.on.for.longer.than.the.inspector.is.wide';
  await openScenario(page, {
    exchanges: [{ name: 'files', type: 'headers' }],
    queues: [{ name: long }],
    bindings: [{ source: 'files', destination: long, arguments: { size: 1 } }],
  });
  await line(page, /^Binding from files/).press('Enter');
  const source = page.getByRole('button', { name: 'Show exchange files' }).getByText('files');
  expect(await clippedPx(source)).toBe(0);
  await page.getByRole('button', { name: 'No queue' }).click();
  expect(await heightOf(page.getByText('x-match: all'))).toBeLessThan(30);
});

test('a long title does not hide that the work is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await openScenario(page, { ...work, title: 'A title that goes on and on. '.repeat(5) });
  await publish(page, 'work');

  expect(await clippedPx(page.getByText('Not saved: storage is full'))).toBe(0);
});

test('a storm is named even when the run arrives before the timeline’s code', async ({ page }) => {
  const { promise: runShown, resolve } = Promise.withResolvers<void>();
  await page.route('**/assets/Timeline-*.js', (route) => runShown.then(() => route.continue()));
  const producers = [{ name: 'once', queues: ['work'] }];
  const consumers = [{ name: 'stubborn', queues: ['work'], processing_time: '10ms', rules: [{ do: 'requeue' }] }];
  await openScenario(page, { ...work, producers, consumers }, 5000);
  await expect(page.getByRole('timer')).toHaveText('00:05.000');
  await expect(page.getByRole('slider', { name: 'Time' })).toBeHidden();
  resolve();
  await expect(page.getByRole('button', { name: 'Requeue storm' })).toBeVisible();
});
