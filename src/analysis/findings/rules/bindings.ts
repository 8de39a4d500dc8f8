import { isCompared, matchMode } from '../../../broker/routing/headersMatch';
import { topicWords } from '../../../broker/routing/topicMatch';
import { nodeId } from '../../../scenario/graphIds';
import { hasWildcard } from '../../../scenario/keyShape';
import { quoted } from '../../../scenario/problem';
import { headersTestOf, type Link } from '../../search/Conditions';
import { unmentionedWord } from '../../search/keyClasses';
import { withKey } from '../../search/messageClasses';
import type { GraphExchange } from '../../search/RoutingGraph';
import { publishing, publishOf, sending } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { remove, set } from '../fixes';
import { namesOf } from '../wording';

/** Bindings that their exchange reads otherwise than their author did. */
export function* misreadBindings(design: Design): Generator<Mistake> {
  for (const [name, exchange] of design.graph.exchanges) {
    if (name === '') continue;
    if (exchange.matching === 'fanout') yield* ignoredKeys(design, exchange);
    if (exchange.matching === 'direct') yield* literalWildcards(design, exchange);
    if (exchange.matching === 'headers') yield* exchange.links.flatMap((link) => ignoredCriteria(design, link));
  }
}

function* ignoredKeys(design: Design, { links }: GraphExchange): Generator<Mistake> {
  const byDestination = Map.groupBy(links, (link) => nodeId(link.destinationType, link.destination));
  for (const group of byDestination.values()) {
    const keyed = group.filter(({ routingKey }) => routingKey !== '');
    const [link] = keyed;
    if (!link) continue;
    const keys = keyed.map(({ routingKey }) => routingKey);
    const [kept, ...spare] = group.flatMap((it) => design.bindingPaths(it));
    yield {
      rule: 'fanout-key-ignored',
      ...design.atBinding(link),
      // `#` asks for everything, and gets it.
      severity: keys.includes('#') ? 'hint' : undefined,
      message: `${quoted(link.source)} is a fanout, so it ignores the binding key ${namesOf(keys)}: ${quoted(link.destination)} gets every message.`,
      advice: 'If filtering was meant, use a direct or topic exchange. Otherwise remove the key.',
      demonstration: sending(design, link.source, withKey(`not.${unmentionedWord(new Set(keys))}`)),
      fix: { label: 'Remove the key', patches: [remove([...kept!, 'routing_key']), ...spare.map(remove)] },
    };
  }
}

function* literalWildcards(design: Design, { view, links }: GraphExchange): Generator<Mistake> {
  const suspects = links.filter(({ routingKey }) => hasWildcard(routingKey));
  if (suspects.length === 0) return;
  const feeders = design.deadLetteringTo.get(view.name);
  const sentLiterally = new Set(feeders.map(({ settings }) => settings.deadLetterRoutingKey?.value));
  const { path } = design.at('exchange', view.name);
  const typePath = view.type === 'direct' ? [...path, 'type'] : [...path, 'arguments', 'x-delayed-type'];
  for (const link of suspects.filter(({ routingKey }) => !sentLiterally.has(routingKey))) {
    const meant = topicWords(link.routingKey)
      .map((word) => (hasWildcard(word) ? 'x' : word))
      .join('.');
    yield {
      rule: 'wildcard-taken-literally',
      ...design.atBinding(link),
      message: `${quoted(view.name)} is a direct exchange, so ${quoted(link.routingKey)} matches only that very text. ${quoted(meant)} does not reach ${quoted(link.destination)}.`,
      advice: 'Use a topic exchange, or bind each key by name.',
      demonstration: sending(design, link.source, withKey(meant)),
      fix: view.name.startsWith('amq.')
        ? undefined
        : { label: 'Make it a topic exchange', patches: [set(typePath, 'topic')] },
    };
  }
}

function ignoredCriteria(design: Design, link: Link): Mistake[] {
  const mode = matchMode(link.arguments);
  const ignored = [...link.arguments.keys()].filter((name) => name !== 'x-match' && !isCompared(name, mode));
  const { any, pairs } = headersTestOf(link);
  if (ignored.length === 0 && pairs.length > 0) return [];
  const at = design.atBinding(link);
  const binding = `The binding from ${quoted(link.source)} to ${quoted(link.destination)}`;
  const result = pairs.length > 0 ? 'Only its other headers count' : `It matches ${any ? 'no' : 'every'} message`;
  const common = { rule: 'headers-criteria-ignored', ...at } as const;
  if (ignored.length > 0) {
    const withX = `${any ? 'any' : 'all'}-with-x`;
    // For `any`, a message that should match and does not; for `all`, one that should not and does.
    const headers = new Map(any ? ignored.map((name) => [name, link.arguments.get(name)!]) : pairs);
    return [
      {
        ...common,
        message: `${binding} ignores ${namesOf(ignored)}, because names that begin with x- are not compared. ${result}.`,
        advice: `Rename the header, or set x-match to ${withX}.`,
        demonstration: sending(design, link.source, { key: '', headers }),
        fix: {
          label: `Use ${withX}`,
          patches: design.bindingPaths(link).map((path) => set([...path, 'arguments', 'x-match'], withX)),
        },
      },
    ];
  }
  const misplaced = link.routingKey !== '' || design.graph.exchanges.get(link.source)!.view.arguments.has('x-match');
  return [
    {
      ...common,
      // With nothing written anywhere, a catch-all is probably what was wanted.
      severity: any || misplaced ? undefined : 'hint',
      message: `${binding} has no headers to compare${link.routingKey === '' ? '' : ', and a headers exchange ignores its key'}. ${result}.`,
      advice: "Put the headers to match in the binding's arguments, not on the exchange or the queue.",
      demonstration: sending(design, link.source, withKey('')),
    },
  ];
}

export function* wildcardsInPublishes(design: Design): Generator<Mistake> {
  for (const { sender, node, path, exchange, messages } of design.sends) {
    const message = messages.find(({ key }) => hasWildcard(key));
    if (!message || design.graph.exchanges.get(exchange)?.matching !== 'topic') continue;
    yield {
      rule: 'wildcard-taken-literally',
      subject: sender,
      node,
      path: [...path, 'routing_key'],
      message: `${node ? quoted(sender) : 'The script'} publishes with the key ${quoted(message.key)}. In a message's key, * and # are ordinary words, so it does not reach the queues whose keys it seems to cover.`,
      advice: 'Publish with a real key, and put the pattern in the binding.',
      demonstration: publishing(publishOf(exchange, message)),
    };
  }
}
