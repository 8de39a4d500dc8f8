import { type FieldTable, type FieldValue, isTyped } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import type { Binding, Exchange, Policy, Queue } from '../../scenario/schema/topology';
import { type Blueprint, POLICY_SECTIONS } from './blueprint';
import { SECTIONS, leavesOf, namesIn, remarkOn, tableOf, textsIn } from './entries';
import { HCL, block, hclString, labeller } from './hcl';
import { commentLines, jsonTable, paragraphs, remarkLines, spellTable } from './literals';
import { type Draft, TOPOLOGY_ONLY, httpRemarks, valueRemarks } from './remarks';

const ABOUT = [
  TOPOLOGY_ONLY,
  'The provider reads RABBITMQ_ENDPOINT, RABBITMQ_USERNAME and RABBITMQ_PASSWORD. The vhost must exist.',
];

type Attributes = Record<string, string | undefined>;

export function terraformFile(blueprint: Blueprint): Draft {
  const remarks = [...httpRemarks(blueprint), ...providerRemarks(blueprint)];
  const references = new Map<string, string>();
  const labellers = new Map<string, (name: string) => string>();

  function resource(kind: string, name: string, attributes: Attributes, inner?: string[]): string[] {
    const label = labellers.getOrInsertComputed(kind, labeller)(name);
    references.set(`${kind}:${name}`, `rabbitmq_${kind}.${label}.name`);
    return block(`resource "rabbitmq_${kind}" "${label}"`, { vhost: 'var.vhost', ...attributes }, inner);
  }
  const named = (kind: string, { name }: { readonly name: string }, inner: string[]): string[] =>
    resource(kind, name, { name: hclString(name) }, inner);
  // A reference, unlike the bare name, makes Terraform create the two ends first.
  const reference = (kind: string, name: string): string => references.get(`${kind}:${name}`) ?? hclString(name);
  const binding = ({ source, destination, destination_type, routing_key, arguments: table }: Binding): string[] =>
    resource('binding', `${source} to ${destination}`, {
      source: reference('exchange', source),
      destination: reference(destination_type, destination),
      destination_type: hclString(destination_type),
      routing_key: hclString(routing_key),
      ...typedArguments(table),
    });

  const lines = paragraphs([
    [...commentLines('#', ABOUT), ...remarkLines('#', remarks)],
    block(
      'terraform',
      {},
      block('required_providers', { rabbitmq: '{ source = "cyrilgdn/rabbitmq", version = "~> 1.8" }' }),
    ),
    block('variable "vhost"', { type: 'string', default: hclString(blueprint.vhost) }),
    ...blueprint.exchanges.map((exchange) => named('exchange', exchange, exchangeSettings(exchange))),
    ...blueprint.queues.map((queue) => named('queue', queue, queueSettings(queue))),
    ...blueprint.bindings.map(binding),
    ...blueprint.policies.map((policy) => named('policy', policy, policySettings(policy))),
    ...blueprint.operator_policies.map((policy) => named('operator_policy', policy, policySettings(policy))),
  ]);
  return { lines, remarks };
}

const isText = (value: FieldValue): value is string => typeof value === 'string';

/** For the provider's maps, which hold only strings. Terraform turns a whole number into one by itself. */
function textMap(table: FieldTable): string {
  const asText = (value: FieldValue): FieldValue =>
    isText(value) || typeof value === 'number' ? value : printValue(value);
  return spellTable(new Map(Array.from(jsonTable(table), ([name, value]) => [name, asText(value)])), HCL);
}

function typedArguments(table: FieldTable): Attributes {
  if (table.size === 0) return {};
  if ([...table.values()].every(isText)) return { arguments: textMap(table) };
  return { arguments_json: `jsonencode(${spellTable(jsonTable(table), HCL)})` };
}

function lifetime({ durable, auto_delete }: Exchange | Queue): Attributes {
  return { durable: String(durable), auto_delete: String(auto_delete) };
}

function exchangeSettings(exchange: Exchange): string[] {
  const table = exchange.arguments.size > 0 ? textMap(exchange.arguments) : undefined;
  return block('settings', { type: hclString(exchange.type), ...lifetime(exchange), arguments: table });
}

/** RabbitMQ 4 adds the type to a queue's arguments, and the provider replaces a queue whose arguments differ. */
function queueSettings(queue: Queue): string[] {
  const table = new Map<string, FieldValue>([['x-queue-type', 'classic'], ...queue.arguments]);
  return block('settings', { ...lifetime(queue), ...typedArguments(table) });
}

function policySettings(policy: Policy): string[] {
  return block('policy', {
    pattern: hclString(policy.pattern),
    priority: String(policy.priority),
    apply_to: hclString(policy['apply-to']),
    definition: textMap(policy.definition),
  });
}

function providerRemarks(blueprint: Blueprint): string[] {
  const isWholeDouble = (value: FieldValue): boolean =>
    isTyped(value) && (value.type === 'double' || value.type === 'float') && Number.isInteger(value.value);
  return [
    ...remarkOn(blueprint, ['exchanges'], ({ internal }) => internal && 'is internal, which the provider cannot set.'),
    ...remarkOn(blueprint, ['exchanges'], (exchange) => {
      const others = new Map([...exchange.arguments].filter(([, value]) => !isText(value)));
      return others.size > 0 && `has ${printValue(others)}: the provider sends an exchange's arguments as text.`;
    }),
    ...valueRemarks(
      blueprint,
      ['queues', 'bindings'],
      (value) => typeof value === 'bigint' || isWholeDouble(value),
      'the provider turns 1.0 into 1, and rounds integers beyond 53 bits',
    ),
    ...valueRemarks(
      blueprint,
      POLICY_SECTIONS,
      (value) => isText(value) && /^[+-]?\d+$/.test(value),
      'the provider sends text made of digits as a number',
    ),
    ...remarkOn(blueprint, SECTIONS, (entry) => {
      const separator = 'name' in entry ? '@' : '/';
      const unreadable = namesIn(entry).some((name) => name.includes(separator));
      return unreadable && `has "${separator}" in a name, so the provider cannot read it back once it is made.`;
    }),
    ...remarkOn(blueprint, SECTIONS, (entry) => {
      const texts = [...textsIn(entry), ...tableOf(entry).keys(), ...leavesOf(tableOf(entry)).filter(isText)];
      return texts.some((text) => text !== text.normalize()) && 'has text that Terraform will change to Unicode NFC.';
    }),
  ];
}
