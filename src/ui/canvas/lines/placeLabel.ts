import type { Edge } from '../../../scenario/graphIds';
import { rectAround, type Point, type Rect, type Size } from '../diagram/rect';
import type { Obstacles } from './Obstacles';
import { pointAt, type Path } from './path';

const STEP = 12;
const MAX_STEPS = 40;
const END_ROOM = 16;
/** In label widths and heights. */
const ASIDE = [0.25, -0.25, 0.5, -0.5].flatMap(
  (step) =>
    [
      [step, 0],
      [0, step * 2.2],
    ] as const,
);

/** The wanted place if it is free, else the nearest free one along the line, else one beside it, else the first free one below. */
export function placeLabel(size: Size, wanted: Point | number, path: Path, edge: Edge, obstacles: Obstacles): Rect {
  const start = typeof wanted === 'number' ? wanted : path.length / 2;
  const first = rectAround(typeof wanted === 'number' ? pointAt(path, start) : wanted, size);
  if (typeof wanted !== 'number' && !obstacles.underLabel(first)) return first;

  let overLine: Rect | undefined;
  for (let step = 0; step < 2 * MAX_STEPS; step++) {
    const along = start + Math.ceil(step / 2) * STEP * (step % 2 ? 1 : -1);
    if (along < END_ROOM || along > path.length - END_ROOM) continue;
    const rect = rectAround(pointAt(path, along), size);
    if (obstacles.underLabel(rect)) continue;
    if (!obstacles.hidesLine(rect, edge)) return rect;
    overLine ??= rect;
  }
  const beside = ASIDE.map(([x, y]) => ({ ...first, x: first.x + x * first.width, y: first.y + y * first.height }));
  return overLine ?? beside.find((rect) => !obstacles.underLabel(rect)) ?? below(first, obstacles);
}

function below(wanted: Rect, obstacles: Obstacles): Rect {
  let rect = wanted;
  for (let tries = 0, other; tries < 1000 && (other = obstacles.underLabel(rect)); tries++) {
    rect = { ...rect, y: other.y + other.height + 3 };
  }
  return rect;
}
