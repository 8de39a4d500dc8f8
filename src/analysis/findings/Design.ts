import type { Broker } from '../../broker/Broker';
import type { Policy, Setting } from '../../broker/policies/types';
import { bindingIdentity } from '../../broker/topology/Exchange';
import type { Binding, Route } from '../../broker/topology/types';
import type { QueueView } from '../../broker/views';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import type { JsonPath } from '../../scenario/problem';
import type { Consumer } from '../../scenario/schema/consumer';
import type { Scenario } from '../../scenario/schema/scenario';
import { NODE_KINDS, SECTION_OF } from '../../scenario/sections';
import { declareDesign, type Refusal } from '../../simulation/declareDesign';
import { brokerBinding } from '../../simulation/design/declarations';
import { Budget } from '../search/Budget';
import type { Conditions } from '../search/Conditions';
import { MultiMap } from '../search/graphs';
import type { Example } from '../search/messageClasses';
import { RoutingGraph } from '../search/RoutingGraph';
import type { Mistake } from './finding';
import { sendsOf, type Send } from './sends';

const TOTAL_STEPS = 20_000_000;
const STEPS_PER_SEARCH = 200_000;

/** A scenario as a broker holds it, with the look-ups that the rules share. */
export class Design {
  readonly broker: Broker;
  readonly refusals: readonly Refusal[];
  readonly graph: RoutingGraph;
  readonly queues: ReadonlyMap<string, QueueView>;
  readonly sends: readonly Send[];
  readonly consumersOf = new MultiMap<string, Consumer>();
  readonly deadLetteringTo = new MultiMap<string, QueueView>();
  /** The queues that dead-letter to each queue through the default exchange. */
  readonly deadLetteringByName = new MultiMap<string, QueueView>();
  /** The exchanges that producers and consumers publish to. */
  readonly publishedTo = new Set<string>();
  /** The queues that clients send to through the default exchange. */
  readonly addressedByName = new Set<string>();
  /** The destinations of the bindings that the script makes. */
  readonly boundLater: ReadonlySet<NodeId>;
  /** Exchanges whose routing hangs on what a review cannot know: a hash, a plugin, or bindings that the script adds. */
  readonly unpredictable: ReadonlySet<string>;
  /** The subjects of the searches that were cut short. */
  readonly unfinished = new Set<string>();
  private readonly paths = new Map<string, JsonPath>();
  private readonly bindingIndexes = new MultiMap<string, number>();
  private readonly downstream = new Map<string, ReadonlySet<string>>();
  private stepsLeft = TOTAL_STEPS;

  constructor(readonly scenario: Scenario) {
    ({ broker: this.broker, refusals: this.refusals } = declareDesign(scenario));
    this.graph = new RoutingGraph(this.broker);
    this.queues = this.graph.queues;
    this.sends = sendsOf(scenario);
    this.indexDocument();
    this.indexTraffic();
    const later = scenario.script.flatMap((action) => (action.kind === 'bind' ? [action.bind] : []));
    const opaque = [...this.graph.exchanges.values()].filter(({ links }) => links[0]?.matching === 'opaque');
    this.unpredictable = this.graph.upstream([
      ...later.map(({ source }) => source),
      ...opaque.map(({ view }) => view.name),
    ]);
    this.boundLater = new Set(later.map((binding) => nodeId(binding.destination_type, binding.destination)));
  }

  has(node: NodeId): boolean {
    return this.paths.has(node);
  }

  /** Where a mistake about this node belongs. The path is empty for a built-in exchange. */
  at(kind: 'exchange' | 'queue' | 'consumer', name: string): Pick<Mistake, 'subject' | 'node' | 'path'> {
    const node = nodeId(kind, name);
    return { subject: name, node, path: this.paths.get(node) ?? [] };
  }

  atBinding(binding: Binding): Pick<Mistake, 'subject' | 'node' | 'path'> {
    return { ...this.at('exchange', binding.source), path: this.bindingPaths(binding)[0] ?? [] };
  }

