import { nodeId } from '../../../scenario/graphIds';
import type { Patch } from '../../../scenario/patch';
import { quoted } from '../../../scenario/problem';
import { exchangeLabel } from '../../prose';
import { headersTestOf, isUnconditional, type Link } from '../../search/Conditions';
import { closure } from '../../search/graphs';
import { messageClasses, withKey, type Example } from '../../search/messageClasses';
import { publishing, publishOf, sending } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { catchAllFix, remove, set } from '../fixes';
import { originOf, traitsOf } from '../wording';

/** What it costs to gather and pass through one exchange, in steps of a search. */
const STEPS_PER_EXCHANGE = 10;

function canMatch(link: Link): boolean {
  if (link.matching !== 'headers') return true;
  const { any, pairs } = headersTestOf(link);
  return !any || pairs.length > 0;
}

/** The first class of message sent to an exchange that passes a test. Null if there is none, undefined if unsure. */
function findMessage(
  design: Design,
  exchange: string,
  test: (message: Example) => boolean,
): Example | null | undefined {
  return design.search(exchange, (budget) => {
    const conditions = design.conditionsOnward(exchange);
    budget.spend(conditions.length * STEPS_PER_EXCHANGE);
    return messageClasses(conditions, undefined, budget).find(test) ?? (budget.cutShort ? undefined : null);
  });
}

/** Exchanges, alternate exchanges and publishers whose messages end nowhere. */
export function* deadEnds(design: Design): Generator<Mistake> {
  const declared = [...design.graph.exchanges.keys()].filter((name) => name !== '' && !name.startsWith('amq.'));
  const live = plainlyLive(design);
  const dead = new Set(declared.filter((name) => !live.has(name) && isDeadEnd(design, name)));
  for (const name of dead) yield deadEnd(design, name);
  for (const name of design.graph.exchanges.keys()) yield* missingAlternate(design, name);
  yield* unroutableSends(design, dead);
}

/** Exchanges that need no search: they have a queue, or pass everything on to one that does. */
function plainlyLive({ graph }: Design): Set<string> {
  const withQueue = [...graph.exchanges.keys()].filter((name) =>
    graph.linksFrom(name).some((link) => link.destinationType === 'queue' && canMatch(link)),
  );
  return closure(withQueue, (name) =>
    graph.intoExchange
      .get(name)
      .filter(isUnconditional)
      .map(({ source }) => source),
  );
}

function isDeadEnd(design: Design, name: string): boolean {
  if (design.unpredictable.has(name)) return false;
  return findMessage(design, name, (message) => design.route(name, message).queues.length > 0) === null;
}

function deadEnd(design: Design, name: string): Mistake {
  const links = design.graph.linksFrom(name);
  const cause = links.length === 0 ? 'has no bindings' : 'has bindings, but no message can follow them to a queue';
  return {
    rule: 'exchange-dead-end',
    ...design.at('exchange', name),
    message: `${quoted(name)} ${cause}. Whatever is sent to it is dropped without an error.`,
    advice:
      'Bind a queue to it, or remove it. If applications bind their own queues at run time, silence this finding.',
    demonstration: sending(design, name, withKey('example')),
    fix: catchAllFix(design, name),
  };
}

function* missingAlternate(design: Design, name: string): Generator<Mistake> {
  const { view, alternate, links } = design.graph.exchanges.get(name)!;
  // A policy may cover the alternate exchange itself, and built-in exchanges that nobody uses.
  if (!view.alternate || alternate === name || (name.startsWith('amq.') && links.length === 0)) return;
  if (design.unpredictable.has(name)) return;
  const missed = findMessage(design, name, (message) => {
    const { queues, steps } = design.route(name, message);
    return queues.length === 0 && steps[0]!.bindings.length === 0;
  });
  if (!missed) return;
  const fallback = alternate === null ? undefined : design.graph.exchanges.get(alternate);
  const cause = fallback
    ? `it sees the same key and headers, and has no route for ${traitsOf(missed)} either`
    : alternate === null
      ? 'the default exchange cannot serve as one'
      : 'it is not declared';
  const typePath = [...design.at('exchange', alternate ?? '').path, 'type'];
  const becomesFanout = fallback && typePath.length > 1 && fallback.matching !== 'fanout' && fallback.links.length > 0;
  yield {
    rule: 'alternate-exchange-misses',
    ...design.at('exchange', name),
    path: design.settingPath('exchange', name, view.alternate),
    message: `${quoted(name)} has the alternate exchange ${quoted(view.alternate.value)}${originOf(view.alternate)}, but ${cause}. Unmatched messages are still dropped.`,
    advice: 'Declare the alternate exchange as a fanout, and bind a queue to it.',
    demonstration: sending(design, name, missed),
    fix: becomesFanout
      ? {
          label: `Make ${quoted(alternate!)} a fanout`,
          patches: [set(typePath, 'fanout'), ...keysRemoved(design, fallback.links)],
        }
      : alternate === null
        ? undefined
        : catchAllFix(design, alternate),
  };
}

