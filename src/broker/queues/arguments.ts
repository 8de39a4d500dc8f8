import { erlangTerm, typeName } from '../erlangTerms';
import { amqpError, resource, type AmqpError } from '../errors';
import { EMPTY_TABLE, integerOf, type FieldTable, type FieldValue } from '../fieldValue';
import type { QueueDeclaration, QueueType } from '../topology/types';
import {
  DEAD_LETTER_STRATEGIES,
  expiryProblem,
  LEADER_LOCATORS,
  maxAgeMs,
  OVERFLOW_MODES,
  QUEUE_MODES,
} from './argumentValues';
import { QUEUE_TYPES, TYPE_RULES } from './typeRules';

/** Gives what is wrong with a value, as the Erlang term in RabbitMQ's error text. */
type Check = (value: FieldValue, table: FieldTable) => string | null;

function integer(check: (value: number) => string | null): Check {
  return (value) => {
    const number = integerOf(value);
    return number === null ? `"expected integer, got ${typeName(value)}"` : check(number);
  };
}

function text(check: (value: string, table: FieldTable) => string | null): Check {
  return (value, table) => (typeof value === 'string' ? check(value, table) : unacceptable(value));
}

function oneOf(values: readonly string[], problem: (value: string) => string): Check {
  return text((value) => (values.includes(value) ? null : problem(value)));
}

const unacceptable = (value: FieldValue): string => `{unacceptable_type,${typeName(value)}}`;
const negative = (value: number): string | null => (value < 0 ? `{value_negative,${value}}` : null);
const zero = (value: number): string | null => (value === 0 ? '{value_zero,0}' : null);
const count = integer(negative);
const groupSize = integer((value) => negative(value) ?? zero(value));
const queueType = oneOf(QUEUE_TYPES, (value) => `"unsupported queue type '${value}'"`);

/** In the order that RabbitMQ checks them. `x-delivery-limit` is never checked. */
const QUEUE_CHECKS: Readonly<Record<string, Check>> = {
  'x-queue-type': queueType,
  'x-expires': integer((value) => zero(value) ?? expiryProblem(value)),
  'x-message-ttl': integer(expiryProblem),
  'x-dead-letter-routing-key': text((_, table) =>
    table.has('x-dead-letter-exchange') ? null : 'routing_key_but_no_dlx_defined',
  ),
  'x-dead-letter-strategy': oneOf(DEAD_LETTER_STRATEGIES, () => 'invalid_dlx_strategy'),
  'x-max-length': count,
  'x-max-length-bytes': count,
  'x-max-in-memory-length': count,
  'x-max-in-memory-bytes': count,
  'x-max-priority': integer((value) => negative(value) ?? (value > 255 ? `{max_value_exceeded,${value}}` : null)),
  'x-overflow': oneOf(OVERFLOW_MODES, () => 'invalid_overflow'),
  'x-queue-mode': oneOf(QUEUE_MODES, (value) => `"unsupported queue mode '${value}'"`),
  'x-queue-version': integer(
    (value) => negative(value) ?? (value === 1 || value === 2 ? null : `"unsupported queue version '${value}'"`),
  ),
  'x-single-active-consumer': (value) => (typeof value === 'boolean' ? null : unacceptable(value)),
  'x-quorum-initial-group-size': groupSize,
  'x-max-age': text((value) => (maxAgeMs(value) === null ? 'invalid_max_age' : null)),
  'x-stream-max-segment-size-bytes': count,
  'x-initial-cluster-size': groupSize,
  'x-queue-leader-locator': oneOf(LEADER_LOCATORS, () => 'invalid_queue_locator_arg'),
};

const CONSUMER_CHECKS: Readonly<Record<string, Check>> = {
  'x-priority': integer(() => null),
  'x-stream-offset': (value) =>
    typeof value !== 'string' || ['first', 'last', 'next'].includes(value) || maxAgeMs(value) !== null
      ? null
      : `{invalid_stream_offset_arg,{longstr,${erlangTerm(value)}}}`,
};

export function queueTypeOf(queueArguments: FieldTable): QueueType {
  const given = queueArguments.get('x-queue-type');
  return QUEUE_TYPES.find((type) => type === given) ?? 'classic';
}

/** Why RabbitMQ would refuse these arguments and flags for a new queue. */
export function queueDeclarationError(declaration: QueueDeclaration): AmqpError | null {
  const table = declaration.arguments ?? EMPTY_TABLE;
  const subject = resource('queue', declaration.name);
  const type = queueTypeOf(table);
  const exchange = table.get('x-dead-letter-exchange');
  if (exchange !== undefined && typeof exchange !== 'string') {
    return failed(`invalid type '${typeName(exchange)}' for arg 'x-dead-letter-exchange' in ${subject}`);
  }
  const property = type === 'classic' ? null : unreplicableProperty(declaration);
  return (
    argumentsError(subject, type, table, 'arguments') ??
    (property === null ? null : failed(`invalid property '${property}' for ${subject}`))
  );
}

export function consumerArgumentsError(queue: string, type: QueueType, table: FieldTable): AmqpError | null {
  return argumentsError(resource('queue', queue), type, table, 'consumerArguments');
}

/** Arguments that no queue type knows are ignored, but one that belongs to another type is an error. */
function argumentsError(
  subject: string,
  type: QueueType,
  table: FieldTable,
  kind: 'arguments' | 'consumerArguments',
): AmqpError | null {
  if (table.size === 0) return null;
  const own = TYPE_RULES[type][kind];
  for (const [key, check] of Object.entries(kind === 'arguments' ? QUEUE_CHECKS : CONSUMER_CHECKS)) {
    const value = table.get(key);
    const problem = value !== undefined && own.includes(key) ? check(value, table) : null;
    if (problem !== null) return failed(`invalid arg '${key}' for ${subject}: ${problem}`);
  }
  for (const key of table.keys()) {
    if (own.includes(key) || !QUEUE_TYPES.some((other) => TYPE_RULES[other][kind].includes(key))) continue;
    return failed(`invalid arg '${key}' for ${subject} of queue type ${TYPE_RULES[type].module}`);
  }
  return null;
}

function unreplicableProperty({ autoDelete, exclusive, durable }: QueueDeclaration): string | null {
  if (autoDelete) return 'auto-delete';
  if (exclusive) return 'exclusive-owner';
  return durable ? null : 'non-durable';
}

function failed(explanation: string): AmqpError {
  return amqpError('PRECONDITION_FAILED', explanation);
}
