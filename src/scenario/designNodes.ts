import { writtenEdges } from './designEdges';
import { BUILT_IN_EXCHANGES } from './exchangeTypes';
import { type NodeId, nodeId } from './graphIds';
import type { Scenario } from './schema/scenario';
import { NODE_KINDS, SECTION_OF } from './sections';

export function declaredNodes(scenario: Scenario): Set<NodeId> {
  return new Set(NODE_KINDS.flatMap((kind) => scenario[SECTION_OF[kind]].map(({ name }) => nodeId(kind, name))));
}

/** What the design declares, and the built-in exchanges that it uses, once each. */
export function designNodes(scenario: Scenario): NodeId[] {
  const used = new Set(writtenEdges(scenario).flatMap(({ edge }) => [edge.from, edge.to]));
  const builtIn = [...BUILT_IN_EXCHANGES.keys()].map((name) => nodeId('exchange', name)).filter((id) => used.has(id));
  return [...new Set([...declaredNodes(scenario), ...builtIn])];
}
