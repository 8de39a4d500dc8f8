import type { Page } from '@playwright/test';
import { draw, range, services } from '../canvas/designs';
import { documentText, expect, expectAccessible, openPanel, openScenario, queue, test } from './support/app';
import { canvas, centreOf, connect, drag, handleOf, line, node, onCanvas, settled, startDrag } from './support/canvas';

const SHOP = {
  producers: [{ name: 'till', exchanges: ['orders'], routing_key: 'order.paid', start: '1m' }],
  exchanges: [{ name: 'orders', type: 'topic' }],
  queues: [{ name: 'audit' }, { name: 'mail' }],
  bindings: [
    { source: 'orders', destination: 'audit', routing_key: 'order.#' },
    { source: 'orders', destination: 'mail', routing_key: 'order.paid' },
  ],
  consumers: [{ name: 'mailer', queues: ['mail'] }],
};

const written = async (page: Page) => JSON.parse(await documentText(page));
const cards = (page: Page) => page.locator('.node-card');

test.describe('connecting', () => {
  test.beforeEach(({ page }) => openScenario(page, SHOP));

  test('says why it is impossible, before and after the drop', async ({ page }) => {
    await startDrag(page, handleOf(page, 'exchange:orders'), node(page, 'consumer:mailer'));
    await expect(canvas(page).getByText('Put a queue between them')).toBeVisible();
    await page.mouse.up();
    await expect(page.locator('[aria-live]').getByText('Put a queue between them')).toBeVisible();
    expect(await written(page)).toEqual(SHOP);
  });

  test('is called off by Escape', async ({ page }) => {
    await startDrag(page, handleOf(page, 'queue:audit'), node(page, 'consumer:mailer'));
    await page.keyboard.press('Escape');
    await page.mouse.up();
    expect(await written(page)).toEqual(SHOP);
  });

  test('offers what fits on empty space, as one undo entry', async ({ page }) => {
    await drag(page, handleOf(page, 'queue:audit'), await onCanvas(page, 1100, 180));
    await page.getByRole('option', { name: /^New consumer/ }).click();
    await expect(line(page, 'audit delivers to consumer-1')).toBeAttached();
    await page.keyboard.press('Control+z');
    expect(await written(page)).toEqual(SHOP);
  });

  test('shows a producer reaching a queue through the default exchange', async ({ page }) => {
    await connect(page, 'producer:till', 'queue:audit');
    await expect(line(page, 'till sends to audit through the default exchange')).toHaveText('default exchange');
  });
});

test('names with quotes and markup stay text, and can be connected', async ({ page }) => {
  const name = '<b>"]주문🐇';
  await openScenario(page, { exchanges: [{ name: '__proto__', type: 'fanout' }], queues: [{ name }] });
  await connect(page, 'exchange:__proto__', `queue:${name}`);
  await expect(line(page, `Binding from __proto__ to ${name}`)).toBeAttached();
  await expect(queue(page, name, 0)).toContainText(name);
});

test('a key is edited in place, and an input method keeps its own Enter', async ({ page }) => {
  await openScenario(page, SHOP);
  await line(page, 'Binding from orders to audit with key order.#').dblclick();
  const editor = canvas(page).getByRole('textbox', { name: 'Binding key' });
  await expect(editor).toBeFocused();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: '주무', selectionStart: 2, selectionEnd: 2 });
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await devtools.send('Input.insertText', { text: '주문' });
  await page.keyboard.type('.*');
  await page.keyboard.press('Enter');
  await expect(line(page, 'Binding from orders to audit with key 주문.*')).toBeFocused();

  await page.keyboard.press('Enter');
  await page.keyboard.type('given up');
  await page.keyboard.press('Escape');
  expect((await written(page)).bindings[0].routing_key).toBe('주문.*');
});

test('a move shifts only the selection, is one undo entry, and is undone by Tidy too', async ({ page }) => {
  await openScenario(page, SHOP);
  await settled(page);
  const [audit, mailer] = [await centreOf(node(page, 'queue:audit')), await centreOf(node(page, 'consumer:mailer'))];
  await drag(page, audit, { x: audit.x + 40, y: audit.y - 120 });
  await expect.poll(async () => (await centreOf(node(page, 'queue:audit'))).y).toBeLessThan(audit.y - 90);
  expect(await centreOf(node(page, 'consumer:mailer'))).toEqual(mailer);
  await page.keyboard.press('Control+z');
  await expect.poll(() => centreOf(node(page, 'queue:audit'))).toEqual(audit);
  await page.keyboard.press('Control+y');
  await page.getByRole('button', { name: 'Tidy' }).click();
  expect(await written(page)).toEqual(SHOP);
});

