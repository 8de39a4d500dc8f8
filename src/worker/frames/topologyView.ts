import type { QueueView } from '../../broker/views';
import { alternateEdge, deadLetterEdge } from '../../scenario/settingEdges';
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

export function topologyView({ broker, refusals }: Run): TopologyView {
  const exchanges = broker.exchanges().filter(({ name }) => name !== '');
  const queues = broker.queues();
  const routes = exchanges.flatMap((view) => [...view.bindings.values().map(edgeOf), ...alternateEdge(view)]);
  return {
    exchanges: new Map(exchanges.map(({ name, type }) => [name, { type }])),
    queues: new Map(queues.map((queue) => [queue.name, summaryOf(queue)])),
    edges: routes.concat(queues.flatMap(deadLetterEdge)),
    refusals,
    runningNodes: broker.nodes().flatMap(({ name, state }) => (state === 'running' ? name : [])),
  };
}
