import { moveNodes } from '../../../scenario/edits/moveNodes';
import { setField } from '../../../scenario/edits/setField';
import type { NodeId } from '../../../scenario/graphIds';
import { edit, useDocument } from '../../store/document';
import { announce } from '../../store/toasts';
import type { PlacedNode } from '../diagram/graph';
import type { Point } from '../diagram/rect';
import type { Camera } from '../view/Camera';
import { focusOn, previewPositions, redraw, useDiagram } from '../view/diagramStore';
import { attempt, positionsOf } from './editDesign';
import { selectedIds, selectedNodes } from './selected';

function placeAt(points: ReadonlyMap<NodeId, Point>, gesture?: string): void {
  attempt({ patches: moveNodes(positionsOf(points)) }, { gesture });
  // The edit was refused, or the drag ended where it began.
  if (useDiagram.getState().isPreview) redraw();
}

function shifted(nodes: readonly PlacedNode[], by: Point): Map<NodeId, Point> {
  return new Map(nodes.map(({ id, x, y }) => [id, { x: x + by.x, y: y + by.y }]));
}

/** React Flow knows only the nodes near the view, so the rest of the selection follows the dragged one here. */
function following(id: NodeId, to: Point): Map<NodeId, Point> {
  const dragged = useDiagram.getState().diagram.nodes.get(id)!;
  const by = { x: Math.round(to.x) - dragged.x, y: Math.round(to.y) - dragged.y };
  return shifted(selectedIds().includes(id) ? selectedNodes() : [dragged], by);
}

export function dragTo(id: NodeId, to: Point): void {
  previewPositions(following(id, to));
}

export function dropAt(id: NodeId, to: Point): void {
  placeAt(following(id, to));
}

export function nudgeSelection(camera: Camera, by: Point): void {
  if (useDiagram.getState().focus) return;
  camera.letGo();
  placeAt(shifted(selectedNodes(), by), 'nudge');
}

/** Forgets every position, which leaves them all to the automatic layout. */
export function tidy(camera: Camera): void {
  focusOn(null);
  const hasPositions = useDocument.getState().scenario.layout.size > 0;
  if (hasPositions && !edit(setField(['layout'], undefined))) return;
  camera.fit();
  announce('Tidied.');
}

export function toggleFocus(): void {
  const { focus } = useDiagram.getState();
  const id = selectedNodes()[0]?.id ?? null;
  focusOn(id === focus ? null : id);
}
