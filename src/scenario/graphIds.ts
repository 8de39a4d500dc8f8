import { canonicalText, type FieldTable } from '../broker/fieldValue';

export type NodeKind = 'producer' | 'exchange' | 'queue' | 'consumer' | 'note';

/** Names are unique only within a kind: an exchange and a queue may share one. */
export type NodeId = `${NodeKind}:${string}`;

export function nodeId(kind: NodeKind, name: string): NodeId {
  return `${kind}:${name}`;
}

export function splitNodeId(id: NodeId): { kind: NodeKind; name: string } {
  const colon = id.indexOf(':');
  return { kind: id.slice(0, colon) as NodeKind, name: id.slice(colon + 1) };
}

/**
 * A line on the canvas. The default exchange is never a node: a `publish` or `dead-letter` edge that ends at a queue
 * goes through it. A `publish` edge starts at a producer, or at a consumer that republishes or replies.
 */
export type Edge =
  | { readonly kind: 'publish' | 'consume' | 'dead-letter' | 'alternate'; readonly from: NodeId; readonly to: NodeId }
  | BindingEdge;

export interface BindingEdge {
  readonly kind: 'binding';
  readonly from: NodeId;
  readonly to: NodeId;
  readonly routingKey: string;
  readonly arguments: FieldTable;
}

export type EdgeId = string;

export function edgeId(edge: Edge): EdgeId {
  const identity = edge.kind === 'binding' ? [edge.routingKey, canonicalText(edge.arguments)] : [];
  return JSON.stringify([edge.kind, edge.from, edge.to, ...identity]);
}
