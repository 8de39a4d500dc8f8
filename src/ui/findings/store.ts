import { create } from 'zustand';
import type { Finding, FindingGroup } from '../../analysis/findings/finding';
import type { NodeId } from '../../scenario/graphIds';
import type { Scenario } from '../../scenario/schema/scenario';
import { openPanel } from '../store/view';

interface FindingsState {
  /** The scenario that the findings are about. Their paths and fixes fit no other. */
  readonly scenario: Scenario | null;
  /** Worst first, without the silenced ones. */
  readonly findings: readonly Finding[];
  readonly groups: readonly FindingGroup[];
  readonly silenced: readonly Finding[];
  readonly byNode: ReadonlyMap<NodeId, readonly Finding[]>;
  /** Errors and warnings. */
  readonly count: number;
  /** Why the review could not be made. */
  readonly failure: string | null;
  /** The node that the panel is narrowed to. */
  readonly node: NodeId | null;
}

export const useFindings = create<FindingsState>(() => ({
  scenario: null,
  findings: [],
  groups: [],
  silenced: [],
  byNode: new Map(),
  count: 0,
  failure: null,
  node: null,
}));

export function showFindingsOf(node: NodeId | null): void {
  useFindings.setState({ node });
  openPanel('findings');
}
