import type { KeyboardEvent } from 'react';
import { selectNodes } from '../../store/selection';
import type { PlacedNode } from '../diagram/graph';
import { centreOf, type Point } from '../diagram/rect';
import type { Camera } from '../view/Camera';
import { useDiagram } from '../view/diagramStore';
import { nudgeSelection } from './arranging';
import { setGesture } from './gestureStore';
import { focusOnCanvas } from './keyboardFocus';
import { selectedIds } from './selected';

export const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

const NUDGE = 16;

/** Arrows go from node to node and, with Shift, move the selection. Returns whether the key meant anything. */
export function handleNodeKey(event: KeyboardEvent, node: PlacedNode, camera: Camera, readOnly: boolean): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const arrow = ARROWS.get(event.key);
  const ids = selectedIds();
  if (event.key === 'Enter') {
    const toggled = ids.includes(node.id) ? ids.filter((id) => id !== node.id) : [...ids, node.id];
    selectNodes(event.shiftKey ? toggled : [node.id]);
  } else if (arrow && !event.shiftKey) goTowards(arrow, node, camera);
  else if (readOnly) return false;
  else if (arrow) {
    if (!ids.includes(node.id)) selectNodes([node.id]);
    nudgeSelection(camera, { x: arrow.x * NUDGE, y: arrow.y * NUDGE });
  } else if (event.key === 'c' && node.kind !== 'note') {
    setGesture({ kind: 'choosing-target', from: node.id, droppedAt: null });
  } else if (event.key === 'F2') setGesture({ kind: 'editing-node', node: node.id });
  else return false;
  return true;
}

function goTowards(direction: Point, from: PlacedNode, camera: Camera): void {
  const start = centreOf(from);
  let nearest: { node: PlacedNode; cost: number } | undefined;
  for (const node of useDiagram.getState().diagram.nodes.values()) {
    const [dx, dy] = [centreOf(node).x - start.x, centreOf(node).y - start.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + 3 * Math.abs(dx * direction.y + dy * direction.x);
    const isBeyond = ahead > (direction.x === 0 ? from.height : from.width) / 2;
    if (isBeyond && cost < (nearest?.cost ?? Infinity)) nearest = { node, cost };
  }
  if (!nearest) return;
  camera.keepInView(nearest.node);
  focusOnCanvas(nearest.node.id);
}
