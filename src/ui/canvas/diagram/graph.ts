import type { Edge, EdgeId, NodeId, NodeKind } from '../../../scenario/graphIds';
import type { Rect, Size } from './rect';

/** Where a node comes from: the design, RabbitMQ itself, an action in the script, or only a reference to it. */
export type Origin = 'design' | 'built-in' | 'script' | 'undeclared';

export type Glyph = NodeKind | 'direct' | 'fanout' | 'topic' | 'headers' | 'plugin' | 'timer' | 'stream';

export interface GraphNode extends Size {
  readonly id: NodeId;
  readonly kind: NodeKind;
  readonly name: string;
  /** The name, shortened to fit. */
  readonly title: string;
  /** The line under the name, or a note's text. */
  readonly caption: string;
  readonly glyph: Glyph;
  readonly origin: Origin;
}

export interface PlacedNode extends GraphNode, Rect {}

export interface Label extends Size {
  /** Shortened to fit. */
  readonly text: string;
  readonly fullText: string;
  /** A key is the user's own text; anything else is a remark about the line. */
  readonly isKey: boolean;
}

export interface Link {
  readonly id: EdgeId;
  readonly edge: Edge;
  readonly label: Label | null;
  /** Further bindings between the same two nodes that this one line stands for. */
  readonly folded: readonly EdgeId[];
}

export interface Graph {
  readonly nodes: ReadonlyMap<NodeId, GraphNode>;
  /** Every edge by its id. Folded edges lead to the link that stands for them. */
  readonly links: ReadonlyMap<EdgeId, Link>;
  readonly outgoing: ReadonlyMap<NodeId, readonly Link[]>;
  readonly incoming: ReadonlyMap<NodeId, readonly Link[]>;
}

export function graphOf(nodes: ReadonlyMap<NodeId, GraphNode>, drawn: readonly Link[]): Graph {
  const links = new Map<EdgeId, Link>();
  for (const link of drawn) {
    links.set(link.id, link);
    for (const id of link.folded) links.set(id, link);
  }
  const outgoing = Map.groupBy(drawn, ({ edge }) => edge.from);
  const incoming = Map.groupBy(drawn, ({ edge }) => edge.to);
  return { nodes, links, outgoing, incoming };
}

export function linksFrom(graph: Graph, id: NodeId): readonly Link[] {
  return graph.outgoing.get(id) ?? [];
}

export function linksTo(graph: Graph, id: NodeId): readonly Link[] {
  return graph.incoming.get(id) ?? [];
}

/** The main flow runs left to right. Dead letters, alternates and a consumer's own publishes are detours from it. */
export function isFlow({ edge }: Link): boolean {
  if (edge.kind === 'publish') return edge.from.startsWith('producer:');
  return edge.kind === 'consume' || (edge.kind === 'binding' && edge.from !== edge.to);
}

/** A node, all that can send to it, and all that it can send to. */
export function upstreamAndDownstream(graph: Graph, id: NodeId): Set<NodeId> {
  const upstream = new Set([id]);
  for (const node of upstream) for (const link of linksTo(graph, node)) upstream.add(link.edge.from);
  const downstream = new Set([id]);
  for (const node of downstream) for (const link of linksFrom(graph, node)) downstream.add(link.edge.to);
  return upstream.union(downstream);
}

export function subgraph(graph: Graph, kept: ReadonlySet<NodeId>): Graph {
  const nodes = new Map([...graph.nodes].filter(([id]) => kept.has(id)));
  const links = [...nodes.keys()].flatMap((id) => linksFrom(graph, id).filter((link) => kept.has(link.edge.to)));
  return graphOf(nodes, links);
}

/** A design just begun: a few nodes, and no line yet. */
export function isUnconnected({ nodes, links }: Graph): boolean {
  return links.size === 0 && nodes.size > 0 && nodes.size < 8;
}
