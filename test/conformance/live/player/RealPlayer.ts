import type { Message } from 'amqplib';
import {
  channelOf,
  type ChannelStep,
  type FaultStep,
  type JsonTable,
  type Observation,
  type SeenMessage,
  type Step,
} from '../../caseFormat';
import type { RealBroker } from '../rabbit/RealBroker';
import { Barrier, BARRIER, type Forecast, type Settling } from './Barrier';
import { callMethod, type Receiver } from './callMethod';
import { Clients, refusalIn } from './Clients';
import { Translation } from './Translation';
import { seenMessage } from './wireValues';

export interface Pace extends Settling {
  /** Stretches waits and deadlines alike, leaving more real time for the steps between them. */
  readonly slowdown: number;
  /** A method that takes longer is seen as `waiting`. */
  readonly answerMs: number;
  readonly sleep: (ms: number) => Promise<unknown>;
  readonly causeFault?: (step: FaultStep) => Promise<void>;
}

/** Steps after which nothing goes on in the background, unless they fail. */
const QUIET_STEP = /^(exchange\..*|queue\.(declare|bind|unbind)|.*\.open)$/;

/** Plays a case's steps on a real broker, and reports what its clients saw. */
export class RealPlayer implements Receiver {
  /** How far the steps of one instant have run on in real time. */
  longestLagMs = 0;
  private readonly clients: Clients;
  private readonly barrier: Barrier;
  private readonly translation: Translation;
  private readonly sentHeaders = new Map<string, JsonTable | undefined>();
  private readonly consumingChannels = new Set<string>();
  private readonly waitingChannels = new Set<string>();
  /** What has arrived unasked since the last step. */
  private arrived: Observation = {};
  private arrivalCount = 0;
  /** The real time that the case's clock stands for. Waits are counted from here, so that delays do not add up. */
  private clockMs = performance.now();

  constructor(
    private readonly broker: RealBroker,
    private readonly vhost: string,
    private readonly pace: Pace,
  ) {
    this.clients = new Clients(broker, vhost);
    this.barrier = new Barrier(this.clients, pace);
    this.translation = new Translation(vhost, pace.slowdown);
  }

  async play(caseStep: Step, forecast?: Forecast): Promise<Observation> {
    const step = this.translation.toReal(caseStep);
    const name = channelOf(step);
    const own = await this.perform(step, forecast !== undefined);
    if (!own.error) this.barrier.note(step, own.queue);
    if (own.queue) this.translation.addGeneratedName(own.queue);
    if (forecast) await this.barrier.follow(forecast, name, () => this.arrivalCount);
    else if (own.error || !QUIET_STEP.test(step.op)) await this.settle(name);
    // An acknowledgement has no answer, so its refusal arrives while the step settles.
    const error = own.waiting || own.error ? undefined : this.takeRefusal(name);
    const saw = { ...(error ? { error } : own), ...this.takeArrivals() };
    this.longestLagMs = Math.max(this.longestLagMs, performance.now() - this.clockMs);
    return this.translation.toCase(saw);
  }

  close(): Promise<void> {
    return this.clients.closeAll();
  }

  readonly describe = (message: Message): SeenMessage =>
    seenMessage(message, this.sentHeaders.get(message.content.toString()));

  readonly receive = (consumer: string, message: Message | null): void => {
    this.arrivalCount++;
    if (message) ((this.arrived.deliveries ??= {})[consumer] ??= []).push(this.describe(message));
    else this.arrived.cancelled = [...(this.arrived.cancelled ?? []), consumer].sort();
  };

  private async perform(step: Step, hasty: boolean): Promise<Observation> {
    switch (step.op) {
      case 'wait':
        this.clockMs += step.ms;
        await this.pace.sleep(this.clockMs - performance.now());
        return {};
      case 'connection.open':
        return this.connect(step.conn, step.node);
      case 'connection.close':
        await this.clients.connections.get(step.conn)?.close();
        return {};
      case 'channel.open':
        await this.clients.open(step.ch, step.conn ?? 'main');
        return {};
      case 'policy.set':
      case 'policy.clear':
        return this.changePolicy(step);
      case 'drain':
        return this.drain(step.queues, hasty);
      case 'node.stop':
      case 'node.crash':
      case 'node.start':
        await this.pace.causeFault!(step);
        this.clockMs = performance.now();
        return {};
      default:
        return this.callOrLeaveWaiting(step);
    }
  }

