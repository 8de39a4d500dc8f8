import type { Message } from '../../broker/message';
import { edgeId, nodeId, type Edge, type EdgeId, type NodeId } from '../../scenario/graphIds';
import type { ClientRef } from '../../simulation/events';
import type { Fact } from './Recorder';
import type { LitPath } from './story';

/** The nodes that a message has been to, and the lines that it took or failed to take. */
export function litPath(facts: readonly Fact[]): LitPath {
  const nodes = new Set<NodeId>();
  const edges = new Map<EdgeId, 'hit' | 'miss'>();
  for (const edge of facts.flatMap(edgesTaken)) {
    nodes.add(edge.from).add(edge.to);
    edges.set(edgeId(edge), 'hit');
  }
  for (const routing of new Set(facts.flatMap((fact) => fact.routing ?? []))) {
    for (const queue of routing.queues) nodes.add(nodeId('queue', queue));
    for (const exchange of routing.exchanges) {
      nodes.add(nodeId('exchange', exchange.name));
      for (const [id, outcome] of exchange.edges) if (edges.get(id) !== 'hit') edges.set(id, outcome);
    }
  }
  return { nodes, edges };
}

function edgesTaken({ event, client }: Fact): Edge[] {
  if (event.type === 'published') {
    return clientNodes(client!).map((from) => ({ kind: 'publish', from, to: firstStop(event.message) }));
  }
  if (event.type === 'delivered') {
    return clientNodes(client!).map((to) => ({ kind: 'consume', from: nodeId('queue', event.copy.queue), to }));
  }
  if (event.type !== 'died' || !event.deadLetter) return [];
  return [{ kind: 'dead-letter', from: nodeId('queue', event.copy.queue), to: firstStop(event.deadLetter) }];
}

function clientNodes({ kind, name }: ClientRef): NodeId[] {
  return kind === 'script' ? [] : [nodeId(kind, name)];
}

function firstStop({ exchange, routingKey }: Message): NodeId {
  return exchange === '' ? nodeId('queue', routingKey) : nodeId('exchange', exchange);
}
