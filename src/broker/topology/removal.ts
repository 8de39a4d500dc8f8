import { cancelConsumers, revokeDeliveries } from '../channels/revoking';
import { failStalled } from '../cluster/stalled';
import type { Core } from '../Core';
import type { QueueDeleteCause } from '../events';
import type { Queue } from '../queues/Queue';
import type { Binding } from './types';

/** An auto-delete exchange goes with its last binding, which can take the last binding of another. */
export function removeBindings(core: Core, bindings: Binding[]): void {
  const topology = core.editTopology();
  const remaining = new Set(bindings);
  for (const binding of remaining) {
    topology.removeBinding(binding);
    core.emit({ type: 'unbound', binding });
    const source = topology.exchanges.get(binding.source);
    if (!source?.definition.autoDelete || source.bindings.size > 0) continue;
    topology.exchanges.delete(binding.source);
    core.emit({ type: 'exchange-deleted', exchange: source.definition, cause: 'auto-delete' });
    for (const incoming of topology.bindingsTo('exchange', binding.source)) remaining.add(incoming);
  }
}

export function removeExchange(core: Core, name: string): void {
  const topology = core.editTopology();
  const { definition, bindings } = topology.exchanges.get(name)!;
  topology.exchanges.delete(name);
  core.emit({ type: 'exchange-deleted', exchange: definition, cause: 'client' });
  removeBindings(core, [...bindings.values(), ...topology.bindingsTo('exchange', name)]);
}

/** Its messages are dropped, never dead-lettered. Delivery tags that consumers hold stay valid, and do nothing. */
export function removeQueue(core: Core, queue: Queue, cause: QueueDeleteCause): void {
  const { id, name, owner } = queue.definition;
  failStalled(core, queue);
  queue.loseAll(core, 'queue-deleted');
  for (const channelId of queue.channelIds(core)) {
    const channel = core.channels.edit(channelId)!;
    cancelConsumers(core, channel, queue, 'queue-deleted');
    const deliveries = queue.unacked > 0 ? channel.liveDeliveries().filter(({ queueId }) => queueId === id) : [];
    revokeDeliveries(channel, deliveries);
    for (const { copy } of deliveries) core.lose(copy, 'queue-deleted', 'unacked');
  }
  if (owner !== null) core.connections.edit(owner)?.exclusiveQueues.delete(id);
  core.queues.delete(id);
  const topology = core.editTopology();
  topology.queueIds.delete(name);
  topology.exchanges.get('')?.forgetRoutes();
  core.emit({ type: 'queue-deleted', queue: queue.definition, cause });
  removeBindings(core, topology.bindingsTo('queue', name));
}
