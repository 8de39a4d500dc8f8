import { expect, openScenario, queue, scenarioMenu, test } from './support/app';
import { line, node } from './support/canvas';
import { enter, inspect, unfold, written } from './support/inspector';

const DESIGN = {
  exchanges: [
    { name: 'orders', type: 'topic', arguments: { 'alternate-exchange': 'spare' } },
    { name: 'spare', type: 'fanout' },
    { name: 'other', type: 'fanout' },
  ],
  queues: [{ name: 'jobs', arguments: { 'x-dead-letter-exchange': 'other' } }, { name: 'audit' }],
  producers: [{ name: 'web', queues: ['jobs'], burst: 3 }],
  consumers: [{ name: 'worker', queues: ['jobs'], instances: 2, processing_time: '1h' }],
  notes: [{ name: 'note-1', text: 'Before' }],
};

test('the scenario and a note have forms, and Ctrl+Z in a box undoes its edit', async ({ page }) => {
  await openScenario(page, DESIGN);
  const panel = await inspect(page, 'note:note-1');
  await panel.getByRole('textbox', { name: 'Text' }).fill('After <b>');
  await scenarioMenu(page, 'Title');
  await expect(node(page, 'note:note-1')).toContainText('After <b>');
  await enter(panel, 'Title', 'Shop');
  const seed = await enter(panel, 'Seed', '7');
  await seed.press('Control+z');
  await expect(seed).toHaveValue('1');
  expect(await written(page)).toEqual({ ...DESIGN, title: 'Shop', notes: [{ name: 'note-1', text: 'After <b>' }] });
});

test('targets are picked from a list', async ({ page }) => {
  await openScenario(page, DESIGN);
  const panel = await inspect(page, 'producer:web');
  await unfold(panel, 'Sends to');
  await panel.getByRole('button', { name: 'Choose queues' }).click();
  await page.getByRole('textbox', { name: 'Filter queues' }).fill('AUD');
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'audit' }).check();
  await expect(queue(page, 'audit', 3)).toBeVisible();
  await page.keyboard.press('Escape');
  await panel.getByRole('button', { name: 'Remove queue jobs' }).click();
  await expect(queue(page, 'jobs', 0)).toBeVisible();
});

test('lines other than bindings are changed and removed, and stay in the inspector meanwhile', async ({ page }) => {
  await openScenario(page, DESIGN);
  const panel = page.getByRole('region', { name: 'Inspector' });
  await line(page, 'orders passes what it cannot route to spare: unroutable').press('Enter');
  await panel.getByRole('combobox', { name: 'Alternate exchange' }).selectOption({ label: 'other' });
  await expect(panel.getByRole('button', { name: 'Show exchange other' })).toBeVisible();
  await line(page, 'jobs sends dead letters to other').press('Enter');
  await panel.getByRole('combobox', { name: /exchange/i }).selectOption({ label: 'spare' });
  await expect(panel.getByRole('button', { name: 'Show exchange spare' })).toBeVisible();
  await line(page, 'jobs delivers to worker').press('Enter');
  await panel.getByRole('button', { name: /^Remove/ }).click();
  await expect(queue(page, 'jobs', 3)).toBeVisible();
});

test('a plugin exchange gets its own controls, and leaves no argument behind', async ({ page }) => {
  await openScenario(page, DESIGN);
  const panel = await inspect(page, 'exchange:spare');
  const type = panel.getByRole('combobox', { name: 'Type', exact: true });
  await type.selectOption({ label: 'x-delayed-message' });
  await expect(node(page, 'exchange:spare')).toContainText('delayed · fanout');
  await type.selectOption({ label: 'x-consistent-hash' });
  await enter(panel, 'Hash a header', 'user');
  expect((await written(page)).exchanges[1].arguments).toEqual({ 'hash-header': 'user' });
  await type.selectOption({ label: 'fanout' });
  await expect(panel.getByRole('textbox', { name: 'Hash a header' })).toBeHidden();
  expect((await written(page)).exchanges[1].arguments ?? {}).toEqual({});
});

test('a consumer is paused, resumed and scaled down', async ({ page }) => {
  await openScenario(page, DESIGN, 100);
  const panel = await inspect(page, 'consumer:worker');
  await expect(queue(page, 'jobs', 1, 2)).toBeVisible();
  await panel.getByRole('button', { name: 'Remove instance' }).click();
  await expect(queue(page, 'jobs', 2, 1)).toBeVisible();
  await panel.getByRole('button', { name: 'Pause consumer' }).click();
  await expect(node(page, 'consumer:worker')).toContainText('paused');
  await panel.getByRole('button', { name: 'Resume consumer' }).click();
  // The prefetch belongs to the subscription, so a new one has room again.
  await expect(queue(page, 'jobs', 1, 2)).toBeVisible();
});
