import type { Highlight } from '../../store/highlight';
import type { Diagram } from '../diagram/diagram';
import { isFlow, linksTo } from '../diagram/graph';
import { centreOf, type Rect } from '../diagram/rect';
import { readColours } from './colours';

/** Longer lines would only grey the picture over. */
const MAX_LINE_LENGTH = 4000;

/** Sizes the canvas to an area of the diagram at the given zoom, and fills it with plain boxes and lines. */
export function paintOverview(
  canvas: HTMLCanvasElement,
  diagram: Diagram,
  area: Rect,
  zoom: number,
  highlight: Highlight | null,
): void {
  const scale = zoom * devicePixelRatio;
  const context = Object.assign(canvas, { width: area.width * scale, height: area.height * scale }).getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  const colours = readColours();
  const nodes = diagram.index.within(area);
  Object.assign(context, { lineWidth: 1 / scale, strokeStyle: colours.edge, globalAlpha: 0.5 });
  for (const target of nodes) {
    const senders = new Set(linksTo(diagram.graph, target.id).flatMap((link) => (isFlow(link) ? link.edge.from : [])));
    context.beginPath();
    for (const id of senders) {
      const source = diagram.nodes.get(id)!;
      if (Math.abs(source.x - target.x) + Math.abs(source.y - target.y) > MAX_LINE_LENGTH) continue;
      context.moveTo(source.x + source.width, centreOf(source).y);
      context.lineTo(target.x, centreOf(target).y);
    }
    context.stroke();
  }
  for (const { id, kind, x, y, width, height } of nodes) {
    const isLit = highlight?.nodes.has(id);
    context.fillStyle = isLit ? colours.good : colours[kind];
    context.globalAlpha = isLit ? 1 : kind === 'queue' ? 0.3 : 0.6;
    context.fillRect(x, y, width, height);
  }
}
