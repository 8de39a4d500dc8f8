import type { Edge } from '../../../scenario/graphIds';
import { rectAround, type Point, type Rect, type Size } from '../diagram/rect';
import type { Obstacles } from './Obstacles';
import { pointAt, type Path } from './path';

const STEP = 12;
const MAX_STEPS = 60;
const END_ROOM = 16;
/** In label widths and heights. */
const ASIDE = [0.25, -0.25, 0.5, -0.5].flatMap((step) => [
  { x: step, y: 0 },
  { x: 0, y: step * 2.2 },
]);

/** Points on a path, spreading out from one that lies the given distance along it. */
export function pointsAround(path: Path, start: number): Point[] {
  const distances = Array.from({ length: MAX_STEPS }, (_, i) => start + Math.ceil(i / 2) * STEP * (i % 2 ? 1 : -1));
  return distances
    .filter((along) => along > END_ROOM && along < path.length - END_ROOM)
    .map((along) => pointAt(path, along));
}

/** The first of the places that is free, best of all one that hides no other line. Failing that, near the first. */
export function placeLabel(size: Size, places: readonly Point[], edge: Edge, obstacles: Obstacles): Rect {
  const isFree = (rect: Rect): boolean => !obstacles.underLabel(rect);
  const rects = places.map((place) => rectAround(place, size));
  const first = rects[0]!;
  return (
    rects.find((rect) => isFree(rect) && !obstacles.hidesLine(rect, edge)) ??
    rects.find(isFree) ??
    ASIDE.map(({ x, y }) => ({ ...first, x: first.x + x * size.width, y: first.y + y * size.height })).find(isFree) ??
    below(first, obstacles)
  );
}

function below(wanted: Rect, obstacles: Obstacles): Rect {
  let rect = wanted;
  for (let tries = 0, other; tries < 1000 && (other = obstacles.underLabel(rect)); tries++) {
    rect = { ...rect, y: other.y + other.height + 3 };
  }
  return rect;
}
