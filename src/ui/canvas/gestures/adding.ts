import { addNode } from '../../../scenario/edits/addNode';
import { splitNodeId, type NodeId, type NodeKind } from '../../../scenario/graphIds';
import type { Position } from '../../../scenario/schema/scenario';
import { useDocument } from '../../store/document';
import { selectNodes } from '../../store/selection';
import { announce } from '../../store/toasts';
import { centreOf, rectAround, type Point } from '../diagram/rect';
import { LEAST_SIZE } from '../diagram/sizes';
import { freeSpot } from '../layout/placeNodes';
import type { Camera } from '../view/Camera';
import { focusOn, useDiagram } from '../view/diagramStore';
import { attempt } from './editDesign';
import { setGesture } from './gestureStore';
import { focusOnCanvas } from './keyboardFocus';

/** The middle of each kind's column, measured from the left of the producers, with room for lines and keys between. */
const COLUMN_MIDDLE: Record<NodeKind, number> = { producer: 72, exchange: 280, queue: 652, consumer: 924, note: 120 };

export function freePosition(kind: NodeKind, centre: Point): Position {
  const { x, y } = freeSpot(rectAround(centre, LEAST_SIZE[kind]), useDiagram.getState().diagram.index);
  return [x, y];
}

/** Under the others of its kind, or else in its own column, level with what is there. */
function naturalCentre(kind: NodeKind, camera: Camera): Point {
  const view = camera.clearView();
  const inView = [...useDiagram.getState().diagram.index.within(view)].filter((node) => node.kind !== 'note');
  const byHeight = inView.toSorted((a, b) => a.y - b.y);
  const lowest = byHeight.findLast((node) => node.kind === kind);
  if (lowest) return { x: lowest.x + LEAST_SIZE[kind].width / 2, y: centreOf(lowest).y + LEAST_SIZE.queue.height + 24 };
  if (!byHeight[0]) return { x: view.x + COLUMN_MIDDLE[kind], y: view.y + view.height * 0.35 };
  const { x, y } = centreOf(byHeight[0]);
  return { x: x + COLUMN_MIDDLE[kind] - COLUMN_MIDDLE[byHeight[0].kind], y: kind === 'note' ? y - 120 : y };
}

/** Without a point, the node goes where it would be expected. */
export function addFromPalette(camera: Camera, kind: NodeKind, centre?: Point): void {
  const wasFocused = useDiagram.getState().focus !== null;
  focusOn(null);
  const position = freePosition(kind, centre && !wasFocused ? centre : naturalCentre(kind, camera));
  camera.letGo();
  const added = attempt(addNode(useDocument.getState().scenario, kind, { position }));
  if (added) welcome(camera, added.id);
  if (added && kind === 'note') setGesture({ kind: 'editing-node', node: added.id });
}

export function welcome(camera: Camera, id: NodeId): void {
  const { kind, name } = splitNodeId(id);
  const node = useDiagram.getState().diagram.nodes.get(id);
  if (node) camera.keepInView(node);
  selectNodes([id]);
  focusOnCanvas(id);
  announce(`Added ${kind} ${name}.`);
}
