import type { Broker } from '../../broker/Broker';
import { EMPTY_TABLE } from '../../broker/fieldValue';
import { routingType } from '../../broker/routing/exchangeTypes';
import type { ExchangeView, QueueView } from '../../broker/views';
import { Conditions, type Link, type Matching } from './Conditions';
import { closure, MultiMap } from './graphs';
import type { Example } from './messageClasses';

const EXACT_TYPES: readonly string[] = ['direct', 'topic', 'fanout', 'headers'];

export interface GraphExchange {
  readonly view: ExchangeView;
  readonly matching: Matching;
  /** The default exchange has one for each queue. */
  readonly links: readonly Link[];
  readonly alternate: string | null;
}

/** A broker's exchanges and bindings, indexed in both directions. The broker itself still does the routing. */
export class RoutingGraph {
  readonly exchanges = new Map<string, GraphExchange>();
  readonly queues = new Map<string, QueueView>();
  readonly intoQueue = new MultiMap<string, Link>();
  readonly intoExchange = new MultiMap<string, Link>();
  /** The exchanges that turn to each alternate exchange. */
  readonly fallingBackOn = new MultiMap<string, string>();
  private readonly onward = new MultiMap<string, string>();
  private readonly conditions = new Map<string, Conditions>();

  constructor(readonly broker: Broker) {
    for (const view of broker.queues()) this.queues.set(view.name, view);
    for (const view of broker.exchanges()) this.add(view);
  }

  queuesFor(exchange: string, { key, headers }: Example): readonly string[] {
    return this.broker.route(exchange, [key], headers).queues;
  }

  linksFrom(exchange: string): readonly Link[] {
    return this.exchanges.get(exchange)?.links ?? [];
  }

  conditionsOf(exchange: string): Conditions {
    return this.conditions.getOrInsertComputed(exchange, () => new Conditions(this.linksFrom(exchange)));
  }

  /** These exchanges, and all that they can pass a message on to. */
  downstream(exchanges: Iterable<string>): Set<string> {
    return closure(exchanges, (name) => this.onward.get(name));
  }

  /** These exchanges, and all that can pass a message on to them. */
  upstream(exchanges: Iterable<string>): Set<string> {
    return closure(exchanges, (name) => [
      ...this.intoExchange.get(name).map(({ source }) => source),
      ...this.fallingBackOn.get(name),
    ]);
  }

  /** The bindings that have a say in whether a message gets from one of the given exchanges to the queue. */
  linksDeciding(queue: string, among: ReadonlySet<string>): Link[] {
    const direct = this.intoQueue.get(queue).filter(({ source }) => among.has(source));
    const onward = [...this.upstream(direct.map(({ source }) => source))].flatMap((name) => [
      ...this.intoExchange.get(name),
      // Any binding that matches keeps a message from the alternate exchange.
      ...this.fallingBackOn.get(name).flatMap((source) => this.linksFrom(source)),
    ]);
    return [...direct, ...onward.filter(({ source }) => among.has(source))];
  }

  private add(view: ExchangeView): void {
    const type = routingType(view) ?? '';
    const matching = EXACT_TYPES.includes(type) ? (type as Matching) : 'opaque';
    const bindings = view.name === '' ? this.defaultBindings() : [...view.bindings.values()];
    const links = bindings.map((binding) => ({ matching, ...binding }));
    // The default exchange cannot serve as an alternate.
    const alternate = view.alternate?.value || null;
    this.exchanges.set(view.name, { view, matching, links, alternate });
    for (const link of links) {
      (link.destinationType === 'queue' ? this.intoQueue : this.intoExchange).add(link.destination, link);
      if (link.destinationType === 'exchange') this.onward.add(view.name, link.destination);
    }
    if (alternate === null) return;
    this.onward.add(view.name, alternate);
    this.fallingBackOn.add(alternate, view.name);
  }

  private defaultBindings(): Omit<Link, 'matching'>[] {
    return Array.from(this.queues.keys(), (name) => ({
      source: '',
      destination: name,
      destinationType: 'queue',
      routingKey: name,
      arguments: EMPTY_TABLE,
    }));
  }
}
