import { awaitQueue } from '../cluster/waits';
import type { Core } from '../Core';
import { refuse, refuseIf } from '../errors';
import type { Delivery } from '../events';
import { EMPTY_TABLE } from '../fieldValue';
import { consumerArgumentsError } from '../queues/arguments';
import { consumerKey } from '../queues/Consumer';
import { accessQueue } from '../topology/lookup';
import { expandQueueName } from '../topology/names';
import { removeQueue } from '../topology/removal';
import type { Channel } from './Channel';
import type { Subscription } from './commands';

export function consume(core: Core, channel: Channel, subscription: Subscription): null {
  const { consumerTag } = subscription;
  const name = expandQueueName(channel, subscription.queue);
  if (channel.consumers.has(consumerTag)) refuse('NOT_ALLOWED', `attempt to reuse consumer tag '${consumerTag}'`);
  const queue = accessQueue(core, channel, name);
  refuseIf(consumerArgumentsError(name, queue.definition.type, subscription.arguments ?? EMPTY_TABLE));
  awaitQueue(core, channel, queue, 'consume');
  queue.subscribe(core, channel, subscription);
  channel.consumers.set(consumerTag, queue.definition.id);
  return null;
}

/** Cancelling requeues nothing. */
export function cancel(core: Core, channel: Channel, consumerTag: string): null {
  const queue = core.queues.edit(channel.consumers.get(consumerTag) ?? 0);
  if (!queue) return null;
  channel.consumers.delete(consumerTag);
  const consumer = queue.consumers.all.get(consumerKey(channel.id, consumerTag))!;
  if (consumer.served) channel.linkedQueues.add(queue.definition.id);
  queue.cancel(core, consumer);
  if (queue.shouldAutoDelete()) removeQueue(core, queue, 'auto-delete');
  return null;
}

export function get(core: Core, channel: Channel, name: string, noAck: boolean): Delivery | null {
  const queue = accessQueue(core, channel, name);
  awaitQueue(core, channel, queue, 'get');
  return queue.get(core, channel, noAck);
}

/** Setting a prefetch for each consumer also lifts the shared one. */
export function qos(core: Core, channel: Channel, prefetch: number, global: boolean): null {
  if (!global) channel.prefetch = prefetch;
  if (channel.sharedPrefetch === 0) channel.sharedUsed = channel.unacked.size;
  channel.sharedPrefetch = global ? prefetch : 0;
  resumeSuspended(core, channel);
  return null;
}

export function resumeSuspended(core: Core, channel: Channel): void {
  if (channel.suspendedQueues.size === 0 || channel.sharedIsFull()) return;
  const ids = Array.from(channel.suspendedQueues);
  channel.suspendedQueues.clear();
  for (const id of ids) core.queues.edit(id)?.resume(core, channel.id);
}
