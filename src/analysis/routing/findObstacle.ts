import type { Broker } from '../../broker/Broker';
import { routingType } from '../../broker/routing/exchangeTypes';
import { topicMatches } from '../../broker/routing/topicMatch';
import type { Binding } from '../../broker/topology/types';
import type { ExchangeView } from '../../broker/views';
import { nodeId, splitNodeId, type NodeId } from '../../scenario/graphIds';
import { countOf } from '../../scenario/countOf';
import { code, exchangeName, prose, queueName, sentences, type Prose } from '../prose';
import type { BindingExplanation, Envelope, Judge } from './explanation';
import { judgeFor } from './judgeFor';
import type { Repair } from './repair';

/** The first place where the way to a queue fails. */
export interface Obstacle {
  readonly reason: Prose;
  readonly binding: BindingExplanation | null;
  /** How many places fail on the best way there: Infinity when there is no way at all. */
  readonly misses: number;
  /** For each of those places, repairs of which any one will do, smallest first. */
  readonly repairs: readonly (readonly Repair[])[];
}

interface Link {
  readonly exchange: ExchangeView;
  readonly judge: Judge;
  /** Null for the way to the alternate exchange. */
  readonly binding: Binding | null;
  readonly to: NodeId;
  readonly distance: number;
}

/** Null when the message is routed to the queue. */
export function findObstacle(broker: Broker, envelope: Envelope, queue: string): Obstacle | null {
  if (envelope.exchange === '') {
    if (envelope.keys.includes(queue)) return null;
    return noWay(
      prose`The default exchange delivers only to the queue that the key names, and the key is ${code(envelope.keys[0]!)}. It takes no bindings: to reach ${queueName(queue)}, use ${code(queue)} as the key, or use another exchange.`,
    );
  }
  const start = broker.exchange(envelope.exchange);
  if (!start) return noWay(prose`It was sent to ${exchangeName(envelope.exchange)}, which does not exist.`);
  const misses = fewestMisses(broker, envelope, queue);
  if (misses) return misses.length === 0 ? null : obstacleAt(misses, envelope, queue);
  return noWay(
    prose`No binding leads from ${exchangeName(start.name)} to ${queueName(queue)}, directly or through other exchanges.`,
    [newBinding(judgeFor(broker, start, envelope), start.name, queue, 'queue')],
  );
}

function noWay(reason: Prose, repairs: Obstacle['repairs'] = []): Obstacle {
  return { reason, binding: null, misses: Infinity, repairs };
}

/** A search in rounds: each follows hits for free from the places that one more miss would reach. */
function fewestMisses(broker: Broker, envelope: Envelope, queue: string): readonly Link[] | null {
  const target = nodeId('queue', queue);
  const seen = new Set<NodeId>();
  let round = [{ at: nodeId('exchange', envelope.exchange), misses: [] as readonly Link[] }];
  while (round.length > 0) {
    const next: typeof round = [];
    for (const { at, misses } of round) {
      if (at === target) return misses;
      const exchange = seen.has(at) ? undefined : broker.exchange(splitNodeId(at).name);
      if (!exchange) continue;
      seen.add(at);
      for (const link of linksFrom(exchange, judgeFor(broker, exchange, envelope), queue)) {
        if (link.distance === 0) round.push({ at: link.to, misses });
        else next.push({ at: link.to, misses: [...misses, link] });
      }
    }
    round = next.sort((a, b) => a.misses.at(-1)!.distance - b.misses.at(-1)!.distance);
  }
  return null;
}

function linksFrom(exchange: ExchangeView, judge: Judge, queue: string): Link[] {
  const bindings = Array.from(exchange.bindings.values());
  const links = bindings
    .filter(({ destinationType, destination }) => destinationType === 'exchange' || destination === queue)
    .map((binding): Link => {
      const to = nodeId(binding.destinationType, binding.destination);
      return { exchange, judge, binding, to, distance: judge.distance(binding) };
    });
  if (!exchange.alternate?.value) return links;
  const distance = bindings.some((binding) => judge.distance(binding) === 0) ? Number.MAX_SAFE_INTEGER : 0;
  return [...links, { exchange, judge, binding: null, to: nodeId('exchange', exchange.alternate.value), distance }];
}

function obstacleAt(misses: readonly Link[], envelope: Envelope, queue: string): Obstacle {
  const { exchange, judge, binding, to } = misses[0]!;
  const explained = binding && { binding, matched: false, ...judge.explain(binding) };
  const reason = sentences(
    binding
      ? prose`It stops at ${exchangeName(exchange.name)}, where the binding to ${{ node: to }} does not match.`
      : prose`The way there is through ${{ node: to }}, the alternate exchange of ${exchangeName(exchange.name)}. That is used only when no binding matches, and one did.`,
    misses.length > 1 && prose`Further on, the way fails in ${countOf(misses.length - 1, 'more place')}.`,
  );
  // A skipped alternate exchange is repaired by binding the queue right there, which makes the rest needless.
  const skipped = misses.findIndex((link) => !link.binding);
  const needed = skipped < 0 ? misses : misses.slice(0, skipped + 1);
  const repairs = needed.map((link) => repairsOf(link, envelope, queue));
  return { reason, binding: explained, misses: misses.length, repairs };
}

function repairsOf({ exchange, judge, binding }: Link, { keys }: Envelope, queue: string): Repair[] {
  if (!binding) return newBinding(judge, exchange.name, queue, 'queue');
  const repairs: Repair[] = [];
  if (routingType(exchange) === 'direct' && keys.some((key) => topicMatches(binding.routingKey, key))) {
    repairs.push({ kind: 'make-topic', exchange: exchange.name });
  }
  const terms = judge.mend(binding);
  if (terms) repairs.push({ kind: 'change-binding', binding, terms });
  return [...repairs, ...newBinding(judge, exchange.name, binding.destination, binding.destinationType)];
}

function newBinding(
  { freshTerms }: Judge,
  source: string,
  destination: string,
  destinationType: Binding['destinationType'],
): Repair[] {
  return freshTerms ? [{ kind: 'add-binding', binding: { source, destination, destinationType, ...freshTerms } }] : [];
}
