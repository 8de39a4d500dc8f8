import type { Publication } from '../../broker/message';
import type { Producer } from '../../scenario/schema/producer';
import type { RandomStream } from '../RandomStream';
import type { World } from '../World';
import { Client, type Notice } from './Client';
import { MessageMaker } from './MessageMaker';
import { Outbox, RESEND_PAUSE_MS, type Sending } from './Outbox';

const RECONNECT_MS = 1000;
// Keeps a sum of fractions that should be whole from falling into the millisecond before.
const ROUNDING_MS = 1e-6;

export class ProducerClient extends Client {
  /** A message that goes to several exchanges counts once. */
  sent = 0;
  private sentOnSchedule = 0;
  private bursts = 0;
  private sentInBurst = 0;
  /** Infinity once it is done. */
  private burstMs: number;
  private connectMs = 0;
  private outbox: Outbox | null;
  private readonly gapMs: number;

  constructor(
    id: number,
    readonly settings: Producer,
    private random: RandomStream,
    private readonly maker = new MessageMaker(settings),
  ) {
    super(id, { kind: 'producer', name: settings.name, instance: 1 }, settings);
    this.gapMs = settings.every ?? (settings.rate === undefined ? Infinity : 1000 / settings.rate);
    this.outbox = settings.confirms && settings.resend ? new Outbox(settings.resend) : null;
    const hasTargets = settings.exchanges.length + settings.queues.length > 0;
    this.burstMs = hasTargets && settings.count !== 0 ? this.unlessStopped(settings.start) : Infinity;
  }

  clone(): ProducerClient {
    const copy = Object.assign(new ProducerClient(this.id, this.settings, this.random, this.maker), this as object);
    copy.random = this.random.clone();
    copy.outbox = this.outbox?.clone() ?? null;
    return copy;
  }

  get isDone(): boolean {
    return this.burstMs === Infinity && !this.outbox?.isCatchingUp;
  }

  isBlocked(world: World): boolean {
    return world.network.blocked.size > 0 && world.network.blocked.has(this.connection ?? -1);
  }

  act(world: World): void {
    if (this.channel === null && !this.connect(world, this.settings.confirms)) {
      this.connectMs = world.timeMs + RECONNECT_MS;
    } else {
      if (this.outbox) for (const sending of this.outbox.takeDue(world.timeMs)) this.resend(world, sending);
      if (this.channel !== null && this.sendMs(world) <= world.timeMs) this.sendScheduled(world);
    }
    this.plan(world);
  }

  notice(world: World, event: Notice): void {
    if (event.type === 'channel-closed') {
      this.loseChannel(world, event);
      this.connectMs = world.timeMs + (event.cause === 'error' ? 1 : RECONNECT_MS);
      this.outbox?.channelClosed(world.timeMs);
    } else if (event.type === 'confirmed') {
      const sending = this.outbox?.answered(event.message.id, event.ack, world.timeMs);
      if (!sending) return;
      if (event.ack && !sending.isResend) world.ledger.repeats.release(sending.message);
    }
    this.plan(world);
  }

  /** One message beside its schedule, even if it is paused or done. */
  sendOne(world: World): void {
    this.send(world);
    this.plan(world);
  }

  setPaused(world: World, paused: boolean): void {
    this.paused = paused;
    this.plan(world);
  }

  connectsAtMs(world: World): number {
    return Math.max(this.workMs(world), this.connectMs);
  }

  plan(world: World): void {
    const dueMs = this.channel === null ? this.connectsAtMs(world) : this.workMs(world);
    world.agenda.set(this.id, Math.max(dueMs, world.timeMs));
  }

  private workMs(world: World): number {
    const idle = this.paused || this.isBlocked(world);
    return idle ? Infinity : Math.min(this.sendMs(world), this.outbox?.dueMs ?? Infinity);
  }

  private sendMs(world: World): number {
    if (world.timeMs >= (this.settings.stop ?? Infinity)) this.burstMs = Infinity;
    return this.outbox?.isCatchingUp ? Infinity : Math.floor(this.burstMs + ROUNDING_MS);
  }

  private sendScheduled(world: World): void {
    this.send(world);
    if (++this.sentOnSchedule === this.settings.count) this.burstMs = Infinity;
    else if (++this.sentInBurst === this.settings.burst) this.endBurst(world.timeMs);
  }

  private send(world: World): void {
    const { exchanges, queues } = this.settings;
    const publication = this.maker.make(++this.sent, this.random);
    this.error = null;
    for (let index = 0; index < exchanges.length; index++) {
      this.publish(world, index === 0 ? publication : { ...publication, exchange: exchanges[index]! });
    }
    for (let index = 0; index < queues.length; index++) {
      this.publish(world, { ...publication, exchange: '', routingKey: queues[index]! });
    }
  }

  /** Sends that fell due while it could not send are skipped, not made up for. */
  private endBurst(nowMs: number): void {
    const { gapMs, settings } = this;
    this.sentInBurst = 0;
    if (gapMs === Infinity) {
      this.burstMs = Infinity;
    } else if (settings.random) {
      this.burstMs = this.unlessStopped(Math.max(this.burstMs, nowMs) + gapMs * this.random.exponential());
    } else {
      this.bursts = Math.max(this.bursts, Math.floor((nowMs - settings.start) / gapMs)) + 1;
      this.burstMs = this.unlessStopped(settings.start + this.bursts * gapMs);
    }
  }

  private unlessStopped(atMs: number): number {
    return atMs < (this.settings.stop ?? Infinity) ? atMs : Infinity;
  }

  private resend(world: World, sending: Sending): void {
    if (this.channel === null) return this.outbox?.fail(sending, world.timeMs + RESEND_PAUSE_MS);
    world.emit({ type: 'derived', message: world.broker.nextMessageId, parent: sending.message, how: 'resend' });
    this.publish(world, sending.publication, true);
  }

  private publish(world: World, publication: Publication, isResend = false): void {
    // One target's channel error must not keep the message from the producer's other targets.
    if (this.channel === null && !this.connect(world, this.settings.confirms)) return;
    if (this.outbox) {
      const message = world.broker.nextMessageId;
      this.outbox.sent({ publication, message, isResend, sentMs: world.timeMs });
      // Only a first publish that is confirmed in time is sure to have no twin on its way.
      world.ledger.repeats.hold(message);
    }
    world.broker.publish(this.channel!, publication);
  }
}
