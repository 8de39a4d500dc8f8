import type { Broker } from '../broker/Broker';
import type { AmqpError } from '../broker/errors';
import type { Consumer } from '../scenario/schema/consumer';
import type { Scenario } from '../scenario/schema/scenario';
import { Agenda } from './Agenda';
import type { Client } from './clients/Client';
import { ConsumerClient } from './clients/ConsumerClient';
import { Network } from './clients/Network';
import { ProducerClient } from './clients/ProducerClient';
import type { Design } from './declareDesign';
import type { ClientRef, RunEvent } from './events';
import type { MessageIndex } from './history/MessageIndex';
import { MARKS } from './ledger/Fates';
import { Ledger } from './ledger/Ledger';
import { HALT_REASONS, RUN_LIMITS } from './limits';
import { RandomStream } from './RandomStream';
import { perform } from './script/perform';
import { SCRIPT } from './script/scriptChannels';
import type { ScriptStep } from './script/steps';

/** Called from within the broker, so it may only read. */
export type Observer = (event: RunEvent, world: World) => void;

/**
 * The whole state of a run at one moment. It moves in steps: one of the broker's timers, one thing that a client does,
 * or one action. Within a millisecond they go in that order, so an action added at the current moment comes after all
 * that has already happened, just as it will in a replay.
 */
export class World {
  broker: Broker;
  network: Network;
  agenda = new Agenda();
  ledger = new Ledger();
  clients: Client[] = [];
  /** The script's confirm channels, by node. */
  publishers = new Map<string | undefined, number>();
  timeMs = 0;
  /** Counts the steps in which something happened. */
  steps = 0;
  events = 0;
  actionsDone = 0;
  /** The number of the latest event that changed the topology or a queue's availability. */
  topologyEvent = 0;
  autoAckedInHand = 0;
  lastChannelError: AmqpError | null = null;
  halted: string | null = null;
  observer: Observer | null = null;
  index: MessageIndex | null = null;
  private eventsBeforeInstant = 0;

  private constructor(
    readonly design: Scenario,
    public script: readonly ScriptStep[],
    broker: Broker,
    network: Network,
  ) {
    this.broker = broker;
    this.network = network;
  }

  static start(scenario: Scenario, script: readonly ScriptStep[], { broker, connections }: Design): World {
    const world = new World(scenario, script, broker, new Network(scenario.nodes, new Map(connections)));
    broker.sink = world.emit.bind(world);
    // Consumers have the lower ids, so they subscribe before the first publish and make room before the next.
    for (const consumer of scenario.consumers) {
      for (let instance = 1; instance <= Math.max(1, consumer.instances) && !world.halted; instance++) {
        world.addInstance(consumer, instance)?.setRetired(world, consumer.instances === 0);
      }
    }
    for (const producer of scenario.producers) {
      const random = RandomStream.named(scenario.seed, `producer:${producer.name}`);
      world.add(new ProducerClient(world.clients.length, producer, random))?.plan(world);
    }
    return world;
  }

  clone(script = this.script): World {
    const copy = Object.assign(new World(this.design, script, this.broker, this.network), this as object);
    copy.script = script;
    copy.broker = this.broker.clone(copy.emit.bind(copy));
    copy.network = this.network.clone();
    copy.agenda = this.agenda.clone();
    copy.ledger = this.ledger.clone();
    copy.clients = this.clients.map((client) => client.clone());
    copy.publishers = new Map(this.publishers);
    copy.observer = null;
    copy.index = null;
    return copy;
  }

  clientOf(channel: number): ClientRef {
    return this.ownerOf(channel)?.ref ?? SCRIPT;
  }

  instancesOf(name: string): ConsumerClient[] {
    return this.clients.filter(
      (client): client is ConsumerClient => client instanceof ConsumerClient && client.ref.name === name,
    );
  }

  addInstance(consumer: Consumer, instance: number): ConsumerClient | null {
    const random = RandomStream.named(this.design.seed, `consumer:${instance}:${consumer.name}`);
    return this.add(new ConsumerClient(this.clients.length, consumer, instance, random));
  }

  /** When the next step is due; Infinity if nothing more will ever happen. */
  nextMs(): number {
    if (this.halted !== null) return Infinity;
    const actionMs = this.actionsDone < this.script.length ? this.script[this.actionsDone]!.action.at : Infinity;
    return Math.max(this.timeMs, Math.min(this.broker.nextDueMs(), this.agenda.firstDueMs, actionMs));
  }

  isActionNext(): boolean {
    const atMs = this.script[this.actionsDone]?.action.at ?? Infinity;
    return atMs < Math.min(this.broker.nextDueMs(), this.agenda.firstDueMs);
  }

