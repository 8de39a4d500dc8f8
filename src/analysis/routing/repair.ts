import type { FieldTable } from '../../broker/fieldValue';
import type { Binding } from '../../broker/topology/types';
import { changeBinding } from '../../scenario/edits/bind';
import { setField } from '../../scenario/edits/setField';
import { writtenBinding } from '../../scenario/edits/writtenBinding';
import { BUILT_IN_EXCHANGES, isBuiltIn } from '../../scenario/exchangeTypes';
import { nodeId } from '../../scenario/graphIds';
import { printValue } from '../../scenario/json/printJson';
import type { Patch } from '../../scenario/patch';
import { pathOf } from '../../scenario/pathOf';
import type { Scenario } from '../../scenario/schema/scenario';
import { edgeOf } from '../../simulation/design/edges';
import { code, exchangeName, listOf, prose, sentences, type Prose } from '../prose';
import type { Terms } from './explanation';

export type Repair =
  | { readonly kind: 'change-binding'; readonly binding: Binding; readonly terms: Terms }
  | { readonly kind: 'add-binding'; readonly binding: Binding }
  | { readonly kind: 'make-topic'; readonly exchange: string };

export interface Fix {
  readonly description: Prose;
  readonly patches: readonly Patch[];
}

/** Takes, for each place, the first repair that the design can hold. Null if some place has none. */
export function smallestFix(scenario: Scenario, places: readonly (readonly Repair[])[]): Fix | null {
  const fixes = places.map((repairs) => repairs.map((repair) => fixFor(scenario, repair)).find(Boolean));
  if (fixes.length === 0 || !fixes.every((fix): fix is Fix => Boolean(fix))) return null;
  return {
    description: sentences(...fixes.map((fix) => fix.description)),
    patches: fixes.flatMap((fix) => fix.patches),
  };
}

function fixFor(scenario: Scenario, repair: Repair): Fix | null {
  switch (repair.kind) {
    case 'make-topic':
      return makeTopic(scenario, repair.exchange);
    case 'change-binding':
      return change(scenario, repair.binding, repair.terms);
    case 'add-binding':
      return add(scenario, repair.binding);
  }
}

function makeTopic(scenario: Scenario, name: string): Fix | null {
  const index = scenario.exchanges.findIndex((exchange) => exchange.name === name);
  if (scenario.exchanges[index]?.type !== 'direct' || BUILT_IN_EXCHANGES.has(name)) return null;
  return {
    description: prose`Make ${exchangeName(name)} a topic exchange.`,
    patches: setField(['exchanges', index, 'type'], 'topic'),
  };
}

function change(scenario: Scenario, binding: Binding, terms: Terms): Fix | null {
  const byKey = terms.routingKey !== binding.routingKey;
  const edit = changeBinding(scenario, edgeOf(binding), byKey ? { routingKey: terms.routingKey } : terms);
  if ('refused' in edit) return null;
  const description = byKey
    ? prose`Change the binding key from ${code(binding.routingKey)} to ${code(terms.routingKey)}.`
    : prose`In the binding, change ${pairsOnlyIn(binding.arguments, terms.arguments)} to ${pairsOnlyIn(terms.arguments, binding.arguments)}.`;
  return { description, patches: edit.patches };
}

function pairsOnlyIn(table: FieldTable, other: FieldTable): Prose {
  const pairs = Array.from(table).filter(([name, value]) => other.get(name) !== value);
  return listOf(pairs.map(([name, value]) => code(`${name}: ${printValue(value)}`)));
}

function add(scenario: Scenario, binding: Binding): Fix | null {
  const { source, destination, destinationType, routingKey, arguments: table } = binding;
  const edge = edgeOf(binding);
  const declared = [edge.from, edge.to].every((node) => pathOf(scenario, node) ?? isBuiltIn(node));
  // One that the design already has was removed while it ran, and would be again.
  if (!declared || pathOf(scenario, edge)) return null;
  const terms = table.size > 0 ? prose` with ${code(printValue(table))}` : prose` with the key ${code(routingKey)}`;
  return {
    description: prose`Bind ${{ node: nodeId(destinationType, destination) }} to ${exchangeName(source)}${terms}.`,
    patches: [{ op: 'insert', path: ['bindings'], value: writtenBinding(edge) }],
  };
}
