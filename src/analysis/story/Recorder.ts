import type { EventOf } from '../../broker/events';
import { canonicalText } from '../../broker/fieldValue';
import { routingHeaders, type Copy, type Message } from '../../broker/message';
import type { ConsumerView, QueueView } from '../../broker/views';
import { messageIdOf, type ClientRef, type Handled, type RunEvent, type RunEventOf } from '../../simulation/events';
import type { World } from '../../simulation/World';
import { explainRouting } from '../routing/explainRouting';
import type { Envelope, RoutingExplanation } from '../routing/explanation';

/** An event in one message's life, with what had to be read from the world at that moment to explain it later. */
export interface Fact<Event extends RunEvent = RunEvent> {
  readonly event: Event;
  readonly timeMs: number;
  client?: ClientRef;
  routing?: RoutingExplanation;
  /** The wait that this event ends. */
  wait?: Wait;
  /** The consumer's decision that led to it. */
  handled?: Handled;
  /** Why the channel that held the copy closed. */
  closed?: EventOf<'channel-closed'>;
  /** The message that kept an expired copy from the head of its queue. */
  blocker?: Copy;
  /** On a delivery: the ack, when nothing happened in between. */
  ack?: Fact<EventOf<'acked'>>;
  /** On a publish: the message that it was made from. */
  derived?: RunEventOf<'derived'>;
  queue?: QueueView;
  /** On the first fact after a stretch that was not played again. */
  afterGap?: boolean;
}

/** How things stood when a copy began to wait. */
export interface Wait {
  readonly sinceMs: number;
  readonly copy: Copy;
  readonly queue: QueueView;
  readonly consumers: readonly ConsumerView[];
}

export function envelopeOf(message: Message, exchange = message.exchange): Envelope {
  return { exchange, keys: [message.routingKey, ...message.extraKeys], headers: routingHeaders(message) };
}

/** Watches a replay and keeps what concerns one message. */
export class Recorder {
  readonly facts: Fact[] = [];
  /** The latest fact about each copy, by its id. */
  readonly latest = new Map<number, Fact>();
  readonly waits = new Map<number, Wait>();
  hasGap = false;
  private inGap = false;
  private derived: RunEventOf<'derived'> | undefined;
  private closed: EventOf<'channel-closed'> | undefined;
  /** For each queue, the last copy to leave its head without being overdue. */
  private readonly lastAtHead = new Map<string, Copy>();
  private readonly routings = new Map<string, RoutingExplanation>();

  constructor(
    private readonly message: number,
    private readonly bindingLimit: number,
  ) {}

  visit(event: RunEvent, world: World): void {
    if (messageIdOf(event) === this.message) this.record(event, world);
    else if (event.type === 'channel-closed') this.closed = event;
    else if (event.type === 'derived' && event.message === this.message) this.derived = event;
    else if (event.type === 'delivered' || (event.type === 'died' && event.from === 'ready')) {
      const { copy } = event;
      if ((copy.expiresMs ?? Infinity) >= world.timeMs) this.lastAtHead.set(copy.queue, copy);
    }
  }

  skip(): void {
    this.hasGap = this.inGap = true;
    this.waits.clear();
  }

  private record(event: RunEvent, world: World): void {
    const fact: Fact = { event, timeMs: world.timeMs };
    if (this.inGap) fact.afterGap = true;
    this.inGap = false;
    if ('channel' in event) fact.client = world.clientOf(event.channel);
    else if ('client' in event) fact.client = event.client;
    if (event.type === 'published') fact.derived = this.derived;
    if (event.type === 'routed') fact.routing = this.explain(event, world);
    if ('copy' in event && !this.followCopy(fact, event.copy, world)) return;
    this.facts.push(fact);
  }

  /** False when the fact has become part of the one before. */
  private followCopy(fact: Fact, copy: Copy, { broker, timeMs }: World): boolean {
    const { event } = fact;
    if (event.type === 'handled' && event.outcome === 'ack' && !event.again) return false;
    const before = this.latest.get(copy.id);
    // A consumer may go on working on a copy that its queue has taken back, so that says nothing of where it is.
    if (event.type !== 'handled' && event.type !== 'ack-ignored') this.latest.set(copy.id, fact);
    fact.queue = broker.queue(copy.queue);
    if (event.type === 'delivered' || event.type === 'died' || event.type === 'lost') {
      fact.wait = this.waits.get(copy.id);
      this.waits.delete(copy.id);
    }
    if ((event.type === 'enqueued' || event.type === 'requeued') && fact.queue) {
      this.waits.set(copy.id, { sinceMs: timeMs, copy, queue: fact.queue, consumers: broker.consumersOf(copy.queue) });
    }
    if (event.type === 'requeued' && this.closed?.channel === event.channel) fact.closed = this.closed;
    if (event.type === 'requeued' || event.type === 'died') this.takeDecision(fact, copy);
    if (event.type === 'died' && (copy.expiresMs ?? Infinity) < timeMs) fact.blocker = this.lastAtHead.get(copy.queue);
    if (event.type !== 'acked' || before?.event.type !== 'delivered' || this.wasHandledAloud(copy)) return true;
    before.ack = { ...fact, event };
    return false;
  }

  /** A nack and what the queue does about it are told as one step. */
  private takeDecision(fact: Fact, copy: Copy): void {
    const last = this.facts.at(-1)?.event;
    if (last?.type !== 'handled' || last.copy.id !== copy.id) return;
    if (last.outcome !== 'requeue' && last.outcome !== 'reject') return;
    this.facts.pop();
    fact.handled = last;
  }

  private wasHandledAloud(copy: Copy): boolean {
    return this.facts.slice(-2).some(({ event }) => event.type === 'handled' && event.copy.id === copy.id);
  }

  /** Every lap of a loop is routed alike, so each way is explained once. */
  private explain({ message, route }: EventOf<'routed'>, world: World): RoutingExplanation {
    const envelope = envelopeOf(message);
    const stops = route.steps.map((step) => [step.exchange, step.stopped]);
    const identity = canonicalText([world.topologyEvent, stops, envelope.keys, envelope.headers]);
    const routing = this.routings.get(identity) ?? explainRouting(world.broker, envelope, this.bindingLimit, route);
    this.routings.set(identity, routing);
    return routing;
  }
}
