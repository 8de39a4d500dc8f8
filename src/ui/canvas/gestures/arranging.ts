import { moveNodes } from '../../../scenario/edits/moveNodes';
import { setField } from '../../../scenario/edits/setField';
import type { NodeId } from '../../../scenario/graphIds';
import { edit, useDocument } from '../../store/document';
import { announce } from '../../store/toasts';
import type { Point } from '../diagram/rect';
import type { Camera } from '../view/Camera';
import { focusOn, redraw, useDiagram } from '../view/diagramStore';
import { attempt, positionsOf } from './editDesign';
import { selectedNodes } from './selected';

export function placeAt(points: ReadonlyMap<NodeId, Point>, gesture?: string): void {
  attempt({ patches: moveNodes(positionsOf(points)) }, { gesture });
  // The edit was refused, or the drag ended where it began.
  if (useDiagram.getState().isPreview) redraw();
}

export function nudgeSelection(camera: Camera, by: Point): void {
  if (useDiagram.getState().focus) return;
  camera.letGo();
  placeAt(new Map(selectedNodes().map(({ id, x, y }) => [id, { x: x + by.x, y: y + by.y }])), 'nudge');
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
