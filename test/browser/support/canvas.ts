import { expect, type Locator, type Page } from '@playwright/test';
import type { NodeId, NodeKind } from '../../../src/scenario/graphIds';
import { LEAST_SIZE, trackOf } from '../../../src/ui/canvas/diagram/sizes';

interface Point {
  x: number;
  y: number;
}

export function canvas(page: Page) {
  return page.locator('.canvas-surface');
}

export function node(page: Page, id: NodeId) {
  return page.locator(`.node-card[data-item=${JSON.stringify(id)}]`);
}

/** A line by its accessible name, such as "Binding from orders to audit with key #". */
export function line(page: Page, name: string | RegExp) {
  return canvas(page).getByRole('button', { name, exact: true });
}

/** Waits until the view has made room for whatever the last gesture opened, and stopped gliding. */
export async function settled(page: Page) {
  await page.locator('.react-flow__viewport').evaluate(async (viewport) => {
    for (let before; before !== viewport.getAttribute('style');) {
      before = viewport.getAttribute('style');
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 350));
    }
  });
}

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A point given in pixels from the canvas's top left corner. */
export async function onCanvas(page: Page, x: number, y: number): Promise<Point> {
  const box = (await canvas(page).boundingBox())!;
  return { x: box.x + x, y: box.y + y };
}

/** Presses and moves the real pointer, and leaves the button down. */
export async function startDrag(page: Page, from: Locator | Point, to: Locator | Point) {
  await settled(page);
  const [start, end] = await Promise.all([from, to].map(async (at) => ('x' in at ? at : centreOf(at))));
  await page.mouse.move(start!.x, start!.y);
  await page.mouse.down();
  await page.mouse.move(end!.x, end!.y, { steps: 8 });
}

export async function drag(page: Page, from: Locator | Point, to: Locator | Point) {
  await startDrag(page, from, to);
  await page.mouse.up();
}

export function paletteItem(page: Page, kind: NodeKind) {
  return page.getByRole('button', { name: `Add ${kind}`, exact: true });
}

export function handleOf(page: Page, id: NodeId) {
  return node(page, id).getByRole('button', { name: /^Connect / });
}

/** Drags a node from the palette and names it. */
export async function addNode(page: Page, kind: NodeKind, name: string, x: number, y: number) {
  await drag(page, paletteItem(page, kind), await onCanvas(page, x, y));
  await expect(page.locator('.node-card:focus')).toBeVisible();
  await page.keyboard.press('F2');
  await typeInPlace(page, 'New name', name);
  await expect(node(page, `${kind}:${name}`)).toBeVisible();
}

/** Drags a connection and, for a binding, types its key. */
export async function connect(page: Page, from: NodeId, to: NodeId, key?: string) {
  await drag(page, handleOf(page, from), node(page, to));
  if (key !== undefined) await typeInPlace(page, 'Binding key', key);
}

export async function typeInPlace(page: Page, label: string, text: string) {
  await expect(canvas(page).getByRole('textbox', { name: label })).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

/** Where the first message waits in a queue: at the right end of its track. */
export async function headOf(page: Page, queue: string): Promise<Point> {
  await settled(page);
  const { x, y, width, height } = (await node(page, `queue:${queue}`).boundingBox())!;
  const zoom = height / LEAST_SIZE.queue.height;
  const track = trackOf({ x: 0, y: 0, width: width / zoom, height });
  return { x: x + (track.x + track.width - 12) * zoom, y: y + (track.y + track.height / 2) * zoom };
}
