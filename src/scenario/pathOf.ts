import { writtenEdges } from './designEdges';
import { type Edge, type NodeId, edgeId, splitNodeId } from './graphIds';
import type { JsonPath } from './problem';
import type { Scenario } from './schema/scenario';
import { SECTION_OF } from './sections';

/** Where a node or an edge is written; null for one that is built in or comes from a policy. It searches the design. */
export function pathOf(scenario: Scenario, subject: NodeId | Edge): JsonPath | null {
  if (typeof subject !== 'string') {
    const id = edgeId(subject);
    const found = writtenEdges(scenario).find(({ edge }) => edge.to === subject.to && edgeId(edge) === id);
    return found?.paths[0] ?? null;
  }
  const { kind, name } = splitNodeId(subject);
  const index = scenario[SECTION_OF[kind]].findIndex((item) => item.name === name);
  return index < 0 ? null : [SECTION_OF[kind], index];
}