  /** Takes the next step, whose time the caller has from `nextMs`. */
  step(atMs: number): void {
    const eventsBefore = this.events;
    const brokerIsDue = this.broker.nextDueMs() <= atMs;
    if (brokerIsDue || atMs > this.timeMs) this.moveClock(atMs);
    if (!brokerIsDue) {
      if (this.agenda.firstDueMs <= atMs) this.clients[this.agenda.first]!.act(this);
      else this.performNextAction();
    }
    if (this.events > eventsBefore) this.steps++;
    this.checkLimits();
  }

  /** Lets time pass. No step may be due before then. */
  moveClock(toMs: number): void {
    if (toMs > this.timeMs) this.eventsBeforeInstant = this.events;
    this.timeMs = toMs;
    this.broker.advanceTo(toMs);
  }

  emit(event: RunEvent): void {
    this.events++;
    switch (event.type) {
      case 'published':
        this.ledger.counts.published++;
        if (event.sequence !== 0) this.ledger.fates.mark(event.message.id, MARKS.awaited);
        this.index?.touch(event.message.id);
        break;
      case 'routed':
        break;
      case 'enqueued':
        this.ledger.enqueued(event);
        this.index?.touch(event.copy.message.id);
        break;
      case 'delivered':
        this.ledger.delivered(event);
        this.index?.touch(event.copy.message.id);
        if (event.consumerTag !== null) (this.ownerOf(event.channel) as ConsumerClient).receive(this, event);
        break;
      case 'handled':
        if (event.again) this.ledger.fates.mark(event.copy.message.id, MARKS.twice);
        this.index?.touch(event.copy.message.id);
        break;
      case 'acked':
        this.ledger.acked(event);
        this.index?.touch(event.copy.message.id);
        break;
      case 'unroutable':
      case 'refused':
      case 'discarded':
        this.ledger.missed(event, this.timeMs);
        this.index?.touch(event.message.id);
        break;
      default:
        this.ledger.record(event, this.timeMs);
        this.index?.touchEvent(event);
        this.react(event);
    }
    this.observer?.(event, this);
  }

  private react(event: RunEvent): void {
    switch (event.type) {
      case 'channel-closed':
        this.lastChannelError = event.error;
        return this.ownerOf(event.channel)?.notice(this, event);
      case 'confirmed':
      case 'consumer-cancelled':
        return this.ownerOf(event.channel)?.notice(this, event);
      case 'connection-blocked':
        return this.setBlocked(event.connection, true);
      case 'connection-unblocked':
      case 'connection-closed':
        return this.setBlocked(event.connection, false);
      case 'exchange-declared':
      case 'exchange-deleted':
      case 'queue-declared':
      case 'queue-deleted':
      case 'bound':
      case 'unbound':
      case 'policy-set':
      case 'policy-cleared':
      case 'leader-changed':
      case 'node-changed':
      case 'network-changed':
      case 'alarm-changed':
        this.topologyEvent = this.events;
        return;
      case 'halted':
        this.halted = HALT_REASONS.deadLetters;
        return;
      default:
    }
  }

  private setBlocked(connection: number, blocked: boolean): void {
    if (blocked) this.network.blocked.add(connection);
    else if (!this.network.blocked.delete(connection)) return;
    for (const client of this.clients) {
      if (client instanceof ProducerClient && client.connection === connection) client.plan(this);
    }
  }

  private ownerOf(channel: number): Client | undefined {
    const id = this.network.owners.get(channel);
    return id === undefined ? undefined : this.clients[id];
  }

  private add<Added extends Client>(client: Added): Added | null {
    if (this.clients.length === RUN_LIMITS.clients) {
      this.halted = HALT_REASONS.clients;
      return null;
    }
    this.clients.push(client);
    this.agenda.grow();
    return client;
  }

  private performNextAction(): void {
    const { index, action } = this.script[this.actionsDone++]!;
    this.emit({ type: 'action', index, action });
    this.emit({ type: 'action-done', index, ...perform(this, action) });
  }

  private checkLimits(): void {
    const waiting = this.ledger.open + this.ledger.counts.detained + this.autoAckedInHand;
    if (waiting > RUN_LIMITS.waitingMessages) this.halted = HALT_REASONS.waitingMessages;
    if (this.events - this.eventsBeforeInstant > RUN_LIMITS.eventsAtOneInstant)
      this.halted = HALT_REASONS.eventsAtOneInstant;
    if (this.events > RUN_LIMITS.events) this.halted = HALT_REASONS.events;
  }
}
