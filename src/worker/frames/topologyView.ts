import type { QueueView } from '../../broker/views';
import { nodeId, type Edge } from '../../scenario/graphIds';
import { edgeOf } from '../../simulation/design/edges';
import type { Run } from '../../simulation/Run';
import type { QueueSummary, TopologyView } from '../frame';

function summaryOf({ type, settings, policy }: QueueView): QueueSummary {
  const deliveryLimit = settings.deliveryLimit?.value ?? -1;
  return {
    type,
    ttlMs: settings.messageTtl?.value ?? null,
    maxLength: settings.maxLength?.value ?? null,
    deliveryLimit: deliveryLimit < 0 ? null : deliveryLimit,
    maxPriority: settings.maxPriority?.value ?? null,
    policy: policy?.name ?? null,
  };
}

function deadLetterEdges({ name, settings }: QueueView): Edge[] {
  const exchange = settings.deadLetterExchange?.value;
  const key = settings.deadLetterRoutingKey?.value;
  const to = exchange ? nodeId('exchange', exchange) : exchange === '' && key ? nodeId('queue', key) : null;
  return to ? [{ kind: 'dead-letter', from: nodeId('queue', name), to }] : [];
}

export function topologyView({ broker, refusals }: Run): TopologyView {
  const exchanges = broker.exchanges().filter(({ name }) => name !== '');
  const queues = broker.queues();
  const routes = exchanges.flatMap(({ name, bindings, alternate }) => {
    const edges: Edge[] = Array.from(bindings.values(), edgeOf);
    if (alternate?.value) {
      edges.push({ kind: 'alternate', from: nodeId('exchange', name), to: nodeId('exchange', alternate.value) });
    }
    return edges;
  });
  return {
    exchanges: new Map(exchanges.map(({ name, type }) => [name, { type }])),
    queues: new Map(queues.map((queue) => [queue.name, summaryOf(queue)])),
    edges: routes.concat(queues.flatMap(deadLetterEdges)),
    refusals,
    runningNodes: broker.nodes().flatMap(({ name, state }) => (state === 'running' ? name : [])),
  };
}
