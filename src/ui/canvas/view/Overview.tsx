import { useEffect, useRef, type ReactElement } from 'react';
import { useHighlight, type Highlight } from '../../store/highlight';
import { useView } from '../../store/view';
import type { Diagram } from '../diagram/diagram';
import { isFlow, linksTo } from '../diagram/graph';
import { centreOf, type Rect } from '../diagram/rect';
import { useCanvas } from './canvasContext';
import { readColours } from './colours';
import { useDiagram } from './diagramStore';

/** Longer lines would only grey the picture over. */
const MAX_LINE_LENGTH = 4000;

/** A large design from afar, as one picture that pans for free. */
export function Overview({ area }: { readonly area: Rect }): ReactElement {
  const { camera } = useCanvas();
  const canvas = useRef<HTMLCanvasElement>(null);
  const diagram = useDiagram((state) => state.diagram);
  const highlight = useHighlight((state) => state.highlight);
  const theme = useView((state) => state.theme);

  useEffect(() => {
    const scale = camera.viewport.zoom * devicePixelRatio;
    const context = Object.assign(canvas.current!, {
      width: area.width * scale,
      height: area.height * scale,
    }).getContext('2d')!;
    context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
    context.lineWidth = 1 / scale;
    paint(context, diagram, area, highlight);
  }, [camera, area, diagram, highlight, theme]);

  return (
    <canvas
      ref={canvas}
      className="canvas-overview"
      role="img"
      aria-label={`Overview of ${diagram.nodes.size} nodes. Zoom in or search to see them.`}
      style={{ translate: `${area.x}px ${area.y}px`, width: area.width, height: area.height }}
    />
  );
}

function paint(context: CanvasRenderingContext2D, diagram: Diagram, area: Rect, highlight: Highlight | null): void {
  const colours = readColours();
  const nodes = diagram.index.within(area);
  context.strokeStyle = colours.edge;
  context.globalAlpha = 0.6;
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
