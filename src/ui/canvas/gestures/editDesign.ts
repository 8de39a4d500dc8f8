import { moveNodes } from '../../../scenario/edits/moveNodes';
import type { Refused } from '../../../scenario/edits/refused';
import type { NodeId } from '../../../scenario/graphIds';
import type { Patch } from '../../../scenario/patch';
import type { Position } from '../../../scenario/schema/scenario';
import { edit, useDocument } from '../../store/document';
import { showToast } from '../../store/toasts';
import type { Point } from '../diagram/rect';
import { useDiagram } from '../view/diagramStore';

/** A larger design keeps its automatic layout, since writing it all down would swamp the document. */
const MAX_PINNED = 500;

export function positionsOf(points: Iterable<readonly [NodeId, Point]>): Map<NodeId, Position> {
  return new Map(Array.from(points, ([id, { x, y }]) => [id, [x, y]]));
}

/** Writes down where automatically placed nodes now stand, so that a gesture moves nothing else. */
function pinning(patches: readonly Patch[]): Patch[] {
  const { diagram, focus } = useDiagram.getState();
  if (focus || diagram.nodes.size > MAX_PINNED) return [];
  const { layout } = useDocument.getState().scenario;
  const except = new Set(patches.flatMap(({ path }) => (path[0] === 'layout' ? [path[1]] : [])));
  return moveNodes(positionsOf([...diagram.nodes].filter(([id]) => !layout.has(id) && !except.has(id))));
}

interface AttemptOptions {
  /** False for a change of text, for which an automatic layout should make room. */
  readonly pins?: boolean;
  readonly gesture?: string;
}

/** Makes an edit as one undo entry and returns it, or says why it cannot be made and returns null. */
export function attempt<Edit extends { readonly patches: readonly Patch[] }>(
  result: Edit | Refused,
  { pins = true, gesture }: AttemptOptions = {},
): Edit | null {
  if (!('refused' in result))
    return edit([...result.patches, ...(pins ? pinning(result.patches) : [])], { gesture }) ? result : null;
  showToast(result.refused);
  return null;
}
