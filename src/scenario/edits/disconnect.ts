import { type WrittenEdge, writtenEdges } from '../designEdges';
import { type Edge, type NodeId, edgeId, nodeId } from '../graphIds';
import type { Patch } from '../patch';
import type { Scenario } from '../schema/scenario';
import { changeTemplate } from '../templateTexts';
import { setField } from './setField';

/** An edge that a policy or the script made gives no patch. The lines of nodes that are `gone` go too. */
export function disconnect(scenario: Scenario, edges: readonly Edge[], gone: ReadonlySet<NodeId> = new Set()): Patch[] {
  const ids = new Set(edges.map(edgeId));
  const goes = (edge: Edge): boolean =>
    gone.has(edge.from) || gone.has(edge.to) || (ids.size > 0 && ids.has(edgeId(edge)));
  return disconnectWhere(scenario, goes, gone);
}

export function disconnectWhere(
  scenario: Scenario,
  goes: (edge: Edge) => boolean,
  gone: ReadonlySet<NodeId> = new Set(),
): Patch[] {
  return [...Map.groupBy(writtenEdges(scenario), ({ keyOf }) => keyOf)].flatMap(([producer, lines]) => {
    const going = lines.filter(({ edge }) => goes(edge));
    if (!producer || going.length === 0 || going.length === lines.length) return going.flatMap(removal);
    // One key draws all these lines, so it loses a choice, unless other exchanges route by it too.
    const dropped = new Set(going.map(({ edge }) => edge.to));
    const key = producer.exchanges.some(Boolean)
      ? undefined
      : changeTemplate(producer.routing_key, (name) => (dropped.has(nodeId('queue', name)) ? [] : name));
    if (key !== undefined) return setField(['producers', scenario.producers.indexOf(producer), 'routing_key'], key);
    // A removed queue takes its line along anyway, and must not cost the others theirs.
    return going.filter(({ edge }) => !gone.has(edge.to)).flatMap(removal);
  });
}

function removal({ paths }: WrittenEdge): Patch[] {
  return paths.map((path) => ({ op: 'remove', path }));
}
