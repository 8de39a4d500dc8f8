import { create } from 'zustand';
import { edgeId, nodeId, type EdgeId, type NodeId } from '../../../scenario/graphIds';
import type { Refusal, TopologyView } from '../../../worker/frame';
import type { Graph } from '../diagram/graph';

/** Where the running broker differs from what is drawn. */
export interface Trouble {
  /** Refusals of the node itself and of its lines. */
  readonly refusals: ReadonlyMap<NodeId, readonly Refusal[]>;
  readonly refusedEdges: ReadonlySet<EdgeId>;
  /** The ids of nodes and lines that the broker does not have now: deleted, say, or still to be declared. */
  readonly absent: ReadonlySet<string>;
}

export const NO_TROUBLE: Trouble = { refusals: new Map(), refusedEdges: new Set(), absent: new Set() };

export const useTrouble = create<Trouble>(() => NO_TROUBLE);

export function troubleIn(graph: Graph, topology: TopologyView): Trouble {
  const refusals = new Map<NodeId, Refusal[]>();
  const refusedEdges = new Set<EdgeId>();
  for (const refusal of topology.refusals) {
    if ('node' in refusal.subject) refusals.getOrInsert(refusal.subject.node, []).push(refusal);
    if ('edge' in refusal.subject) refusedEdges.add(refusal.subject.edge);
  }
  const absent = new Set<string>();
  for (const { id, kind, origin } of graph.nodes.values()) {
    if ((kind === 'queue' || kind === 'exchange') && origin !== 'built-in') absent.add(id);
  }
  for (const [id, { edge }] of graph.links) if (edge.kind !== 'publish' && edge.kind !== 'consume') absent.add(id);
  for (const name of topology.queues.keys()) absent.delete(nodeId('queue', name));
  for (const name of topology.exchanges.keys()) absent.delete(nodeId('exchange', name));
  for (const edge of topology.edges) absent.delete(edgeId(edge));
  return { refusals, refusedEdges, absent };
}
