import type { PointerEvent as ReactPointerEvent } from 'react';
import { addConnectedNode } from '../../../scenario/edits/addConnectedNode';
import { connect, kindsFitting, whyNotConnectable } from '../../../scenario/edits/connect';
import { edgeId, splitNodeId, type Edge, type NodeId, type NodeKind } from '../../../scenario/graphIds';
import { useDocument } from '../../store/document';
import { announce } from '../../store/toasts';
import { centreOf, inflate, rectAround, type Point } from '../diagram/rect';
import { LEAST_SIZE } from '../diagram/sizes';
import { describeEdge } from '../lines/describeEdge';
import type { Camera } from '../view/Camera';
import { useDiagram } from '../view/diagramStore';
import { freePosition, welcome } from './adding';
import { attempt } from './editDesign';
import { setGesture } from './gestureStore';
import { focusOnCanvas } from './keyboardFocus';
import { trackDrag } from './trackDrag';

/** How far outside a node a connection may be dropped and still reach it. */
const REACH = 14;
const GAP_BEFORE: Record<NodeKind, number> = { producer: 72, exchange: 72, queue: 176, consumer: 88, note: 72 };
const DETOUR_DROP = 150;

function nodeAt(point: Point): NodeId | null {
  const { index } = useDiagram.getState().diagram;
  const spot = rectAround(point, { width: 1, height: 1 });
  return (index.find(spot) ?? index.find(inflate(spot, REACH)))?.id ?? null;
}

function verdictOn(from: NodeId, to: NodeId): { possible: boolean; text: string } {
  const reason = whyNotConnectable(from, to);
  const fit = kindsFitting(splitNodeId(from).kind).find(({ kind }) => kind === splitNodeId(to).kind);
  return { possible: reason === null, text: reason ?? fit?.meaning ?? '' };
}

export function dragConnection(camera: Camera, from: NodeId, start: ReactPointerEvent<HTMLElement>): void {
  trackDrag(start, {
    move(event) {
      const at = camera.pointOf(event);
      const over = nodeAt(at) === from ? null : nodeAt(at);
      setGesture({ kind: 'connecting', from, at, over, verdict: over && verdictOn(from, over) });
    },
    drop(event) {
      const at = camera.pointOf(event);
      const to = nodeAt(at);
      if (to === null) setGesture({ kind: 'choosing-target', from, droppedAt: at });
      else if (to !== from) connectNodes(camera, from, to);
    },
  });
}

export function connectNodes(camera: Camera, from: NodeId, to: NodeId): void {
  camera.letGo();
  const made = attempt(connect(useDocument.getState().scenario, from, to));
  focusOnCanvas(made ? to : from);
  if (made) offerKey(made.edge);
}

export function connectToNew(camera: Camera, from: NodeId, kind: NodeKind, droppedAt: Point | null): void {
  const size = LEAST_SIZE[kind];
  const centre = droppedAt ? { x: droppedAt.x + size.width / 2, y: droppedAt.y } : nextTo(from, kind);
  // Places in a focused view are only for the moment.
  const position = useDiagram.getState().focus ? undefined : freePosition(kind, centre);
  camera.letGo();
  const made = attempt(addConnectedNode(useDocument.getState().scenario, from, kind, position));
  if (!made) return;
  welcome(camera, made.id);
  offerKey(made.edge);
}

function nextTo(from: NodeId, kind: NodeKind): Point {
  const source = useDiagram.getState().diagram.nodes.get(from)!;
  const { x, y } = centreOf(source);
  const isDetour = source.kind === 'consumer' || (source.kind === 'queue' && kind !== 'consumer');
  return isDetour
    ? { x, y: y + DETOUR_DROP }
    : { x: x + (source.width + LEAST_SIZE[kind].width) / 2 + GAP_BEFORE[kind], y };
}

/** A new binding already routes, with its key selected so that typing replaces it. */
function offerKey(edge: Edge): void {
  announce(`${describeEdge(edge)}.`);
  const glyph = useDiagram.getState().diagram.nodes.get(edge.from)?.glyph;
  if (edge.kind === 'binding' && glyph !== 'fanout' && glyph !== 'headers') {
    setGesture({ kind: 'editing-key', edge: edgeId(edge) });
  }
}
