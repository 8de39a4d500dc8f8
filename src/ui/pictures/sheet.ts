import type { Diagram } from '../canvas/diagram/diagram';
import { linksTo } from '../canvas/diagram/graph';
import { inflate, type Rect } from '../canvas/diagram/rect';
import { drawnBounds } from '../canvas/lines/drawnBounds';
import { LineRouter, type Line } from '../canvas/lines/LineRouter';

/** A whole diagram with every line routed. The canvas itself routes only what is in view. */
export interface Sheet {
  readonly diagram: Diagram;
  readonly lines: readonly Line[];
  readonly bounds: Rect;
}

const MARGIN = 36;

export function sheetOf(diagram: Diagram): Sheet {
  // Detours give way to earlier ones, so only the canvas's order gives the canvas's lines.
  const lines = new LineRouter(diagram).route([...diagram.nodes.keys()].flatMap((id) => linksTo(diagram.graph, id)));
  return { diagram, lines, bounds: inflate(drawnBounds(diagram, lines), MARGIN) };
}
