import { Broker } from '../../../src/broker/Broker';
import type { Reply } from '../../../src/broker/errors';
import type { BrokerEvent, EventSink } from '../../../src/broker/events';
import type { ChannelStep, Observation, SeenMessage, Step } from '../caseFormat';
import { seenAnswer, sendMethod } from './sendMethod';
import { seenMessage, toTable } from './values';

export interface PlayerOptions {
  readonly nodes?: readonly string[];
  readonly onEvent?: EventSink;
}

/** A method or a publish whose answer has not come. */
interface Call {
  readonly step: ChannelStep;
  readonly channel: number;
  readonly message: number | null;
  readonly returned?: Observation['returned'];
}

/** Plays a case's steps on Warren's broker, and reports what its clients saw. It only translates. */
export class Player {
  readonly broker: Broker;
  private readonly connections = new Map<string, number>();
  private readonly channels = new Map<string, number>();
  private calls: Call[] = [];
  private step: Step | undefined;
  private saw: Observation = {};
  private deliveries = new Map<string, SeenMessage[]>();

  constructor({ nodes, onEvent }: PlayerOptions = {}) {
    const sink = (event: BrokerEvent): void => {
      this.hear(event);
      onEvent?.(event);
    };
    this.broker = new Broker(sink, { nodes, plugins: false });
  }

  play(step: Step): Observation {
    this.step = step;
    this.saw = {};
    this.deliveries = new Map();
    this.perform(step);
    this.saw.cancelled?.sort();
    if (this.deliveries.size > 0) this.saw.deliveries = Object.fromEntries(this.deliveries);
    return this.saw;
  }

  isOpen(channel: string): boolean {
    return this.broker.isOpen(this.channels.get(channel) ?? 0);
  }

  private perform(step: Step): void {
    const { broker } = this;
    switch (step.op) {
      case 'connection.open':
        return this.connect(step.conn, step.node);
      case 'connection.close':
        return broker.closeConnection(this.connections.get(step.conn) ?? 0);
      case 'channel.open':
        return void this.channels.set(step.ch, this.openChannel(step.conn ?? 'main'));
      case 'policy.set': {
        const { name, pattern, applyTo, priority, operator = false } = step;
        const definition = toTable(step.definition);
        return this.notePolicy(broker.setPolicy({ name, pattern, applyTo, priority, operator, definition }));
      }
      case 'policy.clear':
        return this.notePolicy(broker.clearPolicy(step.name, step.operator ?? false));
      case 'wait':
        return broker.advanceTo(broker.nowMs + step.ms);
      case 'drain':
        this.saw.queues = Object.fromEntries(step.queues.map((queue) => [queue, this.drain(queue)]));
        return;
      case 'node.stop':
        return broker.stopNode(step.node);
      case 'node.crash':
        return broker.crashNode(step.node);
      case 'node.start':
        return broker.startNode(step.node);
      default:
        return this.send(step);
    }
  }

  private connect(name: string, node?: string): void {
    const id = this.broker.openConnection(name, node);
    if (id === null) this.saw.unreachable = true;
    else this.connections.set(name, id);
  }

  private openChannel(connection: string): number {
    if (connection === 'main' && !this.connections.has(connection)) this.connect(connection);
    return this.broker.openChannel(this.connections.get(connection) ?? 0, { confirms: true }) ?? 0;
  }

  private send(step: ChannelStep): void {
    const name = step.ch ?? 'main';
    if (name === 'main' && !this.isOpen(name)) this.channels.set(name, this.openChannel(name));
    const channel = this.channels.get(name) ?? 0;
    const call = { step, channel, message: step.op === 'publish' ? this.broker.nextMessageId : null };
    this.calls.push(call);
    const reply = sendMethod(this.broker, channel, step);
    const unanswered = this.calls.find((other) => other.step === step);
    if (!unanswered) return;
    if (reply?.status === 'ok') this.answer(unanswered, seenAnswer(step, reply.value));
    else if (reply?.status === 'refused') this.answer(unanswered, { error: reply.error });
    else if (reply || step.op === 'publish') this.saw.waiting = true;
    else this.answer(unanswered, {});
  }

  private notePolicy(reply: Reply): void {
    if (reply.status === 'refused') this.saw.error = reply.error;
    if (reply.status === 'waiting') this.saw.waiting = true;
  }

  private drain(queue: string): SeenMessage[] | null {
    const channel = this.openChannel('main');
    const messages: SeenMessage[] = [];
    for (;;) {
      const reply = this.broker.get(channel, queue, true);
      if (reply.status === 'ok' && reply.value) messages.push(seenMessage(reply.value.copy));
      else {
        this.broker.closeChannel(channel);
        return reply.status === 'ok' ? messages : null;
      }
    }
  }

  private answer(call: Call | undefined, observation: Observation): void {
    if (!call) return;
    this.calls = this.calls.filter((other) => other !== call);
    if (call.step === this.step) Object.assign(this.saw, observation);
    else ((this.saw.answers ??= {})[call.step.ch ?? 'main'] ??= []).push(observation);
  }

  private hear(event: BrokerEvent): void {
    switch (event.type) {
      case 'delivered': {
        const { consumerTag, copy, deliveryTag } = event;
        if (consumerTag === null) return;
        if (!this.deliveries.has(consumerTag)) this.deliveries.set(consumerTag, []);
        return void this.deliveries.get(consumerTag)!.push(seenMessage(copy, deliveryTag));
      }
      case 'consumer-cancelled':
        return void (this.saw.cancelled ??= []).push(event.consumerTag);
      case 'returned': {
        const returned = { code: 312, text: 'NO_ROUTE' };
        this.calls = this.calls.map((call) => (call.message === event.message.id ? { ...call, returned } : call));
        return;
      }
      case 'confirmed': {
        const call = this.calls.find(({ message }) => message === event.message.id);
        return this.answer(call, {
          confirm: event.ack ? 'ack' : 'nack',
          ...(call?.returned && { returned: call.returned }),
        });
      }
      case 'answered': {
        const call = this.calls.find(({ channel, message }) => channel === event.channel && message === null);
        return this.answer(call, call ? seenAnswer(call.step, event.value) : {});
      }
      case 'channel-closed':
        for (const call of this.calls.filter(({ channel }) => channel === event.channel)) {
          if (event.cause === 'error') this.answer(call, { error: event.error! });
        }
        return;
      case 'connection-closed':
        return this.noteClosed(event);
      default:
    }
  }

  private noteClosed({ connection, cause, error }: BrokerEvent & { type: 'connection-closed' }): void {
    const [name] = Array.from(this.connections).find(([, id]) => id === connection) ?? [];
    if (name === undefined) return;
    this.connections.delete(name);
    if (cause === 'node-stopped' || cause === 'node-crashed') (this.saw.closed ??= {})[name] = error;
  }
}
