import { useState } from 'react';
import { edgeId } from '../../scenario/graphIds';
import type { Patch } from '../../scenario/patch';
import { select, useSelection, type Selection } from '../store/selection';
import type { Complaint } from './controls/useDraft';
import { editDocument } from './Sheet';

/** Selections that are the previous one under a new name. */
const continuations = new WeakSet<Selection>();

function identity(selection: Selection): string {
  if (selection.kind === 'edge') return edgeId(selection.edge);
  return selection.kind === 'nodes' ? JSON.stringify(selection.ids) : selection.kind;
}

/** Changes when something else is selected, but not on a rename, so that the form keeps its focus through one. */
export function useSubjectKey(selection: Selection): number {
  const [shown, setShown] = useState({ selection, key: 0 });
  if (shown.selection === selection) return shown.key;
  const same = continuations.has(selection) || identity(selection) === identity(shown.selection);
  const key = same ? shown.key : shown.key + 1;
  setShown({ selection, key });
  return key;
}

/** Makes an edit that changes what a subject is known by. If it is still selected, the selection follows it. */
export function editIdentity(patches: readonly Patch[], from: Selection, to: Selection): Complaint {
  const selected = identity(useSelection.getState().selection) === identity(from);
  const complaint = editDocument(patches);
  if (complaint || !selected) return complaint;
  continuations.add(to);
  select(to);
  return undefined;
}
