import type { Binding } from '../../../broker/topology/types';
import { exampleKey } from '../../../scenario/exchangeTypes';
import { printValue } from '../../../scenario/json/printJson';
import { quoted } from '../../../scenario/problem';
import type { Budget } from '../../search/Budget';
import { Conditions, type Link } from '../../search/Conditions';
import { messageClasses, withKey } from '../../search/messageClasses';
import { bindingKey, type Design } from '../Design';
import type { Mistake } from '../finding';
import { remove } from '../fixes';
import { listed } from '../wording';

/** Each binding reported can be removed together with all the others reported. */
export function* redundantBindings(design: Design): Generator<Mistake> {
  const { graph } = design;
  for (const link of design.repeatedBindings()) yield* repeats(design, link);
  for (const links of [...graph.intoQueue.lists.values(), ...graph.intoExchange.lists.values()]) {
    const explicit = links.filter(({ source }) => source !== '');
    if (explicit.length > 1) yield* coveredAmong(design, explicit);
  }
}

function repeats(design: Design, link: Binding): Mistake[] {
  return design
    .bindingPaths(link)
    .slice(1)
    .map((path) => ({
      rule: 'binding-redundant',
      ...design.atBinding(link),
      path,
      message: `${describe(design, link)} is written twice. RabbitMQ keeps one, and a queue gets one copy either way.`,
      advice: 'Remove the repeat.',
      fix: { label: 'Remove the repeat', patches: [remove(path)] },
    }));
}

/** The links share their destination. */
function* coveredAmong(design: Design, links: readonly Link[]): Generator<Mistake> {
  // Several keys on a fanout are reported as keys that it ignores.
  const candidates = links.filter(({ matching, routingKey }) => matching !== 'fanout' || routingKey === '');
  const spare = new Set<string>();
  for (const [source, own] of Map.groupBy(candidates, (link) => link.source)) {
    const { destination, destinationType } = own[0]!;
    if (design.unpredictable.has(source)) continue;
    const onward = design.onward(source);
    const deciding =
      destinationType === 'queue' && onward.size > 1 ? design.graph.linksDeciding(destination, onward) : own;
    if (deciding.length < 2) continue;
    let conditions: Conditions | undefined;
    // Of two that cover each other, the later one goes.
    for (const link of own.toReversed()) {
      const covers = design.search(source, (budget) =>
        isPlainlyNeeded(design, link, budget)
          ? []
          : coversOf(design, link, (conditions ??= new Conditions(deciding)), spare, budget),
      );
      if (!covers?.length) continue;
      spare.add(bindingKey(link));
      yield {
        rule: 'binding-redundant',
        ...design.atBinding(link),
        message: `${describe(design, link)} adds nothing: all that it matches already gets there by ${listed(
          covers.map(
            (cover) => criteria(design, cover) + (cover.source === source ? '' : ` on ${quoted(cover.source)}`),
          ),
          4,
        )}.`,
        advice: 'Remove it. A queue gets one copy however many bindings match.',
        fix: { label: 'Remove the binding', patches: design.bindingPaths(link).map(remove) },
      };
    }
  }
}

/** Most bindings are the only way there for their own simplest key, which spares building an automaton. */
function isPlainlyNeeded(design: Design, link: Link, budget: Budget): boolean {
  const { steps } = design.route(link.source, withKey(exampleKey(link.matching, link.routingKey)), budget);
  const ways = steps.flatMap(({ bindings }) => bindings).filter((other) => sharesDestination(other, link));
  return ways.length === 1 && isSame(ways[0]!, link);
}

function sharesDestination(a: Binding, b: Binding): boolean {
  return a.destination === b.destination && a.destinationType === b.destinationType;
}

/** For two that share their destination. A link is a copy of the broker's binding, with the very same table. */
function isSame(a: Binding, b: Binding): boolean {
  return a.source === b.source && a.routingKey === b.routingKey && a.arguments === b.arguments;
}

/** The bindings that between them take every message that the link takes. Empty if they do not. */
function coversOf(
  design: Design,
  link: Link,
  conditions: Conditions,
  spare: ReadonlySet<string>,
  budget: Budget,
): Binding[] | undefined {
  const isCover = (other: Binding): boolean =>
    sharesDestination(other, link) &&
    (link.destinationType === 'queue' || other.source === link.source) &&
    !isSame(other, link) &&
    !spare.has(bindingKey(other));
  const covers = new Set<Binding>();
  for (const message of messageClasses([conditions], new Conditions([link]), budget)) {
    const matched = design.route(link.source, message, budget).steps.flatMap(({ bindings }) => bindings);
    const cover = matched.find((other) => covers.has(other)) ?? matched.find(isCover);
    if (!cover) return [];
    covers.add(cover);
  }
  return budget.cutShort ? undefined : [...covers];
}

function criteria({ graph }: Design, { source, routingKey, arguments: table }: Binding): string {
  return graph.exchanges.get(source)?.matching === 'headers' ? printValue(table) : quoted(routingKey);
}

function describe(design: Design, link: Binding): string {
  return `The binding ${criteria(design, link)} from ${quoted(link.source)} to ${quoted(link.destination)}`;
}