  policyPath({ name, operator }: Pick<Policy, 'name' | 'operator'>): JsonPath {
    return this.paths.get(`${operator ? 'operator_policies' : 'policies'}:${name}`) ?? [];
  }

  /** More than one where the document repeats a binding. */
  bindingPaths(binding: Binding): JsonPath[] {
    return this.bindingIndexes.get(bindingKey(binding)).map((index) => ['bindings', index]);
  }

  repeatedBindings(): Binding[] {
    const repeated = [...this.bindingIndexes.lists.values()].filter((indexes) => indexes.length > 1);
    return repeated.map(([index]) => brokerBinding(this.scenario.bindings[index!]!));
  }

  /** The argument or the policy key that a setting comes from, or the node itself for a default. */
  settingPath(kind: 'exchange' | 'queue', name: string, { key, source, policy }: Setting): JsonPath {
    const { path } = this.at(kind, name);
    if (source === 'argument') return [...path, 'arguments', kind === 'queue' ? `x-${key}` : key];
    if (policy === null) return path;
    return [...this.policyPath({ name: policy, operator: source === 'operator-policy' }), 'definition', key];
  }

  /** This exchange, and all that it can pass a message on to. */
  onward(exchange: string): ReadonlySet<string> {
    return this.downstream.getOrInsertComputed(exchange, () => this.graph.downstream([exchange]));
  }

  /** All that is asked of a message on its way from this exchange. */
  conditionsOnward(exchange: string): Conditions[] {
    return Array.from(this.onward(exchange), (name) => this.graph.conditionsOf(name));
  }

  route(exchange: string, { key, headers }: Example, budget?: Budget): Route {
    const route = this.broker.route(exchange, [key], headers);
    budget?.spend(route.queues.length + route.steps.length);
    return route;
  }

  /** Runs a search within what is left of the review's budget. */
  search<Found>(subject: string, find: (budget: Budget) => Found | undefined): Found | undefined {
    if (this.stepsLeft <= 0) return void this.unfinished.add(subject);
    const granted = Math.min(this.stepsLeft, STEPS_PER_SEARCH);
    const budget = new Budget(granted);
    const found = find(budget);
    this.stepsLeft -= granted - budget.steps;
    if (found === undefined && budget.cutShort) this.unfinished.add(subject);
    return found;
  }

  private indexDocument(): void {
    const { scenario } = this;
    for (const kind of NODE_KINDS) {
      scenario[SECTION_OF[kind]].forEach(({ name }, index) => {
        // A broker keeps the first declaration of a name, but the last policy.
        if (!this.has(nodeId(kind, name))) this.paths.set(nodeId(kind, name), [SECTION_OF[kind], index]);
      });
    }
    for (const section of ['policies', 'operator_policies'] as const) {
      scenario[section].forEach(({ name }, index) => this.paths.set(`${section}:${name}`, [section, index]));
    }
    scenario.bindings.forEach((binding, index) => this.bindingIndexes.add(bindingKey(brokerBinding(binding)), index));
  }

  private indexTraffic(): void {
    for (const consumer of this.scenario.consumers) {
      for (const queue of new Set(consumer.queues)) this.consumersOf.add(queue, consumer);
    }
    for (const { exchange, messages, replyTo, node } of this.sends) {
      // What is published by hand is an experiment, and says nothing of what an exchange is for.
      if (node) this.publishedTo.add(exchange);
      if (exchange === '') for (const { key } of messages) this.addressedByName.add(key);
      if (replyTo !== undefined) this.addressedByName.add(replyTo);
    }
    for (const queue of this.queues.values()) {
      const { deadLetterExchange, deadLetterRoutingKey } = queue.settings;
      if (deadLetterExchange) this.deadLetteringTo.add(deadLetterExchange.value, queue);
      if (deadLetterExchange?.value === '' && deadLetterRoutingKey) {
        this.deadLetteringByName.add(deadLetterRoutingKey.value, queue);
      }
    }
  }
}

export function bindingKey(binding: Binding): string {
  return JSON.stringify(binding.source) + bindingIdentity(binding);
}