  private async connect(name: string, node: string | undefined): Promise<Observation> {
    try {
      await this.clients.connect(name, node);
      return {};
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') return { unreachable: true };
      throw error;
    }
  }

  private async callOrLeaveWaiting(step: ChannelStep): Promise<Observation> {
    const name = channelOf(step);
    const call = this.call(name, step);
    let timer: ReturnType<typeof setTimeout>;
    const timeout = new Promise<undefined>(
      (resolve) => (timer = setTimeout(() => resolve(undefined), this.pace.answerMs)),
    );
    const saw = await Promise.race([call, timeout]).finally(() => clearTimeout(timer));
    if (saw) return saw;
    this.waitingChannels.add(name);
    call
      .then((answer) => ((this.arrived.answers ??= {})[name] ??= []).push(answer))
      // A connection that ends is reported as such.
      .catch(() => {})
      .finally(() => this.waitingChannels.delete(name));
    return { waiting: true };
  }

  private async call(name: string, step: ChannelStep): Promise<Observation> {
    if (name === 'main') await this.clients.openIfClosed(name, 'main');
    const open = this.clients.channels.get(name);
    if (!open) return { error: { code: 504, text: 'The channel had already closed' } };
    if (step.op === 'consume') this.consumingChannels.add(name);
    if (step.op === 'publish') this.sentHeaders.set(step.body, step.headers);
    try {
      return await callMethod(open.channel, step, this);
    } catch (failure) {
      const error = this.takeRefusal(name, open.connection);
      if (error) return { error };
      throw failure;
    }
  }

  private takeRefusal(channel: string, connection?: string): Observation['error'] {
    const { refusedChannels, endedConnections } = this.clients;
    const refusal = refusedChannels.get(channel) ?? endedConnections.get(connection!);
    if (!refusal || refusal.code === 320) return undefined;
    if (!refusedChannels.delete(channel)) endedConnections.delete(connection!);
    return refusal;
  }

  private takeArrivals(): Observation {
    const { arrived, clients } = this;
    clients.endedConnections.delete(BARRIER);
    if (clients.endedConnections.size > 0) arrived.closed = Object.fromEntries(clients.endedConnections);
    clients.endedConnections.clear();
    this.arrived = {};
    this.arrivalCount = 0;
    return arrived;
  }

  private settle(channel: string): Promise<void> {
    const channels = [...new Set([channel, ...this.consumingChannels])];
    return this.barrier.settle(
      channels.filter((name) => !this.waitingChannels.has(name)),
      () => this.arrivalCount,
    );
  }

  private async changePolicy(step: Step & { op: 'policy.set' | 'policy.clear' }): Promise<Observation> {
    const path = `${step.operator ? 'operator-policies' : 'policies'}/${this.vhost}/${encodeURIComponent(step.name)}`;
    const { status, body } = await (step.op === 'policy.set'
      ? this.broker.request('PUT', path, { ...step, 'apply-to': step.applyTo })
      : this.broker.request('DELETE', path));
    return status < 300 ? {} : { error: { code: status, name: body && (JSON.parse(body) as { error: string }).error } };
  }

  private async drain(names: readonly string[], hasty: boolean): Promise<Observation> {
    const queues: [string, SeenMessage[] | null][] = [];
    for (const name of names) queues.push([name, await this.empty(name, hasty)]);
    return { queues: Object.fromEntries(queues) };
  }

  private async empty(queue: string, hasty: boolean): Promise<SeenMessage[] | null> {
    const channel = await this.clients.openIfClosed('drain', 'main');
    const messages: SeenMessage[] = [];
    try {
      for (let message; (message = await channel.get(queue, { noAck: true }));) {
        const { tag: _tag, ...seen } = this.describe(message);
        messages.push(seen);
        // Taking a message can uncover an expired one, which must have arrived wherever it goes before the next.
        if (!hasty) await this.settle('drain');
      }
      return messages;
    } catch (error) {
      if (refusalIn(error as Error)) return null;
      throw error;
    }
  }
}
