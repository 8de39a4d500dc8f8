import type { NodeProps } from '@xyflow/react';
import { Plus } from 'lucide-react';
import { memo, type FocusEvent, type KeyboardEvent, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import type { Refusal } from '../../../worker/frame';
import { useHighlight } from '../../store/highlight';
import { KindIcon } from '../../widgets/KindIcon';
import { linksTo, type GraphNode, type PlacedNode } from '../diagram/graph';
import { dragConnection } from '../gestures/connecting';
import { setGesture, useGesture } from '../gestures/gestureStore';
import { handleNodeKey } from '../gestures/nodeKeys';
import type { Counts } from '../messages/awaited';
import { useCanvas } from '../view/canvasContext';
import { useDiagram } from '../view/diagramStore';
import { MAX_TAB_STOPS, useScene } from '../view/sceneStore';
import { useTrouble } from '../view/trouble';
import type { FlowNode } from '../view/useFlowNodes';
import { GLYPHS } from './glyphs';
import { unusualState, useCounts } from './liveState';
import { NodeBadges } from './NodeBadges';
import { NodeRemark } from './NodeRemark';
import './nodes.css';
import { QueueHome } from './QueueHome';
import { useReadings } from './readings';

const COUNT = new Intl.NumberFormat('en');

function accessibleName({ kind, name, caption }: GraphNode, { ready, unacked }: Counts): string {
  if (kind === 'queue') return `Queue ${name}, ${ready} ready, ${unacked} unacked`;
  return kind === 'note' ? `Note ${name}` : `${kind[0]!.toUpperCase()}${kind.slice(1)} ${name}, ${caption}`;
}

function useAppearance({ id, kind, origin }: GraphNode, isRefused: boolean): string {
  const light = useHighlight(({ highlight }) => {
    if (!highlight) return '';
    if (highlight.nodes.has(id)) return 'is-lit';
    if (kind !== 'consumer') return kind === 'queue' ? 'is-dimmed' : '';
    const readsLitQueue = linksTo(useDiagram.getState().graph, id).some(({ edge }) => highlight.nodes.has(edge.from));
    return readsLitQueue ? '' : 'is-dimmed';
  });
  const isAbsent = useTrouble((trouble) => trouble.absent.has(id));
  const asTarget = useGesture(({ gesture }) => {
    if (gesture.kind !== 'connecting' || gesture.over !== id) return '';
    return gesture.verdict?.possible ? 'is-target' : 'is-wrong-target';
  });
  const presence = isRefused ? 'is-refused' : isAbsent || origin === 'undeclared' ? 'is-absent' : '';
  return `node-card ${kind} ${light} ${presence} ${asTarget}`;
}

interface CardProps {
  readonly node: GraphNode;
  readonly selected: boolean;
}

/** An edit can shift every node of a design, and a card that has only moved looks the same. */
function looksTheSame(a: CardProps, b: CardProps): boolean {
  return a.selected === b.selected && shallow({ ...a.node, x: 0, y: 0 }, { ...b.node, x: 0, y: 0 });
}

export function NodeCard({ data: { node }, selected }: NodeProps<FlowNode>): ReactElement {
  return <Card node={node} selected={selected} />;
}

const Card = memo(function Card({ node, selected }: CardProps): ReactElement {
  const { camera, readOnly } = useCanvas();
  const placed = (): PlacedNode => useDiagram.getState().diagram.nodes.get(node.id)!;
  const counts = useCounts(node);
  const refusals = useTrouble((trouble) => trouble.refusals.get(node.id));
  const refusal = refusals?.find(({ subject }) => !('edge' in subject));
  const className = useAppearance(node, refusal !== undefined);
  const isTabStop = useScene((scene) => scene.nodes.size <= MAX_TAB_STOPS) || selected;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target === event.currentTarget && handleNodeKey(event, placed(), camera, readOnly))
      event.preventDefault();
  }

  function onFocus({ target }: FocusEvent): void {
    if (target.matches('.node-card:focus-visible')) camera.keepInView(placed());
  }

  return (
    <div
      className={className}
      role="group"
      aria-label={accessibleName(node, counts)}
      aria-current={selected || undefined}
      tabIndex={isTabStop ? 0 : -1}
      data-item={node.id}
      onKeyDown={onKeyDown}
      onFocus={onFocus}
      onDoubleClick={() => readOnly || setGesture({ kind: 'editing-node', node: node.id })}
    >
      {node.kind === 'note' ? <NoteText text={node.caption} /> : <Heading node={node} refusal={refusal} />}
      {node.kind === 'queue' && <QueueBody {...counts} refusal={refusal} />}
      {node.kind === 'queue' && <QueueHome name={node.name} />}
      <NodeRemark id={node.id} />
      <NodeBadges node={node} refusals={refusals} />
      {!readOnly && node.kind !== 'note' && <ConnectHandle node={node} isTabStop={selected} />}
    </div>
  );
}, looksTheSame);

function NoteText({ text }: { readonly text: string }): ReactElement {
  return <p className="card-note">{text || 'Double-click to write a note.'}</p>;
}

const Heading = memo(function Heading({ node, refusal }: { readonly node: GraphNode; readonly refusal?: Refusal }) {
  const state = useReadings(({ run }) => unusualState(run, node));
  const instances = useReadings(({ run }) =>
    node.kind === 'consumer' ? run.consumers.get(node.name)?.instances : undefined,
  );
  const isAbsent = useTrouble((trouble) => trouble.absent.has(node.id)) && node.origin !== 'undeclared';
  const absence = isAbsent ? (node.origin === 'script' ? 'not there now' : 'deleted') : null;
  const caption = refusal ? `refused · ${refusal.code}` : (state ?? absence ?? node.caption);
  return (
    <div className="card-heading" title={refusal?.text ?? `${node.name}\n${node.caption}`}>
      <KindIcon kind={node.kind} icon={GLYPHS[node.glyph]} />
      <Name title={node.title} />
      <span className={`card-caption ${state ? 'is-unusual' : ''}`}>{caption}</span>
      {instances !== undefined && instances !== 1 && <span className="card-instances">×{instances}</span>}
    </div>
  );
});

/** From afar a name may take two lines, and should break between its words. */
function Name({ title }: { readonly title: string }): ReactElement {
  const words = useCanvas().isFar ? title.split(/(?<=[._:/])/) : [title];
  return (
    <span className="card-name mono">
      {words.flatMap((word, index) => (index > 0 ? [<wbr key={index} />, word] : word))}
    </span>
  );
}

function QueueBody({ ready, unacked, refusal }: Counts & { readonly refusal?: Refusal }): ReactElement {
  if (refusal) return <p className="card-error">{refusal.text}</p>;
  return (
    <div className="card-counts">
      <b>{COUNT.format(ready)}</b> ready <b>{COUNT.format(unacked)}</b> unacked
    </div>
  );
}

const ConnectHandle = memo(function ConnectHandle({
  node,
  isTabStop,
}: {
  readonly node: GraphNode;
  readonly isTabStop: boolean;
}) {
  const { camera } = useCanvas();
  return (
    <button
      type="button"
      className="card-handle nodrag nopan"
      aria-label={`Connect ${node.name}`}
      title="Drag to connect, or click to choose (C)"
      tabIndex={isTabStop ? 0 : -1}
      onPointerDown={(event) => dragConnection(camera, node.id, event)}
      onClick={(event) => {
        event.stopPropagation();
        setGesture({ kind: 'choosing-target', from: node.id, droppedAt: null });
      }}
    >
      <Plus aria-hidden />
    </button>
  );
});
