import { useEffect, useState } from 'react';
import { bindingEdge, designEdges } from '../../scenario/designEdges';
import { edgeId, nodeId, splitNodeId, type Edge } from '../../scenario/graphIds';
import { pathOf } from '../../scenario/pathOf';
import type { Scenario } from '../../scenario/schema/scenario';
import { SECTION_OF } from '../../scenario/sections';
import { useDocument } from '../store/document';
import { select, selectNodes, useSelection, type Selection } from '../store/selection';

/** Selections that are the previous one under a new name. */
const continuations = new WeakSet<Selection>();

function identity(selection: Selection): string {
  if (selection.kind === 'edge') return edgeId(selection.edge);
  return selection.kind === 'nodes' ? JSON.stringify(selection.ids) : selection.kind;
}

/** A node has at most one line of these kinds, set by its arguments. */
function isSetByArgument({ kind }: Edge): boolean {
  return kind === 'dead-letter' || kind === 'alternate';
}

/** Everything in the same list of the document as the one node or line that is selected. */
function peersOf(selection: Selection, scenario: Scenario): Selection[] {
  if (selection.kind === 'edge' && selection.edge.kind === 'binding') {
    return scenario.bindings.map((binding) => ({ kind: 'edge', edge: bindingEdge(binding) }));
  }
  if (selection.kind === 'edge' && isSetByArgument(selection.edge)) {
    const { kind, from } = selection.edge;
    const edges = designEdges(scenario).filter((edge) => edge.kind === kind && edge.from === from);
    return edges.map((edge) => ({ kind: 'edge', edge }));
  }
  if (selection.kind !== 'nodes' || selection.ids.length > 1) return [];
  const { kind } = splitNodeId(selection.ids[0]!);
  return scenario[SECTION_OF[kind]].map(({ name }) => ({ kind: 'nodes', ids: [nodeId(kind, name)] }));
}

/** A node is known by its name and a binding by its key. Whether a form, the code or undo changes that, this follows. */
function follow(scenario: Scenario, before: Scenario): void {
  const { selection } = useSelection.getState();
  const wanted = identity(selection);
  const peers = peersOf(selection, scenario);
  if (peers.some((peer) => identity(peer) === wanted)) return;
  const earlier = peersOf(selection, before).map(identity);
  if (!earlier.includes(wanted)) return;
  const successor = peers.length === earlier.length && peers[earlier.indexOf(wanted)]!;
  if (!successor || earlier.includes(identity(successor))) {
    // The line can vanish halfway through a change, which its node's form can finish.
    const source = selection.kind === 'edge' && isSetByArgument(selection.edge) ? [selection.edge.from] : [];
    return selectNodes(source.filter((id) => pathOf(scenario, id)));
  }
  continuations.add(successor);
  select(successor);
}

/** The selection, with a key that changes when something else is selected but not on a rename, which keeps the focus. */
export function useSubject(): { readonly selection: Selection; readonly key: number } {
  const selection = useSelection((state) => state.selection);
  const [shown, setShown] = useState({ selection, key: 0 });
  useEffect(
    () =>
      useDocument.subscribe((now, before) => {
        if (now.scenario !== before.scenario && now.opened === before.opened) follow(now.scenario, before.scenario);
      }),
    [],
  );
  if (shown.selection === selection) return shown;
  const same = continuations.has(selection) || identity(selection) === identity(shown.selection);
  const next = { selection, key: same ? shown.key : shown.key + 1 };
  setShown(next);
  return next;
}