test('a box selects several nodes, which copy, paste and delete together', async ({ page }) => {
  await openScenario(page, SHOP);
  await settled(page);
  const [mail, mailer] = [await centreOf(node(page, 'queue:mail')), await centreOf(node(page, 'consumer:mailer'))];
  await page.keyboard.down('Shift');
  await drag(page, { x: mail.x, y: mail.y + 120 }, mailer);
  await page.keyboard.up('Shift');
  await expect(page.locator('.node-card[aria-current]')).toHaveCount(2);
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  await expect(line(page, 'mail-2 delivers to mailer-2')).toBeAttached();
  await expect(line(page, 'Binding from orders to mail-2 with key order.paid')).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(cards(page)).toHaveCount(5);
  expect(await written(page)).toMatchObject(SHOP);
});

test('a line is selected and deleted', async ({ page }) => {
  await openScenario(page, SHOP);
  await line(page, 'Binding from orders to mail with key order.paid').click();
  await page.keyboard.press('Delete');
  expect((await written(page)).bindings).toEqual([SHOP.bindings[0]]);
});

test('search finds a node in a large design, and focus shows only its paths', async ({ page }) => {
  await openScenario(page, services(200, { start: '1h' }));
  await page.getByRole('button', { name: 'Fit to view' }).click();
  await expect(page.getByRole('img', { name: /^Overview of 2000 nodes/ })).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('177 queue-0');
  await page.keyboard.press('Enter');
  await expect(queue(page, 'service-177.queue-0', 0)).toBeInViewport({ ratio: 1 });
  await expect(queue(page, 'service-177.queue-0', 0)).toBeFocused();
  await page.keyboard.press('f');
  await expect(cards(page)).toHaveCount(4);
  await page.getByRole('button', { name: 'Show all' }).click();
  await expect(queue(page, 'service-177.queue-1', 0)).toBeInViewport();

  // The selection is now left far out of view, and a click must still replace it.
  await page.getByRole('img', { name: 'Map of the whole design' }).click({ position: { x: 5, y: 5 }, force: true });
  await node(page, 'queue:service-0.queue-3').click();
  await page.keyboard.press('Delete');
  await expect(page.locator('.toasts')).toContainText('Deleted 1 node.');
});

test('the canvas shows refusals, findings, policies’ paths and what is not simulated', async ({ page }) => {
  await openScenario(page, {
    exchanges: [
      { name: 'lottery', type: 'x-random' },
      { name: 'dlx', type: 'fanout' },
    ],
    queues: [{ name: 'bad', arguments: { 'x-message-ttl': -1 } }, { name: 'jobs' }],
    bindings: range(2, (i) => ({ source: 'amq.topic', destination: 'jobs', routing_key: `job.${i}` })),
    policies: [{ name: 'dead', pattern: '^jobs$', definition: { 'dead-letter-exchange': 'dlx' } }],
    notes: [{ name: 'note', text: 'Ask before changing.' }],
  });
  await expect(node(page, 'queue:bad')).toContainText("PRECONDITION_FAILED - invalid arg 'x-message-ttl'");
  await expect(node(page, 'exchange:lottery')).toContainText('not simulated');
  await expect(node(page, 'exchange:amq.topic')).toContainText('built in');
  await line(page, 'jobs sends dead letters to dlx').click();
  await page.keyboard.press('Delete');
  await expect(page.getByText('comes from a policy, the script').first()).toBeVisible();
  await page.getByRole('button', { name: /findings? on dlx$/ }).click();
  await expect(page.getByRole('region', { name: 'Findings', exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
});

test('the last good canvas stays, marked, while the text is invalid', async ({ page }) => {
  await openScenario(page, SHOP);
  await page.getByRole('button', { name: 'Split' }).click();
  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('oops');
  await expect(canvas(page).getByText('last good version')).toBeVisible();
  await expect(cards(page)).toHaveCount(5);
});

test('a diagram that a tall panel has crowded out is fitted again when the panel closes', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openScenario(page, services(1));
  await page.getByRole('button', { name: 'Split' }).click();
  const card = node(page, 'exchange:service-0');
  await settled(page);
  await card.click();
  await settled(page);
  const before = await card.boundingBox();
  await openPanel(page, 'Events');
  await page.getByRole('button', { name: 'Taller panel' }).click();
  await expect.poll(() => card.boundingBox()).not.toEqual(before);
  await settled(page);
  await page.getByRole('button', { name: 'Close the panel' }).click();
  await expect.poll(() => card.boundingBox()).toEqual(before);
});

test('selecting all of a large design keeps the view, and a drag also moves what is out of it', async ({ page }) => {
  const design = services(40);
  const [near, far] = ['exchange:service-0', 'queue:service-39.queue-3'] as const;
  await openScenario(page, design);
  const from = await centreOf(node(page, near));
  await node(page, near).click();
  await page.keyboard.press('Control+a');
  await settled(page);
  expect(await centreOf(node(page, near))).toEqual(from);
  await expect(node(page, far)).toHaveCount(0);
  await drag(page, from, { x: from.x, y: from.y + 80 });

  const [before, after] = [draw(design), draw(JSON.parse(await documentText(page)))];
  const dropOf = (id: string) => after.node(id).y - before.node(id).y;
  expect(dropOf(near)).toBeGreaterThan(40);
  expect(dropOf(far)).toBe(dropOf(near));
});
