import { Plus } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { kindsFitting, whyNotConnectable } from '../../../scenario/edits/connect';
import { splitNodeId, type NodeId } from '../../../scenario/graphIds';
import { revealNode } from '../../store/selection';
import { centreOf, type Point, type Size } from '../diagram/rect';
import { connectNodes, connectToNew } from '../gestures/connecting';
import { endGesture, useGesture } from '../gestures/gestureStore';
import { focusOnCanvas } from '../gestures/keyboardFocus';
import { GLYPHS } from '../nodes/glyphs';
import type { Camera } from '../view/Camera';
import { useCanvas } from '../view/canvasContext';
import { useDiagram } from '../view/diagramStore';
import { findNodes, type Match } from './findNodes';
import { Picker, PICKER_SIZE, type Choice } from './Picker';

const VERDICT_SIZE = { width: 280, height: 70 };

/** What a gesture asks or tells, floating over the canvas at a readable size whatever the zoom. */
export function Prompts(): ReactElement | null {
  const { camera } = useCanvas();
  const gesture = useGesture((state) => state.gesture);
  if (gesture.kind === 'searching') return <Search />;
  if (gesture.kind === 'choosing-target') return <TargetPicker from={gesture.from} droppedAt={gesture.droppedAt} />;
  if (gesture.kind !== 'connecting' || !gesture.verdict) return null;
  const style = { ...beside(camera, gesture.at, VERDICT_SIZE, 18), maxWidth: VERDICT_SIZE.width };
  return (
    <p className={`canvas-verdict floating ${gesture.verdict.possible ? '' : 'is-wrong'}`} style={style}>
      {gesture.verdict.text}
    </p>
  );
}

function beside(camera: Camera, point: Point, { width, height }: Size, drop: number): CSSProperties {
  const { x, y } = camera.toScreen(point);
  const within = (wanted: number, most: number): number => Math.max(8, Math.min(wanted, most));
  return {
    left: within(x + 10, camera.size.width - width - 8),
    top: within(y + drop, camera.size.height - height - 76),
  };
}

function choiceOf({ node, detail }: Match, choose: () => void): Choice {
  return { kind: node.kind, icon: GLYPHS[node.glyph], title: node.title, isName: true, detail, choose };
}

function closeReturningTo(id?: NodeId): (byEscape: boolean) => void {
  return (byEscape) => {
    const { kind } = useGesture.getState().gesture;
    if (kind === 'searching' || kind === 'choosing-target') endGesture();
    if (byEscape) focusOnCanvas(id);
  };
}

function Search(): ReactElement {
  const graph = useDiagram((state) => state.graph);
  const choicesFor = (query: string): Choice[] =>
    findNodes(graph, query).map((match) =>
      choiceOf(match, () => {
        revealNode(match.node.id);
        focusOnCanvas(match.node.id);
      }),
    );
  return (
    <Picker
      label="Find by name or key"
      style={{ top: 64, right: 16 }}
      choicesFor={choicesFor}
      onClose={closeReturningTo()}
    />
  );
}

function TargetPicker({
  from,
  droppedAt,
}: {
  readonly from: NodeId;
  readonly droppedAt: Point | null;
}): ReactElement | null {
  const { camera } = useCanvas();
  const { graph, diagram } = useDiagram();
  const source = diagram.nodes.get(from);
  if (!source) return null;
  const fits = kindsFitting(splitNodeId(from).kind);

  function choicesFor(query: string): Choice[] {
    const fresh = fits.map(({ kind, meaning }): Choice => {
      const choose = (): void => connectToNew(camera, from, kind, droppedAt);
      return { kind, icon: Plus, title: `New ${kind}`, isName: false, detail: meaning, choose };
    });
    // A drop on empty space asks for something new, unless the user types a name.
    const found = droppedAt && query === '' ? [] : findNodes(graph, query);
    const existing = found
      .filter(({ node }) => !whyNotConnectable(from, node.id))
      .map(({ node }) => ({ node, detail: fits.find(({ kind }) => kind === node.kind)!.meaning }))
      .map((match) => choiceOf(match, () => connectNodes(camera, from, match.node.id)));
    return query === ''
      ? [...fresh, ...existing]
      : [...existing, ...fresh.filter(({ title }) => title.toLowerCase().includes(query))];
  }

  const anchor = droppedAt ?? { x: source.x + source.width + 8, y: centreOf(source).y };
  const style = beside(camera, anchor, droppedAt ? { ...PICKER_SIZE, height: 140 } : PICKER_SIZE, -22);
  style.maxHeight = Math.min(PICKER_SIZE.height, camera.size.height - Number(style.top) - 76);
  return (
    <Picker
      label={`Connect ${source.title} to`}
      style={style}
      choicesFor={choicesFor}
      onClose={closeReturningTo(from)}
    />
  );
}
