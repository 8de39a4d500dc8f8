import { stallSettlement } from '../cluster/stalled';
import type { Core } from '../Core';
import { refuse } from '../errors';
import type { Delivery } from '../events';
import type { Channel } from './Channel';
import type { Settlement } from './commands';
import { resumeSuspended } from './consuming';

export function settle(core: Core, channel: Channel, tag: number, multiple: boolean, settlement: Settlement): null {
  let deliveries =
    takeDeliveries(channel, tag, multiple) ?? refuse('PRECONDITION_FAILED', `unknown delivery tag ${tag}`);
  if (channel.sharedPrefetch > 0) {
    const consumed = deliveries.filter(({ consumerTag }) => consumerTag !== null).length;
    channel.sharedUsed = Math.max(0, channel.sharedUsed - consumed);
  }
  if (channel.revoked.size > 0) deliveries = withoutRevoked(core, channel, deliveries);
  if (deliveries.length === 1) settleAtQueue(core, channel, deliveries, settlement);
  else for (const group of byConsumer(deliveries)) settleAtQueue(core, channel, group, settlement);
  resumeSuspended(core, channel);
  return null;
}

function takeDeliveries(channel: Channel, tag: number, multiple: boolean): Delivery[] | undefined {
  if (multiple) return channel.unacked.takeUpTo(tag);
  const delivery = channel.unacked.take(tag);
  return delivery && [delivery];
}

function withoutRevoked(core: Core, channel: Channel, deliveries: readonly Delivery[]): Delivery[] {
  return deliveries.filter(({ deliveryTag, copy }) => {
    const revoked = channel.revoked.delete(deliveryTag);
    if (revoked) core.emit({ type: 'ack-ignored', channel: channel.id, copy });
    return !revoked;
  });
}

function settleAtQueue(core: Core, channel: Channel, deliveries: readonly Delivery[], settlement: Settlement): void {
  const queue = core.queues.edit(deliveries[0]!.queueId)!;
  if (core.serves(queue, channel.node)) queue.settle(core, deliveries, settlement);
  else stallSettlement(queue, channel, deliveries, settlement);
}

/** In the order that a channel passes them on: by queue name, then each `basic.get`, then by consumer tag. */
function byConsumer(deliveries: readonly Delivery[]): Delivery[][] {
  const groups: Delivery[][] = [];
  for (const delivery of deliveries.toSorted(compareHolders)) {
    const group = groups.at(-1);
    if (group && delivery.consumerTag !== null && compareHolders(group[0]!, delivery) === 0) group.push(delivery);
    else groups.push([delivery]);
  }
  return groups;
}

function compareHolders(a: Delivery, b: Delivery): number {
  return compareText(a.copy.queue, b.copy.queue) || compareText(a.consumerTag ?? '', b.consumerTag ?? '');
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
