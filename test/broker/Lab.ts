import { Broker } from '../../src/broker/Broker';
import type { AmqpError } from '../../src/broker/errors';
import type { BrokerEvent, EventOf } from '../../src/broker/events';
import type { FieldTable, FieldValue } from '../../src/broker/fieldValue';
import type { Copy, Publication } from '../../src/broker/message';
import type { Binding, QueueDeclaration } from '../../src/broker/topology/types';

export type Table = Record<string, FieldValue>;

export const QUORUM: Table = { 'x-queue-type': 'quorum' };

export function table(fields: Table = {}): FieldTable {
  return new Map(Object.entries(fields));
}

export function binding(source: string, destination: string, routingKey = '', fields?: Table): Binding {
  return { source, destination, destinationType: 'queue', routingKey, arguments: table(fields) };
}

/** A copy as a consumer sees it: `m1`, or `m1 again` when redelivered, with any `x-delivery-count` after that. */
export function label({ message, redelivered, deliveryCount }: Copy): string {
  return [message.body, redelivered && 'again', deliveryCount].filter(Boolean).join(' ');
}

/** A broker of nodes `n1`, `n2` and so on, and all that it has reported. */
export class Lab {
  readonly events: BrokerEvent[] = [];
  readonly broker: Broker;

  constructor(nodeCount = 1) {
    const nodes = Array.from({ length: nodeCount }, (_, index) => `n${index + 1}`);
    this.broker = new Broker((event) => this.events.push(event), { nodes });
  }

  client(node = 'n1', confirms = true): Client {
    return new Client(this, this.broker.openConnection('client', node)!, confirms);
  }

  wait(ms: number): void {
    this.broker.advanceTo(this.broker.nowMs + ms);
  }

  takeDown(how: 'stop' | 'crash', ...nodes: string[]): void {
    for (const node of nodes) {
      if (how === 'stop') this.broker.stopNode(node);
      else this.broker.crashNode(node);
    }
  }

  restart(how: 'stop' | 'crash', downMs = 0): void {
    this.takeDown(how, 'n1');
    this.wait(downMs);
    this.broker.startNode('n1');
  }

  ready(queue = 'q'): string[] {
    return this.broker.browse(queue, Infinity).map(label);
  }

  seen<T extends BrokerEvent['type']>(type: T): EventOf<T>[] {
    return this.events.filter((event): event is EventOf<T> => event.type === type);
  }

  losses(): string[] {
    return this.seen('lost').map(({ copy, reason }) => `${copy.message.body} ${reason}`);
  }
}

/** One channel, and what it has heard. Unless told otherwise it uses the durable queue `q`. */
export class Client {
  readonly channel: number;

  constructor(
    private readonly lab: Lab,
    readonly connection: number,
    confirms = true,
  ) {
    this.channel = lab.broker.openChannel(connection, { confirms })!;
  }

  declare(fields: Table = {}, declaration: Partial<QueueDeclaration> = {}): ReturnType<Broker['declareQueue']> {
    return this.lab.broker.declareQueue(this.channel, {
      name: 'q',
      durable: true,
      arguments: table(fields),
      ...declaration,
    });
  }

  publish(body: string, publication: Partial<Publication> = {}): void {
    this.lab.broker.publish(this.channel, { exchange: '', routingKey: 'q', persistent: true, body, ...publication });
  }

  consume(prefetch = 0, fields?: Table, queue = 'q'): ReturnType<Broker['consume']> {
    this.lab.broker.qos(this.channel, prefetch);
    return this.lab.broker.consume(this.channel, { queue, consumerTag: queue, arguments: table(fields) });
  }

  ack(tag: number): void {
    this.lab.broker.ack(this.channel, tag);
  }

  get received(): string[] {
    return this.heard('delivered').map(({ copy }) => label(copy));
  }

  get confirms(): string[] {
    return this.heard('confirmed').map(({ message, ack }) => `${message.body} ${ack ? 'ack' : 'nack'}`);
  }

  /** `open`, or the error or else the cause with which the channel closed. */
  get state(): string {
    const [closed] = this.heard('channel-closed');
    return closed ? (closed.error ? errorLine(closed.error) : closed.cause) : 'open';
  }

  get connected(): boolean {
    return this.lab.broker.connections().some(({ id }) => id === this.connection);
  }

  heard<T extends BrokerEvent['type']>(type: T): EventOf<T>[] {
    return this.lab.seen(type).filter((event: BrokerEvent) => 'channel' in event && event.channel === this.channel);
  }
}

function errorLine({ code, text }: AmqpError): string {
  return `${code} ${text}`;
}
