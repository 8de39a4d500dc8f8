import { countOf } from '../../../scenario/countOf';
import { disconnect } from '../../../scenario/edits/disconnect';
import { removeNodes } from '../../../scenario/edits/removeNodes';
import type { Edge } from '../../../scenario/graphIds';
import { useDocument } from '../../store/document';
import { clearSelection, useSelection } from '../../store/selection';
import { announce } from '../../store/toasts';
import { attempt } from './editDesign';
import { focusOnCanvas } from './keyboardFocus';
import { selectedIds } from './selected';

const NOT_IN_DESIGN = {
  refused: 'This line comes from a policy, the script or a request’s reply_to. Remove it there.',
};

function removeEdge(edge: Edge): boolean {
  const patches = disconnect(useDocument.getState().scenario, [edge]);
  return attempt(patches.length > 0 ? { patches } : NOT_IN_DESIGN) !== null;
}

export function removeSelection(): void {
  const { selection } = useSelection.getState();
  const ids = selectedIds();
  if (selection.kind !== 'edge' && ids.length === 0) return;
  const removed =
    selection.kind === 'edge'
      ? removeEdge(selection.edge)
      : attempt({ patches: removeNodes(useDocument.getState().scenario, ids) });
  if (!removed) return;
  clearSelection();
  focusOnCanvas();
  announce(`Deleted ${ids.length > 0 ? countOf(ids.length, 'node') : 'the line'}.`);
}
