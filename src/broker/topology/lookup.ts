import type { Channel } from '../channels/Channel';
import type { Core } from '../Core';
import { refuse, resource } from '../errors';
import type { Queue } from '../queues/Queue';
import type { Exchange } from './Exchange';
import { expandQueueName } from './names';

export function requireExchange(core: Core, name: string): Exchange {
  return core.topology.exchanges.get(name) ?? refuse('NOT_FOUND', `no ${resource('exchange', name)}`);
}

export function requireQueue(core: Core, name: string): Queue {
  return core.editQueue(name) ?? refuse('NOT_FOUND', `no ${resource('queue', name)}`);
}

/** The queue that a method names, if the channel's connection may use it. */
export function accessQueue(core: Core, channel: Channel, name: string): Queue {
  const queue = requireQueue(core, expandQueueName(channel, name));
  assertAccess(queue, channel);
  return queue;
}

export function assertAccess(queue: Queue, channel: Channel): void {
  if (queue.definition.owner !== null) assertOwner(queue, channel.connection);
}

export function assertOwner({ definition }: Queue, owner: number | null): void {
  if (definition.owner === owner) return;
  refuse(
    'RESOURCE_LOCKED',
    `cannot obtain exclusive access to locked ${resource('queue', definition.name)}. It could be originally declared ` +
      'on another connection or the exclusive property value does not match that of the original declaration.',
  );
}
