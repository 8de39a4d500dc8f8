import type { Broker } from '../../broker/Broker';
import type { Copy } from '../../broker/message';
import type { Client } from '../../simulation/clients/Client';
import type { ConsumerClient } from '../../simulation/clients/ConsumerClient';
import type { ProducerClient } from '../../simulation/clients/ProducerClient';
import { adviceFor } from '../../simulation/design/advice';
import type { World } from '../../simulation/World';
import type { ConsumerView, MessageView, ProducerView, QueueView } from '../frame';

const SHOWN_IN_QUEUE = 24;
const SHOWN_IN_HAND = 8;

export function messageView({ id, message, enqueuedMs, expiresMs, redelivered }: Copy): MessageView {
  return { message: message.id, copy: id, routingKey: message.routingKey, enqueuedMs, expiresMs, redelivered };
}

export function queueView(broker: Broker, name: string): QueueView | null {
  const queue = broker.queue(name);
  if (!queue) return null;
  const head = queue.ready > 0 ? broker.browse(name, SHOWN_IN_QUEUE).map(messageView) : [];
  const node = queue.type === 'classic' ? queue.members[0]! : queue.leader;
  return { ready: queue.ready, unacked: queue.unacked, head, available: queue.leader !== null, node };
}

function problemOf({ error }: Client): string | undefined {
  return error ? `${error.text}. ${adviceFor(error)}` : undefined;
}

export function producerView(world: World, producer: ProducerClient): ProducerView {
  return { state: producerState(world, producer), published: producer.sent, problem: problemOf(producer) };
}

function producerState(world: World, producer: ProducerClient): ProducerView['state'] {
  if (producer.isBlocked(world)) return 'blocked';
  if (producer.isDone) return 'done';
  if (producer.paused) return 'paused';
  return producer.isCutOff ? 'disconnected' : 'sending';
}

export function consumerView(world: World, all: readonly ConsumerClient[]): ConsumerView {
  const instances = all.filter(({ retired }) => !retired);
  const holding: ConsumerView['holding'][number][] = [];
  for (const { inbox } of instances) {
    for (let place = 0; place < inbox.length && holding.length < SHOWN_IN_HAND; place++) {
      const { id, message } = inbox.at(place)!.copy;
      holding.push({ message: message.id, copy: id, routingKey: message.routingKey });
    }
  }
  return {
    instances: instances.length,
    state: consumerState(world, instances),
    unacked: instances.reduce((sum, { unacked }) => sum + unacked, 0),
    acked: all.reduce((sum, { acked }) => sum + acked, 0),
    holding,
    problem: instances.map(problemOf).find(Boolean),
  };
}

function consumerState({ broker }: World, instances: readonly ConsumerClient[]): ConsumerView['state'] {
  const [first] = instances;
  if (!first || first.paused) return 'paused';
  if (instances.every(({ isCutOff }) => isCutOff)) return 'disconnected';
  if (instances.some(({ inbox }) => inbox.length > 0)) return 'busy';
  if (instances.every(({ channel, subscribed }) => channel !== null && subscribed.size === 0)) return 'cancelled';
  const queues = [...first.subscribed.keys()];
  const contested = queues.every((queue) => broker.queue(queue)?.settings.singleActiveConsumer?.value);
  if (queues.length === 0 || !contested) return 'idle';
  const channels = new Set(instances.map(({ channel }) => channel));
  const active = (queue: string): boolean =>
    broker.consumersOf(queue).some(({ channel, state }) => channels.has(channel) && state !== 'standby');
  return queues.some(active) ? 'idle' : 'standby';
}
