import { overlaps, type Rect } from './rect';

const CELL = 256;
/** A rectangle that covers more cells than this is cheaper to test on every query than to file. */
const MAX_CELLS = 256;

/** Finds the rectangles in an area without looking at all of them. */
export class RectIndex<Item extends Rect> {
  private readonly cells = new Map<number, Item[]>();
  private readonly all: Item[] = [];
  private readonly oversized: Item[] = [];

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    this.all.push(item);
    if (cellCount(item) > MAX_CELLS) {
      this.oversized.push(item);
      return;
    }
    someCell(item, (key) => {
      this.cells.getOrInsert(key, []).push(item);
      return false;
    });
  }

  find(area: Rect, accepts: (item: Item) => boolean = () => true): Item | undefined {
    const test = (item: Item): boolean => overlaps(item, area) && accepts(item);
    if (cellCount(area) > this.all.length) return this.all.find(test);
    let found = this.oversized.find(test);
    if (!found) someCell(area, (key) => (found = this.cells.get(key)?.find(test)) !== undefined);
    return found;
  }

  within(area: Rect): Set<Item> {
    const found = new Set<Item>();
    this.find(area, (item) => !found.add(item));
    return found;
  }
}

function cellCount(rect: Rect): number {
  return (rect.width / CELL + 1) * (rect.height / CELL + 1);
}

/** Far-apart cells may share a key, which costs a few extra tests and nothing else. */
function someCell(rect: Rect, visit: (key: number) => boolean): void {
  const [left, top] = [Math.floor(rect.x / CELL), Math.floor(rect.y / CELL)];
  const columns = Math.floor((rect.x + rect.width) / CELL) - left;
  const rows = Math.floor((rect.y + rect.height) / CELL) - top;
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++) {
      if (visit((((left + column) & 0x7fff) << 15) | ((top + row) & 0x7fff))) return;
    }
  }
}
