import type { Broker } from '../../broker/Broker';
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
  /** On a publish: whether a memory alarm was in effect. */
  alarm?: boolean;
  /** On a stall: a majority of the replicas is in touch, and only has yet to choose a leader. */
  electing?: boolean;
  /** The queue concerned. On a confirm: one that replicated the message, if any did. */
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

function holds({ name, instance }: ClientRef, latest: Fact | undefined): boolean {
  if (!latest) return true;
  return latest.event.type !== 'requeued' && latest.client?.name === name && latest.client.instance === instance;
}

function isElecting(broker: Broker, queue: string): boolean {
  const { leader, members } = broker.queue(queue)!;
  const replicas = broker.nodes().filter(({ name, state }) => members.includes(name) && state === 'running');
  const inTouch = replicas.map(({ side }) => replicas.filter((other) => other.side === side).length);
  return leader === null && inTouch.some((count) => count * 2 > members.length);
}

function wasReplicated({ event, queue }: Fact): boolean {
  return event.type === 'enqueued' && event.origin === 'publish' && queue !== undefined && queue.members.length > 1;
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
  private readonly lastAtHead = new Map<string, { copy: Copy; leftMs: number }>();
  private readonly routings = new Map<string, RoutingExplanation>();

  constructor(
    private readonly message: number,
    private readonly bindingLimit: number,
  ) {}

  visit(event: RunEvent, world: World): void {
    if (event.type === 'action-done') return;
    if (messageIdOf(event) === this.message) this.record(event, world);
    else if (event.type === 'channel-closed') this.closed = event;
    else if (event.type === 'derived' && event.message === this.message) this.derived = event;
    else if (event.type === 'delivered' || (event.type === 'died' && event.from === 'ready')) {
      const { copy } = event;
      if ((copy.expiresMs ?? Infinity) >= world.timeMs) this.lastAtHead.set(copy.queue, { copy, leftMs: world.timeMs });
    }
  }

  skip(): void {
    this.hasGap = this.inGap = true;
    this.waits.clear();
  }

  private record(event: RunEvent, world: World): void {
    const fact: Fact = { event, timeMs: world.timeMs };

    if ('channel' in event) fact.client = world.clientOf(event.channel);
    else if ('client' in event) fact.client = event.client;
    if (event.type === 'published') {
      fact.derived = this.derived;
      fact.alarm = world.broker.nodes().some((node) => node.memoryAlarm);
    }
    if (event.type === 'routed') fact.routing = this.explain(event, world);
    if (event.type === 'refused') fact.queue = world.broker.queue(event.queue);
    if (event.type === 'stalled') fact.electing = isElecting(world.broker, event.queue);
    if (event.type === 'confirmed') fact.queue = this.facts.find(wasReplicated)?.queue;
    if ('copy' in event && !this.followCopy(fact, event.copy, world)) return;
    if (this.inGap) fact.afterGap = true;
    this.inGap = false;
    this.facts.push(fact);
  }

  /** False when the fact has become part of the one before. */
  private followCopy(fact: Fact, copy: Copy, { broker, timeMs }: World): boolean {
    const { event } = fact;
    const before = this.latest.get(copy.id);
    if (event.type === 'handled' && event.outcome === 'ack' && !event.again && holds(event.client, before))
      return false;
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
    if (event.type === 'died' && event.reason === 'expired') fact.blocker = this.blockerOf(fact, copy);
    if (event.type !== 'acked' || before?.event.type !== 'delivered' || this.wasHandledAloud(copy)) return true;
    before.ack = { ...fact, event };
    return false;
  }

  private blockerOf({ timeMs, wait }: Fact, { queue, expiresMs }: Copy): Copy | undefined {
    const head = this.lastAtHead.get(queue);
    const wasOverdue = expiresMs !== null && expiresMs < timeMs && wait?.sinceMs !== timeMs;
    return wasOverdue && head?.leftMs === timeMs ? head.copy : undefined;
  }

  /** A nack and what the queue does about it are told as one step. */
  private takeDecision(fact: Fact, copy: Copy): void {
    const last = this.facts.at(-1)?.event;
    if (last?.type !== 'handled' || last.copy.id !== copy.id) return;
    if (last.outcome !== 'requeue' && last.outcome !== 'reject') return;
    this.inGap ||= this.facts.pop()!.afterGap === true;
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
    return this.routings.getOrInsertComputed(identity, () =>
      explainRouting(world.broker, envelope, this.bindingLimit, route),
    );
  }
}
