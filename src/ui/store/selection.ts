import { create } from 'zustand';
import type { Edge, NodeId } from '../../scenario/graphIds';

/** What the side panel shows. */
export type Selection =
  | { readonly kind: 'none' }
  | { readonly kind: 'scenario' }
  | { readonly kind: 'nodes'; readonly ids: readonly NodeId[] }
  | { readonly kind: 'edge'; readonly edge: Edge }
  | { readonly kind: 'message'; readonly message: number };

interface SelectionState {
  readonly selection: Selection;
  /** A new array each time some nodes should be brought into view. */
  readonly revealed: readonly NodeId[];
}

export const useSelection = create<SelectionState>(() => ({ selection: { kind: 'none' }, revealed: [] }));

export function select(selection: Selection): void {
  useSelection.setState({ selection });
}

export function clearSelection(): void {
  select({ kind: 'none' });
}

export function selectNodes(ids: readonly NodeId[]): void {
  select(ids.length > 0 ? { kind: 'nodes', ids } : { kind: 'none' });
}

export function selectMessage(message: number): void {
  select({ kind: 'message', message });
}

/** Selects a node from outside the canvas, which then pans to it. */
export function revealNode(id: NodeId): void {
  useSelection.setState({ selection: { kind: 'nodes', ids: [id] }, revealed: [id] });
}
