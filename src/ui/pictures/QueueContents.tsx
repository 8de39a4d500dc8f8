import type { ReactElement } from 'react';
import type { QueueView } from '../../worker/frame';
import type { PlacedNode } from '../canvas/diagram/graph';
import type { Point } from '../canvas/diagram/rect';
import { DOT_RADIUS } from '../canvas/messages/Brush';
import { slotCount, slotOf } from '../canvas/messages/course';
import { keyColour } from '../widgets/keyColour';
import type { Sheet } from './sheet';

export type Queues = ReadonlyMap<string, QueueView>;

interface Contents extends Point {
  readonly node: PlacedNode;
  readonly view: QueueView;
  /** The counters, which are written at `x` and `y`. */
  readonly text: string;
}

export function queueContents({ diagram }: Sheet, queues: Queues): Contents[] {
  return [...diagram.nodes.values()].flatMap((node) => {
    const view = node.kind === 'queue' && queues.get(node.name);
    if (!view) return [];
    return {
      node,
      view,
      text: `${view.ready} ready · ${view.unacked} unacked`,
      x: node.x + 11,
      y: node.y + node.height - 9,
    };
  });
}

export function QueueContents({ sheet, queues }: { readonly sheet: Sheet; readonly queues: Queues }): ReactElement[] {
  return queueContents(sheet, queues).map(({ node, view, text, x, y }) => (
    <g key={node.id}>
      <text x={x} y={y} fill="var(--muted)">
        {text}
      </text>
      {view.head.slice(0, slotCount(node)).map(({ copy, routingKey }, place) => (
        <circle
          key={copy}
          cx={slotOf(node, place).x}
          cy={slotOf(node, place).y}
          r={DOT_RADIUS}
          fill={keyColour(routingKey)}
        />
      ))}
    </g>
  ));
}
