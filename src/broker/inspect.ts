import type { Channel } from './channels/Channel';
import type { Core } from './Core';
import type { Delivery } from './events';
import type { Copy } from './message';
import type { Consumer } from './queues/Consumer';
import type { Queue } from './queues/Queue';
import type { Exchange } from './topology/Exchange';
import type { ChannelView, ConnectionView, ConsumerView, ExchangeView, NodeView, QueueView } from './views';

export function exchangeView({ definition, policies, alternate, bindings }: Exchange): ExchangeView {
  return { ...definition, ...policies, alternate, bindings };
}

export function queueView(queue: Queue): QueueView {
  const { definition, policies } = queue;
  // Charts read every queue many times a second, and naming the fields is many times quicker than spreading them.
  return {
    id: definition.id,
    name: definition.name,
    type: definition.type,
    durable: definition.durable,
    autoDelete: definition.autoDelete,
    owner: definition.owner,
    arguments: definition.arguments,
    members: definition.members,
    policy: policies.policy,
    operatorPolicy: policies.operatorPolicy,
    settings: queue.settings,
    ready: queue.ready.length,
    unacked: queue.unacked,
    held: queue.heldCount(),
    leader: queue.leader,
  };
}

export function browse(queue: Queue, limit: number, offset: number): Copy[] {
  // A story reads a whole backlog, and emptying a clone is faster than iterating.
  const rest = queue.ready.clone();
  for (let skipped = 0; skipped < offset && rest.length > 0; skipped++) rest.shift();
  const copies = Array<Copy>(Math.min(limit, rest.length));
  for (let index = 0; index < copies.length; index++) copies[index] = rest.shift()!;
  return copies;
}

/** Those in the hands of open channels, and those whose answer is waiting for a leader. */
export function unackedOf(core: Core, queue: Queue): Delivery[] {
  if (queue.unacked === 0) return [];
  const deliveries = Array.from(queue.channelIds(core)).flatMap((id) => core.channels.read(id)?.liveDeliveries() ?? []);
  const answered = Array.from(queue.stalled).flatMap((stalled) => ('deliveries' in stalled ? stalled.deliveries : []));
  return deliveries.filter(({ queueId }) => queueId === queue.definition.id).concat(answered);
}

export function stalledAt(core: Core, queue: Queue): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stalled of queue.stalled) {
    const { node } = core.channels.read(stalled.channel)!;
    if ('command' in stalled) counts.set(node, (counts.get(node) ?? 0) + 1);
  }
  return counts;
}

export function consumerViews(core: Core, queue: Queue): ConsumerView[] {
  return Array.from(queue.consumers.all.values()).flatMap((consumer) => {
    const { channel, tag, autoAck, prefetch, priority, unacked } = consumer;
    if (tag === null || consumer.status === 'cancelled') return [];
    return { channel, consumerTag: tag, autoAck, prefetch, priority, unacked, state: consumerState(core, consumer) };
  });
}

export function nodeViews({ cluster }: Core): NodeView[] {
  return cluster.all().map(({ name, state, side, memoryAlarm }) => {
    return { name, state, side, memoryAlarm, hasMajority: cluster.hasMajority(name) };
  });
}

export function connectionViews(core: Core): ConnectionView[] {
  return core.connections.readAll().map(({ id, name, node, blocked, channels }) => {
    const views = Array.from(channels.values(), (channel) => channelView(core, core.channels.read(channel)!));
    return { id, name, node, blocked, channels: views };
  });
}

function consumerState(core: Core, { status, standby, credit, channel }: Consumer): ConsumerView['state'] {
  if (status === 'cut-off') return 'cut-off';
  if (standby || status === 'yielding') return 'standby';
  return credit === 0 || core.channels.read(channel)?.sharedIsFull() ? 'full' : 'ready';
}

function channelView(core: Core, channel: Channel): ChannelView {
  return {
    id: channel.id,
    number: channel.number,
    confirms: channel.confirms,
    unacked: channel.unacked.size,
    oldestUnacked: channel.unacked.oldest() ?? null,
    unconfirmed: channel.unconfirmed.size,
    consumers: Array.from(channel.consumers, ([consumerTag, id]) => {
      return { consumerTag, queue: core.queues.read(id)!.definition.name };
    }),
    waiting: channel.wait?.reason ?? (channel.firstPublishes > 0 ? 'no-leader' : null),
  };
}
