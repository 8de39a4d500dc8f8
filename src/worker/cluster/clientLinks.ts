import type { AmqpError } from '../../broker/errors';
import type { CloseCause } from '../../broker/events';
import type { ChannelView } from '../../broker/views';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import { connectionName, type Client, type Closing } from '../../simulation/clients/Client';
import { ConsumerClient } from '../../simulation/clients/ConsumerClient';
import { usesAutoAck } from '../../simulation/clients/exceptions';
import { adviceFor } from '../../simulation/design/advice';
import type { World } from '../../simulation/World';
import { WAIT_WORDS } from '../log/describeEvent';

/** One instance of a client, and its channel. */
export interface ClientLink {
  readonly client: NodeId;
  readonly instance: number;
  /** Null while it has no channel. */
  readonly channel: number | null;
  readonly facts: readonly string[];
  /** What keeps it from working, if anything does. */
  readonly hindrance: string | null;
  /** RabbitMQ cancelled a subscription, and the client will not renew it by itself. */
  readonly cancelled: boolean;
  /** Without a channel: when it will try for one, if it will. */
  readonly connectsAtMs: number | null;
  readonly closing: { readonly timeMs: number; readonly error: AmqpError | null; readonly why: string } | null;
}

export interface ClientConnection {
  readonly name: string;
  /** Null while it is closed. */
  readonly node: string | null;
  readonly blocked: boolean;
  readonly links: ClientLink[];
}

const WHY_CLOSED: Record<Exclude<CloseCause, 'error'>, string> = {
  client: 'The client closed its channel.',
  'consumer-timeout': 'A delivery stayed unacked for too long, so RabbitMQ closed the channel and requeued it.',
  dropped: 'The connection ended without a word. Whatever was unacked on it was requeued.',
  'node-stopped': 'Its node was stopped, and said so before closing the connection.',
  'node-crashed': 'Its node crashed: the client saw a TCP reset, and no AMQP error.',
};

function whyClosed({ cause, error }: Closing): string {
  if (cause !== 'error') return WHY_CLOSED[cause];
  return `The error closed ${error!.code < 500 ? 'only this channel' : 'the whole connection'}. ${adviceFor(error!)}`;
}

function factsOf(client: Client, { confirms, unconfirmed, unacked }: ChannelView): string[] {
  if (!(client instanceof ConsumerClient)) {
    return confirms ? ['confirms', `${unconfirmed.toLocaleString('en')} unconfirmed`] : ['no confirms'];
  }
  if (usesAutoAck(client.settings)) return ['auto ack'];
  return [`prefetch ${client.settings.prefetch || '∞'}`, `${unacked.toLocaleString('en')} unacked`];
}

function cancelledQueues(client: Client): string[] {
  if (!(client instanceof ConsumerClient) || client.paused || client.channel === null) return [];
  return client.settings.queues.filter((queue) => !client.subscribed.has(queue));
}

function hindranceOf(client: Client, { waiting }: ChannelView): string | null {
  if (waiting) return `Waits for ${WAIT_WORDS[waiting]}.`;
  const queues = cancelledQueues(client);
  return queues.length > 0 ? `RabbitMQ cancelled its subscription to ${queues.join(', ')}.` : null;
}

function linkOf(world: World, client: Client, channel: ChannelView | undefined): ClientLink {
  const { ref, closing } = client;
  const connectsAtMs = client.connectsAtMs(world);
  return {
    client: nodeId(client instanceof ConsumerClient ? 'consumer' : 'producer', ref.name),
    instance: ref.instance,
    channel: channel?.number ?? null,
    facts: channel ? factsOf(client, channel) : [],
    hindrance: channel ? hindranceOf(client, channel) : null,
    cancelled: cancelledQueues(client).length > 0 && connectsAtMs === Infinity,
    connectsAtMs: channel || connectsAtMs === Infinity ? null : connectsAtMs,
    closing: closing && { timeMs: closing.timeMs, error: closing.error, why: whyClosed(closing) },
  };
}

/** The connections of the design's clients, open or not, in an order that failures do not change. */
export function clientLinks(world: World): ClientConnection[] {
  const open = new Map(world.broker.connections().map((connection) => [connection.name, connection]));
  const channels = new Map([...open.values()].flatMap((view) => view.channels.map((channel) => [channel.id, channel])));
  const connections = new Map<string, ClientConnection>();
  for (const client of world.clients) {
    if (client instanceof ConsumerClient && client.retired) continue;
    const name = connectionName(client.ref, client.address);
    const { node = null, blocked = false } = open.get(name) ?? {};
    const connection = connections.getOrInsert(name, { name, node, blocked, links: [] });
    connection.links.push(linkOf(world, client, channels.get(client.channel ?? 0)));
  }
  return [...connections.values()];
}
