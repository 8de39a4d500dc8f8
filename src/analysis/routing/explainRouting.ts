import type { Broker } from '../../broker/Broker';
import type { Binding, Route, RouteStep } from '../../broker/topology/types';
import type { ExchangeView } from '../../broker/views';
import { edgeId, nodeId, type EdgeId } from '../../scenario/graphIds';
import { edgeOf } from '../../simulation/design/edges';
import { code, exchangeName, listOf, prose, queueName, sentences, type Prose } from '../prose';
import { settingSource } from '../settingSource';
import type { BindingExplanation, Envelope, ExchangeExplanation, Judge, RoutingExplanation } from './explanation';
import { judgeFor } from './judgeFor';
import { extraKeysRemark } from './keyJudges';
import { lookalike, lookalikeRemark } from './lookalike';

/** More lines than this from one exchange cannot be told apart on the canvas. */
const MOST_LIT_MISSES = 500;

/** Why each binding on the way hit or missed. `limit` is how many bindings to explain for each exchange. */
export function explainRouting(
  broker: Broker,
  envelope: Envelope,
  limit = Infinity,
  route: Route = broker.route(envelope.exchange, envelope.keys, envelope.headers),
): RoutingExplanation {
  const exchanges = route.steps.map((step) =>
    step.exchange === '' ? explainDefault(broker, envelope, step) : explainExchange(broker, envelope, step, limit),
  );
  return { queues: route.queues, exchanges };
}

function explainExchange(broker: Broker, envelope: Envelope, step: RouteStep, limit: number): ExchangeExplanation {
  const exchange = broker.exchange(step.exchange)!;
  const { name, type } = exchange;
  const bindingCount = exchange.bindings.size;
  const edges = new Map<EdgeId, 'hit' | 'miss'>();
  if (exchange.alternate) {
    const [from, to] = [nodeId('exchange', name), nodeId('exchange', exchange.alternate.value)];
    edges.set(edgeId({ kind: 'alternate', from, to }), step.alternate === null ? 'miss' : 'hit');
  }
  if (step.stopped === 'delayed') {
    const remark = sentences(
      prose`It keeps the message for as long as the ${code('x-delay')} header says, and only then compares its bindings.`,
      step.alternate
        ? prose`For now that counts as no route, so the alternate exchange ${exchangeName(step.alternate)} gets it too.`
        : null,
    );
    return { name, type, remark, bindings: [], bindingCount: 0, hitCount: 0, edges };
  }
  const judge = judgeFor(broker, exchange, envelope, step);
  const ranked = nearestFirst(exchange, judge, step.bindings.length + Math.max(limit, MOST_LIT_MISSES));
  const hitCount = ranked.findLastIndex(({ distance }) => distance === 0) + 1;
  // Hits may not crowd out the nearest misses, which are what people come for.
  const hitsShown = Math.min(hitCount, Math.max(Math.ceil(limit / 2), limit - (bindingCount - hitCount)));
  const shown = [...ranked.slice(0, hitsShown), ...ranked.slice(hitCount, hitCount + limit - hitsShown)];

  for (const { binding, distance } of ranked.slice(0, hitCount + MOST_LIT_MISSES)) {
    edges.set(edgeId(edgeOf(binding)), distance === 0 ? 'hit' : 'miss');
  }
  return {
    name,
    type,
    remark: sentences(judge.remark, step.stopped === null && outcomeRemark(broker, exchange, step)),
    bindings: shown.map(({ binding, distance }) => ({ binding, matched: distance === 0, ...judge.explain(binding) })),
    bindingCount,
    hitCount,
    edges,
  };
}

/** The `count` nearest. Distances take few values, so grouping by them spares sorting every binding. */
function nearestFirst(
  { bindings }: ExchangeView,
  judge: Judge,
  count: number,
): { binding: Binding; distance: number }[] {
  const groups = Map.groupBy(bindings.values(), (binding) => judge.distance(binding));
  const ranked = [];
  for (const [distance, group] of Array.from(groups).sort(([a], [b]) => a - b)) {
    for (const binding of group) if (ranked.length < count) ranked.push({ binding, distance });
  }
  return ranked;
}

function outcomeRemark(broker: Broker, exchange: ExchangeView, step: RouteStep): Prose {
  const { alternate, bindings } = exchange;
  if (step.bindings.length > 0) {
    const queues = step.bindings.filter((binding) => binding.destinationType === 'queue');
    return sentences(
      new Set(queues.map((binding) => binding.destination)).size < queues.length &&
        prose`A queue gets one copy, however many of its bindings match.`,
      alternate &&
        queues.length === 0 &&
        prose`A binding to another exchange counts as a match, so the alternate exchange ${exchangeName(alternate.value)} is not used, even if no queue is reached.`,
    );
  }
  const nothing = bindings.size === 0 ? 'It has no bindings' : 'No binding matches';
  if (!alternate) return prose`${nothing}, and there is no alternate exchange.`;
  if (alternate.value === '') return prose`${nothing}, and the default exchange cannot serve as an alternate exchange.`;
  const target = prose`alternate exchange ${exchangeName(alternate.value)} (${settingSource(alternate)})`;
  return broker.exchange(alternate.value)
    ? prose`${nothing}, so the message goes on to the ${target}.`
    : prose`${nothing}, and the ${target} does not exist.`;
}

function explainDefault(broker: Broker, { keys }: Envelope, step: RouteStep): ExchangeExplanation {
  const bindings = step.bindings.map((binding): BindingExplanation => ({
    binding,
    matched: true,
    reason: prose`The key ${code(binding.destination)} is this queue's name.`,
    comparison: null,
  }));
  const unknown = keys.filter((key) => !broker.queue(key));
  const remark = sentences(
    prose`The default exchange delivers to the queue that the key names.`,
    extraKeysRemark(keys),
    unknown.length > 0 && noSuchQueue(broker, unknown),
  );
  const count = bindings.length;
  return { name: '', type: 'direct', remark, bindings, bindingCount: count, hitCount: count, edges: new Map() };
}

function noSuchQueue(broker: Broker, keys: readonly string[]): Prose {
  const similar = Array.from(broker.queues()).find((queue) => lookalike(queue.name, keys[0]!))?.name;
  const none = prose`No queue is named ${listOf(keys.map(code))}`;
  if (similar === undefined) return prose`${none}.`;
  return sentences(prose`${none}, though there is ${queueName(similar)}.`, lookalikeRemark(similar, keys[0]!));
}
