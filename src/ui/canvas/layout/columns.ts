import type { NodeId } from '../../../scenario/graphIds';
import { isFlow, linksFrom, linksTo, type Graph, type GraphNode } from '../diagram/graph';

export const QUEUE_COLUMN = 0;
const RIGHTMOST = { producer: -1, exchange: -1, queue: QUEUE_COLUMN, consumer: 1, note: -1 };

/** Counts leftwards from the queues, so that each sender stands just before the leftmost thing that it sends to. */
export function assignColumns(graph: Graph): Map<NodeId, number> {
  const columns = new Map<NodeId, number>();
  const entered = new Set<NodeId>();
  // An explicit stack, because a chain of exchanges can be longer than the call stack.
  const stack = [...graph.nodes.keys()].reverse();
  while (stack.length > 0) {
    const id = stack.at(-1)!;
    if (entered.has(id)) {
      stack.pop();
      if (!columns.has(id)) columns.set(id, columnOf(graph, graph.nodes.get(id)!, columns));
      continue;
    }
    entered.add(id);
    for (const link of linksFrom(graph, id)) if (isFlow(link) && !entered.has(link.edge.to)) stack.push(link.edge.to);
  }
  return columns;
}

function columnOf(graph: Graph, node: GraphNode, columns: ReadonlyMap<NodeId, number>): number {
  if (sidingOf(graph, node.id)) return RIGHTMOST.consumer;
  const links = linksFrom(graph, node.id).filter(isFlow);
  if (node.kind === 'producer' && links.length === 0) return RIGHTMOST.exchange - 1;
  // A target without a column yet closes a cycle, and is left to be drawn backwards.
  return links.reduce((column, { edge }) => Math.min(column, (columns.get(edge.to) ?? 2) - 1), RIGHTMOST[node.kind]);
}

/**
 * The queue that this one is a siding of: it takes that queue's dead letters and nothing else, and has no consumer.
 * A siding stands among the consumers, which keeps the column of queues short.
 */
export function sidingOf(graph: Graph, id: NodeId): NodeId | undefined {
  const arriving = linksTo(graph, id);
  const edge = arriving.length === 1 && id.startsWith('queue:') ? arriving[0]!.edge : undefined;
  if (edge?.kind !== 'dead-letter' || linksFrom(graph, id).some(isFlow)) return undefined;
  return linksTo(graph, edge.from).some(isFlow) ? edge.from : undefined;
}
