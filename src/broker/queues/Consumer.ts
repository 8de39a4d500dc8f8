import type { Channel } from '../channels/Channel';
import type { Subscription } from '../channels/commands';
import { integerOf } from '../fieldValue';

/** Whom a delivery goes to: a consumer, or a `basic.get`, which has no tag. */
export interface Recipient {
  readonly key: string;
  readonly channel: number;
  readonly tag: string | null;
  readonly autoAck: boolean;
}

export interface Consumer extends Recipient {
  readonly prefetch: number;
  readonly priority: number;
  /** How many more messages it may be sent. */
  credit: number;
  unacked: number;
  /** Waiting while another is the single active consumer. */
  standby: boolean;
  /** `yielding`: about to make way for a single active consumer of higher priority. */
  status: 'up' | 'yielding' | 'cancelled' | 'cut-off';
  inRotation: boolean;
  /** A classic queue has sent it a message, and so will react to its channel's closing even after a cancel. */
  served: boolean;
  /** In a stream, the offset that it reads next. */
  offset: number;
}

export function consumerKey(channel: number, tag: string): string {
  return `${channel}:${tag}`;
}

export function getter(channel: Channel, noAck: boolean): Recipient {
  return { key: `${channel.id}#${channel.nextTag}`, channel: channel.id, tag: null, autoAck: noAck };
}

/** Prefetch is fixed when a consumer starts. */
export function subscriber(channel: Channel, subscription: Subscription, credit: number): Consumer {
  const { consumerTag: tag, noAck: autoAck = false } = subscription;
  const priority = integerOf(subscription.arguments?.get('x-priority')) ?? 0;
  const recipient = { key: consumerKey(channel.id, tag), channel: channel.id, tag, autoAck };
  return newConsumer(recipient, channel.prefetch, priority, credit);
}

export function newConsumer(recipient: Recipient, prefetch: number, priority: number, credit: number): Consumer {
  const { key, channel, tag, autoAck } = recipient;
  return {
    key,
    channel,
    tag,
    autoAck,
    prefetch,
    priority,
    credit,
    unacked: 0,
    standby: false,
    status: 'up',
    inRotation: false,
    served: false,
    offset: 0,
  };
}

export function copyConsumer(consumer: Consumer): Consumer {
  return Object.assign(newConsumer(consumer, 0, 0, 0), consumer);
}
