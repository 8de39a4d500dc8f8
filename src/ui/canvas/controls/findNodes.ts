import { linksTo, type Graph, type GraphNode } from '../diagram/graph';

export interface Match {
  readonly node: GraphNode;
  /** What matched, if it was not the name. */
  readonly detail: string;
}

/** Names first (whole, then beginning, then part), then binding keys and captions. The query is in lower case. */
export function findNodes(graph: Graph, query: string): Match[] {
  const ranks: Match[][] = [[], [], [], []];
  const words = query.split(/\s+/);
  const matches = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  for (const node of graph.nodes.values()) {
    const detail = `${node.kind} · ${node.caption}`;
    const name = node.name.toLowerCase();
    if (matches(name)) {
      ranks[name === query ? 0 : name.startsWith(query) ? 1 : 2]!.push({ node, detail });
      continue;
    }
    const key = linksTo(graph, node.id).find(({ label }) => label?.isKey && matches(label.fullText))?.label;
    if (key || matches(detail)) ranks[3]!.push({ node, detail: key ? `bound with ${key.text}` : detail });
  }
  return ranks.flat();
}
