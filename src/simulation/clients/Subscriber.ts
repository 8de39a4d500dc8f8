import { resource, type AmqpError } from '../../broker/errors';
import { EMPTY_TABLE } from '../../broker/fieldValue';
import type { Consumer } from '../../scenario/schema/consumer';
import { brokerBinding, queueDeclaration } from '../design/declarations';
import type { World } from '../World';
import { Client, type Notice } from './Client';
import { usesAutoAck } from './exceptions';

/** How often Spring's container tries again when its queues are missing. */
const SPRING_RETRIES = 3;
const NOT_FOUND = 404;

/** The half of a consumer that connects, subscribes and reconnects. */
export abstract class Subscriber extends Client {
  /** Scaled away. It may be brought back. */
  retired = false;
  /** Its consumer tag on each queue that it is subscribed to. */
  subscribed = new Map<string, string>();
  protected subscribeMs: number;
  private hasConnected = false;
  /** Tries in a row that have ended at a missing queue. */
  private misses = 0;
  private givenUp: readonly string[] = [];

  constructor(
    id: number,
    readonly settings: Consumer,
    instance: number,
  ) {
    super(id, { kind: 'consumer', name: settings.name, instance }, settings);
    this.subscribeMs = settings.queues.length > 0 ? settings.start : Infinity;
  }

  abstract plan(world: World): void;

  protected abstract dropPrefetched(): void;

  connectsAtMs(): number {
    return this.subscribeMs;
  }

  notice(world: World, event: Notice): void {
    if (event.type === 'channel-closed') {
      this.loseChannel(world, event);
      this.subscribed.clear();
      this.dropPrefetched();
      this.retryLater(world);
      if (this.settings.spring) this.countMiss(world, event.error);
    } else if (event.type === 'consumer-cancelled') {
      this.subscribed.delete(event.queue);
      this.forgetMisses();
      // Client libraries leave it at that, but Spring's container restarts its consumer.
      if (this.settings.spring) this.retryLater(world);
    }
    this.plan(world);
  }

  /** Pausing cancels its subscriptions; it still finishes what it has been given. */
  setPaused(world: World, paused: boolean): void {
    this.paused = paused;
    if (paused) this.unsubscribe(world);
    this.start(world);
  }

  /** An instance that is scaled away closes its channel, which requeues what it has not acked. */
  setRetired(world: World, retired: boolean): void {
    this.retired = retired;
    if (retired && this.channel !== null) {
      if (this.settings.connection === undefined) world.broker.closeConnection(this.connection!);
      else world.broker.closeChannel(this.channel);
    }
    this.start(world);
  }

  start(world: World): void {
    this.forgetMisses();
    const wanted = !this.paused && !this.retired && this.settings.queues.length > 0;
    this.subscribeMs = wanted ? Math.max(world.timeMs, this.settings.start) : Infinity;
    this.plan(world);
  }

  protected subscribe(world: World): void {
    const { settings } = this;
    this.subscribeMs = Infinity;
    if (settings.queues.every((queue) => this.givenUp.includes(queue))) {
      return world.emit({ type: 'client-changed', client: this.ref, change: 'gave-up' });
    }
    if (this.channel === null && !this.connect(world, false)) return this.retryLater(world);
    const channel = this.channel!;
    const noAck = usesAutoAck(settings);
    const table = settings.priority === 0 ? EMPTY_TABLE : new Map([['x-priority', settings.priority]]);
    this.error = null;
    if (!noAck) world.broker.qos(channel, settings.prefetch);
    for (const [place, queue] of settings.queues.entries()) {
      if (this.subscribed.has(queue) || this.givenUp.includes(queue)) continue;
      if (this.hasConnected) this.redeclare(world, channel, queue);
      if (this.channel === null) break;
      const consumerTag = `${settings.name.slice(0, 40)}-${this.ref.instance}-${place + 1}`;
      this.subscribed.set(queue, consumerTag);
      world.broker.consume(channel, { queue, consumerTag, noAck, exclusive: settings.exclusive, arguments: table });
    }
    this.hasConnected = true;
  }

  private unsubscribe(world: World): void {
    for (const consumerTag of this.subscribed.values()) world.broker.cancel(this.channel!, consumerTag);
    this.subscribed.clear();
  }

  private retryLater(world: World): void {
    const { reconnect } = this.settings;
    this.subscribeMs = reconnect === false || this.paused || this.retired ? Infinity : world.timeMs + reconnect;
  }

  /** Once its retries are used up, a Spring listener goes on without the missing queues, or stops if that is all. */
  private countMiss(world: World, error: AmqpError | null): void {
    const isNamed = (queue: string): boolean =>
      error?.code === NOT_FOUND && error.text.includes(resource('queue', queue));
    const missing = this.settings.queues.find(isNamed);
    if (missing === undefined) return this.forgetMisses();
    if (++this.misses <= SPRING_RETRIES || this.subscribeMs === Infinity) return;
    this.givenUp = [...this.givenUp, missing];
    this.subscribeMs = world.timeMs;
  }

  private forgetMisses(): void {
    this.misses = 0;
    this.givenUp = [];
  }

  /** A queue that went with its consumer is declared again by that consumer, as is any queue of a Spring listener. */
  private redeclare(world: World, channel: number, name: string): void {
    if (world.broker.queue(name)) return;
    const queue = world.design.queues.find((candidate) => candidate.name === name);
    if (!queue || !(queue.exclusive || queue.auto_delete || this.settings.spring)) return;
    world.broker.declareQueue(channel, queueDeclaration(queue));
    for (const binding of world.design.bindings) {
      const leadsHere = binding.destination === name && binding.destination_type === 'queue';
      if (leadsHere && this.channel !== null) world.broker.bind(channel, brokerBinding(binding));
    }
  }
}
