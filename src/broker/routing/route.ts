import { EMPTY_TABLE, integerOf } from '../fieldValue';
import type { Message } from '../message';
import type { Exchange } from '../topology/Exchange';
import type { Topology } from '../topology/Topology';
import type { Binding, Route, RouteStep } from '../topology/types';
import { DELAYED_TYPE } from './exchangeTypes';

export type Routable = Pick<Message, 'routingKey' | 'extraKeys' | 'headers' | 'deaths' | 'correlationId'>;

export const NO_ROUTE: Route = { queues: [], steps: [] };
/** Up to this many queues, searching an array for a repeat is cheaper than building a Set. */
const FEW_QUEUES = 8;

/** Without `delays`, an `x-delayed-message` exchange routes at once, which shows where a message will end up. */
export function route(topology: Topology, first: Exchange, message: Routable, delays: boolean): Route {
  const key = first.classOf(message);
  if (key === null) return traverse(topology, first, message, delays);
  const known = first.knownRoutes.get(key);
  if (known) return known;
  const found = traverse(topology, first, message, delays);
  // Keys that miss a direct exchange's bindings may be endless in number.
  const isBounded = typeof key === 'number' || found.queues.length > 0;
  if (isBounded && staysWithin(found.steps[0]!)) first.knownRoutes.set(key, found);
  return found;
}

export function delayMsOf(message: Routable): number {
  const header = message.headers.get('x-delay');
  const delayMs = typeof header === 'string' && /^\d+$/.test(header) ? Number(header) : (integerOf(header) ?? 0);
  // The plugin ignores a delay that does not fit an Erlang timer.
  return delayMs > 0 && delayMs <= 0xffff_ffff ? delayMs : 0;
}

function traverse(topology: Topology, first: Exchange, message: Routable, delays: boolean): Route {
  const firstStep = stepAt(topology, first, message, delays);
  const steps = [firstStep];
  if (staysWithin(firstStep)) {
    return { queues: distinct(firstStep.bindings.map(destinationOf)), steps };
  }
  const queues: string[] = [];
  let visited: Set<string> | undefined;
  for (const step of steps) {
    let onward = step.alternate === null ? undefined : [step.alternate];
    for (const { destination, destinationType } of step.bindings) {
      if (destinationType === 'queue') queues.push(destination);
      else (onward ??= []).push(destination);
    }
    if (!onward) continue;
    // The default exchange has no bindings to follow, so it is useless as an alternate exchange.
    visited ??= new Set(['', first.definition.name]);
    for (const name of onward) {
      const exchange = visited.has(name) ? undefined : topology.exchanges.get(name);
      visited.add(name);
      if (exchange) steps.push(stepAt(topology, exchange, message, delays));
    }
  }
  return { queues: distinct(queues), steps };
}

function stepAt(topology: Topology, exchange: Exchange, message: Routable, delays: boolean): RouteStep {
  const { name, type } = exchange.definition;
  if (exchange.routing === 'not-simulated') {
    return { exchange: name, bindings: [], alternate: null, stopped: 'not-simulated' };
  }
  if (delays && type === DELAYED_TYPE && delayMsOf(message) > 0) {
    // The plugin reports no route for what it keeps, so an alternate exchange gets a copy at once.
    return { exchange: name, bindings: [], alternate: exchange.alternate?.value ?? null, stopped: 'delayed' };
  }
  const bindings = name === '' ? defaultBindings(topology, message) : exchange.match(message);
  const alternate = bindings.length === 0 ? (exchange.alternate?.value ?? null) : null;
  return { exchange: name, bindings, alternate, stopped: null };
}

function defaultBindings(topology: Topology, { routingKey, extraKeys }: Routable): Binding[] {
  return distinct([routingKey, ...extraKeys])
    .filter((key) => topology.queueIds.has(key))
    .map((key) => ({
      source: '',
      destination: key,
      destinationType: 'queue',
      routingKey: key,
      arguments: EMPTY_TABLE,
    }));
}

function staysWithin({ alternate, bindings }: RouteStep): boolean {
  return alternate === null && bindings.every(leadsToQueue);
}

function leadsToQueue(binding: Binding): boolean {
  return binding.destinationType === 'queue';
}

function destinationOf(binding: Binding): string {
  return binding.destination;
}

function isFirstOfItsName(name: string, index: number, names: string[]): boolean {
  return names.indexOf(name) === index;
}

function distinct(names: string[]): string[] {
  if (names.length < 2 || (names.length <= FEW_QUEUES && names.every(isFirstOfItsName))) return names;
  return Array.from(new Set(names));
}
