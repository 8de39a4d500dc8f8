import type { ReactElement } from 'react';
import type { NodeId } from '../../../scenario/graphIds';
import { centreOf, rectAround, type Point } from '../diagram/rect';
import { LEAST_SIZE } from '../diagram/sizes';
import { useGesture } from '../gestures/gestureStore';
import { arrowhead, PathBuilder } from '../lines/path';
import { useDiagram } from '../view/diagramStore';
import { KeyEditor, NodeEditor } from './editors';
import './gestures.css';

/** What a gesture shows among the nodes while it is under way. */
export function GestureLayer(): ReactElement | null {
  const gesture = useGesture((state) => state.gesture);
  switch (gesture.kind) {
    case 'placing': {
      const { x, y, ...size } = rectAround(gesture.at, LEAST_SIZE[gesture.node]);
      return <div className={`canvas-ghost ${gesture.node}`} style={{ left: x, top: y, ...size }} />;
    }
    case 'connecting':
      return <DraftLine from={gesture.from} to={gesture.at} isWrong={gesture.verdict?.possible === false} />;
    case 'choosing-target':
      return gesture.droppedAt && <DraftLine from={gesture.from} to={gesture.droppedAt} isWrong={false} />;
    case 'editing-key':
      return <KeyEditor key={gesture.edge} id={gesture.edge} />;
    case 'editing-node':
      return <NodeEditor key={gesture.node} id={gesture.node} />;
    default:
      return null;
  }
}

interface DraftLineProps {
  readonly from: NodeId;
  readonly to: Point;
  readonly isWrong: boolean;
}

function DraftLine({ from, to, isWrong }: DraftLineProps): ReactElement | null {
  const source = useDiagram((state) => state.diagram.nodes.get(from));
  if (!source) return null;
  const start = { x: source.x + source.width, y: centreOf(source).y };
  const builder = new PathBuilder(start);
  const path = (to.x > start.x + 24 ? builder.swerveTo(to) : builder.lineTo(to)).build();
  return (
    <svg className={`canvas-draft ${isWrong ? 'is-wrong' : ''}`} aria-hidden>
      <path className="line-stroke" d={path.d} />
      <path className="line-arrow" d={arrowhead(path)} />
    </svg>
  );
}
