import type { QueueView } from '../../broker/views';
import { hasWildcard } from '../../scenario/keyShape';
import type { Budget } from '../search/Budget';
import { Conditions, isUnconditional, type Link } from '../search/Conditions';
import { messageClasses, type Example } from '../search/messageClasses';
import type { Design } from './Design';

/** A message that gets somewhere, and how to make it do so. */
export interface Arrival {
  /** Its key and headers when it gets there. */
  readonly message: Example;
  readonly publish: Example & { readonly exchange: string };
  /** The queues in which it is dead-lettered on the way. */
  readonly via: readonly string[];
}

const MAX_DEPTH = 24;

/**
 * Works backwards from a queue to the messages that can reach it. Clients may send anything to an exchange that is
 * meant for them, while one that serves the broker gets only what is passed on to it: a retry queue behind a fanout
 * holds the keys of the queue that it retries for, not every key.
 */
export class Arrivals {
  private readonly visiting = new Set<string>();

  constructor(
    private readonly design: Design,
    private readonly budget: Budget,
  ) {}

  /** A message for each class that the `conditions` tell apart. */
  *intoQueue(queue: string, conditions: readonly Conditions[]): Generator<Arrival, void> {
    let isFed = false;
    for (const arrival of this.traced(queue, conditions)) {
      isFed = true;
      yield arrival;
    }
    if (isFed) return;
    // Nothing that is passed on fits its bindings, so they must be meant for clients after all.
    for (const [source, links] of this.linksInto(queue)) {
      const { view, matching } = this.design.graph.exchanges.get(source)!;
      if (source !== '' && !view.internal && matching !== 'opaque') yield* this.published(source, links, conditions);
    }
  }

  private linksInto(queue: string): Map<string, Link[]> {
    return Map.groupBy(this.design.graph.intoQueue.get(queue), ({ source }) => source);
  }

  private *traced(queue: string, conditions: readonly Conditions[]): Generator<Arrival, void> {
    const bySource = this.linksInto(queue);
    for (const [source, links] of bySource) if (source !== '') yield* this.across(links, conditions);

    const feeders = this.design.deadLetteringByName.get(queue);
    const isOnlyWayIn = bySource.size === 1 && feeders.length === 0;
    if (isOnlyWayIn || this.design.addressedByName.has(queue)) yield* this.published('', bySource.get('')!, conditions);
    for (const feeder of feeders) yield* this.deadLetteredBy(feeder, conditions);
  }

  /** The links share their source and their destination. */
  private *across(links: readonly Link[], conditions: readonly Conditions[]): Generator<Arrival, void> {
    const { source, destination, destinationType, matching } = links[0]!;
    if (!this.budget.spend(links.length)) return;
    const isOpen = this.isOpenToClients(source, links.some(isUnconditional));
    const isInternal = this.design.graph.exchanges.get(source)!.view.internal;
    if (isOpen && matching !== 'opaque') return yield* this.published(source, links, conditions);

    for (const arrival of this.intoExchange(source, [new Conditions(links), ...conditions])) {
      const { bindings } = this.design.route(source, arrival.message, this.budget).steps[0]!;
      if (bindings.some((it) => it.destination === destination && it.destinationType === destinationType)) {
        yield arrival;
      }
    }
    // Nobody binds an exact key that is never sent, whoever sends it.
    const exact = links.filter(isExact);
    if (!isInternal && exact.length > 0) yield* this.published(source, exact, conditions);
  }

  private *intoExchange(exchange: string, conditions: readonly Conditions[]): Generator<Arrival, void> {
    const { graph, deadLetteringTo } = this.design;
    if (this.isOpenToClients(exchange, graph.conditionsOf(exchange).unconditional))
      return yield* this.published(exchange, null, conditions);
    if (this.visiting.has(exchange) || this.visiting.size > MAX_DEPTH) return;
    this.visiting.add(exchange);
    for (const link of graph.intoExchange.get(exchange)) yield* this.across([link], conditions);
    for (const source of graph.fallingBackOn.get(exchange)) {
      for (const arrival of this.intoExchange(source, [graph.conditionsOf(source), ...conditions])) {
        if (this.design.route(source, arrival.message, this.budget).steps[0]!.alternate !== null) yield arrival;
      }
    }
    for (const feeder of deadLetteringTo.get(exchange)) yield* this.deadLetteredBy(feeder, conditions);
    this.visiting.delete(exchange);
  }

  private *deadLetteredBy(queue: QueueView, conditions: readonly Conditions[]): Generator<Arrival, void> {
    const mark = `queue:${queue.name}`;
    if (this.visiting.has(mark) || this.visiting.size > MAX_DEPTH || !this.budget.spend(1)) return;
    this.visiting.add(mark);
    for (const { message, publish, via } of this.traced(queue.name, conditionsAfterDeath(queue, conditions))) {
      yield { message: asDeadLetter(queue, message), publish, via: [...via, queue.name] };
    }
    this.visiting.delete(mark);
  }

  private *published(
    exchange: string,
    links: readonly Link[] | null,
    conditions: readonly Conditions[],
  ): Generator<Arrival, void> {
    const focus = links ? new Conditions(links) : undefined;
    for (const message of messageClasses(conditions, focus, this.budget)) {
      yield { message, publish: { ...message, exchange }, via: [] };
    }
  }

  private isOpenToClients(name: string, takesEverything: boolean): boolean {
    const { graph, publishedTo, deadLetteringTo } = this.design;
    if (graph.exchanges.get(name)!.view.internal) return false;
    if (publishedTo.has(name)) return true;
    if (graph.intoExchange.get(name).length > 0) return false;
    if (graph.fallingBackOn.get(name).some((source) => source !== name)) return false;
    const feeders = deadLetteringTo.get(name);
    if (feeders.length === 0) return true;
    // A delay queue hands messages back to the exchange that clients use.
    return !takesEverything && feeders.every(({ settings }) => settings.messageTtl);
  }
}

function isExact(link: Link): boolean {
  if (link.matching === 'topic') return !hasWildcard(link.routingKey);
  return !isUnconditional(link);
}

export function asDeadLetter({ settings }: QueueView, message: Example): Example {
  return { ...message, key: settings.deadLetterRoutingKey?.value ?? message.key };
}

/** Once a queue replaces the key, only the headers of what enters it still matter. */
export function conditionsAfterDeath(queue: QueueView, conditions: readonly Conditions[]): readonly Conditions[] {
  return queue.settings.deadLetterRoutingKey ? conditions.filter(({ headers }) => headers.length > 0) : conditions;
}
