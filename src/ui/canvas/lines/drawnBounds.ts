import type { Diagram } from '../diagram/diagram';
import { boundsOf, type Rect } from '../diagram/rect';
import type { Line } from './LineRouter';

/** Detours and labels can lie outside the nodes. */
export function drawnBounds(diagram: Diagram, lines: readonly Line[]): Rect {
  const corners = lines.flatMap(({ path }) => path.points.map((point) => ({ ...point, width: 0, height: 0 })));
  return boundsOf([diagram.bounds, ...corners, ...lines.flatMap(({ labelBox }) => labelBox ?? [])]);
}
