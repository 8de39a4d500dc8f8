import type { Channel } from '../channels/Channel';
import { awaitMajority } from '../cluster/waits';
import type { Core } from '../Core';
import { erlangTerm, typeName } from '../erlangTerms';
import { refuse, resource } from '../errors';
import { EMPTY_TABLE } from '../fieldValue';
import { appliedPolicies } from '../policies/matching';
import { DELAYED_TYPE, isKnownType } from '../routing/exchangeTypes';
import { assertSame, assertSameArguments } from './equivalence';
import { Exchange } from './Exchange';
import { requireExchange } from './lookup';
import { assertNotDefault, assertNotReserved, withoutLineBreaks } from './names';
import { removeExchange } from './removal';
import type { ExchangeDeclaration, ExchangeDefinition } from './types';

const HASH_PROPERTIES = ['correlation_id', 'message_id', 'timestamp'];

export function declareExchange(core: Core, channel: Channel, declaration: ExchangeDeclaration): null {
  const { type, passive, durable = false, autoDelete = false, internal = false } = declaration;
  if (!passive && !isKnownType(type, core.plugins)) refuse('PRECONDITION_FAILED', `unknown exchange type '${type}'`);
  const name = withoutLineBreaks(declaration.name);
  assertNotDefault(name);
  const definition = { name, type, durable, autoDelete, internal, arguments: declaration.arguments ?? EMPTY_TABLE };
  const existing = passive ? requireExchange(core, name) : core.topology.exchanges.get(name);
  if (!existing) createExchange(core, channel, definition);
  else if (!passive) assertEquivalent(definition, existing.definition);
  return null;
}

export function deleteExchange(core: Core, channel: Channel, givenName: string, ifUnused: boolean): null {
  const name = withoutLineBreaks(givenName);
  const subject = resource('exchange', name);
  assertNotDefault(name);
  if (name.startsWith('amq.')) refuse('ACCESS_REFUSED', `deletion of system ${subject} not allowed`);
  awaitMajority(core, channel, `failed to delete ${subject} due to a timeout`);
  const exchange = core.topology.exchanges.get(name);
  if (exchange && ifUnused && exchange.bindings.size > 0) refuse('PRECONDITION_FAILED', `${subject} in use`);
  if (exchange) removeExchange(core, name);
  return null;
}

function createExchange(core: Core, channel: Channel, definition: ExchangeDefinition): void {
  const { name } = definition;
  const subject = resource('exchange', name);
  assertNotReserved('exchange', name);
  const alternate = definition.arguments.get('alternate-exchange');
  if (alternate !== undefined && typeof alternate !== 'string') {
    refuse('PRECONDITION_FAILED', `invalid type '${typeName(alternate)}' for arg 'alternate-exchange' in ${subject}`);
  }
  const problem = pluginArgumentProblem(definition);
  if (problem) refuse('PRECONDITION_FAILED', problem);
  awaitMajority(core, channel, `failed to declare ${subject} because the operation timed out`);
  const policies = appliedPolicies({ name, type: 'exchange' }, core.topology.policies);
  core.editTopology().exchanges.set(name, new Exchange(definition, policies));
  core.emit({ type: 'exchange-declared', exchange: definition });
}

function pluginArgumentProblem({ type, arguments: table }: ExchangeDefinition): string | null {
  if (type === DELAYED_TYPE) {
    const inner = table.get('x-delayed-type');
    if (inner === DELAYED_TYPE) return "Invalid argument, 'x-delayed-message' can't be used for 'x-delayed-type'";
    if (typeof inner === 'string' && isKnownType(inner, true)) return null;
    return "Invalid argument, 'x-delayed-type' must be an existing exchange type";
  }
  const property = table.get('hash-property');
  if (type !== 'x-consistent-hash' || property === undefined) return null;
  if (table.has('hash-header')) return 'hash-header and hash-property are mutually exclusive';
  if (typeof property !== 'string') return `Unsupported property: ${erlangTerm(property)}`;
  return HASH_PROPERTIES.includes(property) ? null : `Unsupported property: ${property}`;
}

function assertEquivalent(received: ExchangeDefinition, current: ExchangeDefinition): void {
  const subject = resource('exchange', current.name);
  assertSame(subject, 'type', received.type, current.type);
  assertSame(subject, 'durable', received.durable, current.durable);
  assertSame(subject, 'auto_delete', received.autoDelete, current.autoDelete);
  assertSame(subject, 'internal', received.internal, current.internal);
  assertSameArguments(subject, ['alternate-exchange'], received.arguments, current.arguments);
}