function keysRemoved(design: Design, links: readonly Link[]): Patch[] {
  return links.flatMap((link) => design.bindingPaths(link)).map((path) => remove([...path, 'routing_key']));
}

function* unroutableSends(design: Design, dead: ReadonlySet<string>): Generator<Mistake> {
  const reported = new Set<string>();
  const declaresQueues = design.scenario.script.some(({ kind }) => kind === 'declare_queue');
  for (const { sender, node, path, exchange, messages, mandatory } of design.sends) {
    const view = design.broker.exchange(exchange);
    const pair = JSON.stringify([node, exchange]);
    if (!view || view.internal || mandatory || dead.has(exchange) || reported.has(pair)) continue;
    // A consumer passes on headers that are not known here.
    if (node?.startsWith('consumer:') && design.conditionsOnward(exchange).some(({ headers }) => headers.length > 0))
      continue;
    const missed = messages.find((message) => {
      const { queues, steps } = design.route(exchange, message);
      return queues.length === 0 && steps.every(({ stopped }) => stopped === null);
    });
    if (!missed || design.unpredictable.has(exchange) || (exchange === '' && declaresQueues)) continue;
    reported.add(pair);
    yield {
      rule: 'publish-unroutable',
      subject: sender,
      node,
      path,
      // A publish by hand is as likely an experiment as a mistake.
      severity: node ? undefined : 'hint',
      message: `${node ? quoted(sender) : 'The script'} publishes ${traitsOf(missed)} to ${exchangeLabel(exchange)}, where it reaches no queue. RabbitMQ drops it, and still confirms the publish.`,
      advice: 'Add a binding for it, give the exchange an alternate exchange, or publish as mandatory.',
      demonstration: publishing(publishOf(exchange, missed)),
      fix: catchAllFix(design, exchange),
    };
  }
}

export function* unreachableQueues(design: Design): Generator<Mistake> {
  const { graph, scenario, deadLetteringTo } = design;
  const entrances = [...graph.exchanges].filter(
    ([name, { view }]) =>
      !view.internal || deadLetteringTo.get(name).length > 0 || design.boundLater.has(nodeId('exchange', name)),
  );
  const fed = graph.downstream(entrances.map(([name]) => name));
  const keepsKey = deadLetteringTo.get('').filter(({ settings }) => !settings.deadLetterRoutingKey);
  const keptKeys = new Set(
    keepsKey.flatMap(({ name }) => graph.intoQueue.get(name).map(({ routingKey }) => routingKey)),
  );
  for (const { name } of design.queues.values()) {
    const bindings = graph.intoQueue.get(name).filter(({ source }) => source !== '');
    if (bindings.some((link) => fed.has(link.source) && canMatch(link))) continue;
    if (design.addressedByName.has(name) || design.deadLetteringByName.get(name).length > 0) continue;
    if (keptKeys.has(name) || design.boundLater.has(nodeId('queue', name))) continue;
    const cause = bindings.length > 0 ? 'No message can follow the bindings of' : 'No binding leads to';
    yield {
      rule: 'queue-unreachable',
      ...design.at('queue', name),
      // Without producers there is no telling who sends to a queue by its name.
      severity: scenario.producers.length > 0 || bindings.length > 0 ? undefined : 'hint',
      message: `${cause} ${quoted(name)}, and nothing here sends to it by name. It stays empty unless a client does so through the default exchange.`,
      advice: 'Bind it to an exchange, connect a producer to it, or remove it.',
    };
  }
}
