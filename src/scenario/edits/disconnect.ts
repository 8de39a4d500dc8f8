import { writtenEdges } from '../designEdges';
import { type Edge, edgeId } from '../graphIds';
import type { Patch } from '../patch';
import type { Scenario } from '../schema/scenario';

/** An edge that a policy or the script made is not in the design, and gives no patch. */
export function disconnect(scenario: Scenario, edges: readonly Edge[]): Patch[] {
  const ids = new Set(edges.map(edgeId));
  return ids.size === 0 ? [] : disconnectWhere(scenario, (edge) => ids.has(edgeId(edge)));
}

export function disconnectWhere(scenario: Scenario, goes: (edge: Edge) => boolean): Patch[] {
  return writtenEdges(scenario).flatMap(({ edge, paths }) =>
    goes(edge) ? paths.map((path) => ({ op: 'remove', path })) : [],
  );
}
