import type { NodeId, NodeKind } from '../../../scenario/graphIds';
import { isFlow, linksFrom, linksTo, type Graph, type GraphNode } from '../diagram/graph';

const START_ORDER: Record<NodeKind, number> = { producer: 0, exchange: 2, queue: 4, consumer: 6, note: 8 };

/** The connected parts of a design, each in reading order: the main flow first, then where its detours lead. */
export function partsOf(graph: Graph): GraphNode[][] {
  const seen = new Set<NodeId>();
  const ranked = Array.from(graph.nodes.values(), (node) => ({ id: node.id, rank: startRank(graph, node) }));
  const parts: GraphNode[][] = [];
  for (const { id } of ranked.sort((a, b) => a.rank - b.rank)) if (!seen.has(id)) parts.push(readPart(graph, id, seen));
  return parts;
}

function startRank(graph: Graph, node: GraphNode): number {
  const arriving = linksTo(graph, node.id);
  const isAlone = arriving.length + linksFrom(graph, node.id).length === 0;
  return START_ORDER[node.kind] + (arriving.length > 0 ? 1 : 0) + (isAlone ? 10 : 0);
}

function readPart(graph: Graph, start: NodeId, seen: Set<NodeId>): GraphNode[] {
  const part: GraphNode[] = [];
  const senders = [start];
  const detours: NodeId[] = [];
  for (let sender = 0, detour = 0; sender < senders.length || detour < detours.length;) {
    const next = sender < senders.length ? senders[sender++]! : detours[detour++]!;
    if (seen.has(next)) continue;
    const stack = [next, firstSender(graph, next, seen)];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      if (seen.has(id)) continue;
      seen.add(id);
      part.push(graph.nodes.get(id)!);
      for (const link of linksTo(graph, id)) (isFlow(link) ? senders : detours).push(link.edge.from);
      for (const link of linksFrom(graph, id).toReversed()) {
        // A queue fed by nothing but detours goes right under its source.
        const followsOn = isFlow(link) || (link.edge.to.startsWith('queue:') && !isFed(graph, link.edge.to));
        (followsOn ? stack : detours).push(link.edge.to);
      }
    }
  }
  return part;
}

function isFed(graph: Graph, id: NodeId): boolean {
  return linksTo(graph, id).some(isFlow);
}

function firstSender(graph: Graph, id: NodeId, seen: ReadonlySet<NodeId>): NodeId {
  const climbed = new Set([id]);
  let top = id;
  for (top of climbed) {
    const sender = linksTo(graph, top).find((link) => isFlow(link) && !seen.has(link.edge.from));
    if (sender) climbed.add(sender.edge.from);
  }
  return top;
}
