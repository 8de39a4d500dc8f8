import type { Delivery } from '../../broker/events';
import type { ActionOf } from '../../scenario/schema/script';
import { forwarded } from '../clients/rules';
import type { ActionResult } from '../events';
import type { World } from '../World';
import { onChannel, onPublisher, resultOf } from './scriptChannels';

/** Takes all the messages before answering any, or one that is put back would be taken again. */
function fetch(world: World, queue: string, limit: number, answer: (delivery: Delivery) => boolean): ActionResult {
  return onChannel(world, undefined, (channel) => {
    const taken: Delivery[] = [];
    while (taken.length < limit) {
      const reply = world.broker.get(channel, queue);
      if (reply.status === 'waiting') world.broker.closeChannel(channel);
      if (reply.status !== 'ok') return resultOf(reply);
      if (!reply.value) break;
      taken.push(reply.value);
    }
    return { count: taken.filter(answer).length };
  });
}

export function get(world: World, { queue, count, do: answer }: ActionOf<'get'>['get']): ActionResult {
  return fetch(world, queue, count, ({ channel, deliveryTag }) => {
    if (answer === 'ack') world.broker.ack(channel, deliveryTag);
    else world.broker.nack(channel, deliveryTag, answer === 'requeue');
    return true;
  });
}

/** Publishes each dead letter to the queue where it last died. Any other message, or one whose queue is gone or down, stays. */
export function replayDeadLetters(world: World, queue: string): ActionResult {
  const { broker } = world;
  return fetch(world, queue, broker.queue(queue)?.ready ?? 1, ({ copy, channel, deliveryTag }) => {
    const home = copy.message.deaths[0]?.queue;
    if (home === undefined || !broker.queue(home)?.leader) return false;
    const message = broker.nextMessageId;
    const { refusal } = onPublisher(world, undefined, (publisher) => {
      world.emit({ type: 'derived', message, parent: copy.message.id, how: 'replay' });
      broker.publish(publisher, forwarded(copy, '', home));
      return {};
    });
    if (refusal || world.ledger.fates.of(message).includes('refused')) return false;
    broker.ack(channel, deliveryTag);
    return true;
  });
}
