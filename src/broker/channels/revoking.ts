import type { Core } from '../Core';
import type { Delivery, EventOf } from '../events';
import type { Queue } from '../queues/Queue';
import type { Channel } from './Channel';

/** Tells the client that the broker has ended its subscriptions to the queue. */
export function cancelConsumers(
  core: Core,
  channel: Channel,
  queue: Queue,
  cause: EventOf<'consumer-cancelled'>['cause'],
): void {
  for (const { tag } of queue.consumers.onChannel(channel.id)) {
    if (tag === null || channel.consumers.get(tag) !== queue.definition.id) continue;
    channel.consumers.delete(tag);
    core.emit({
      type: 'consumer-cancelled',
      channel: channel.id,
      consumerTag: tag,
      queue: queue.definition.name,
      cause,
    });
  }
}

/** Takes a queue's deliveries out of a channel's hands. The client is not told, and may still settle their tags. */
export function revokeDeliveries(channel: Channel, deliveries: readonly Delivery[]): void {
  for (const { deliveryTag } of deliveries) channel.revoked.add(deliveryTag);
}

/** By queue id, what the channel holds of each queue that it has dealings with. */
export function holdings(channel: Channel): Map<number, Delivery[]> {
  const byQueue = new Map<number, Delivery[]>();
  for (const id of [...channel.consumers.values(), ...channel.linkedQueues]) byQueue.set(id, []);
  for (const delivery of channel.liveDeliveries()) byQueue.getOrInsert(delivery.queueId, []).push(delivery);
  return byQueue;
}
