import { erlangTerm, typeName } from '../erlangTerms';
import { refuse } from '../errors';
import { isTyped, type FieldTable, type FieldValue } from '../fieldValue';

/** Refuses a redeclaration whose property or argument differs. `subject` is as `resource` gives it. */
export function assertSame(
  subject: string,
  key: string,
  received: FieldValue | undefined,
  current: FieldValue | undefined,
): void {
  if (comparable(received) === comparable(current)) return;
  const show = received === undefined || current === undefined ? withType : quoted;
  const difference = `received ${show(received)} but current is ${show(current)}`;
  refuse('PRECONDITION_FAILED', `inequivalent arg '${key}' for ${subject}: ${difference}`);
}

export function assertSameArguments(
  subject: string,
  keys: readonly string[],
  received: FieldTable,
  current: FieldTable,
): void {
  for (const key of keys) assertSame(subject, key, received.get(key), current.get(key));
}

/** RabbitMQ compares the bare Erlang values, so a timestamp equals an integer, and a byte array a string. */
function comparable(value: FieldValue | undefined): string | undefined {
  return value === undefined ? undefined : erlangTerm(value);
}

function quoted(value: FieldValue | undefined): string {
  return value === undefined || value === null ? 'none' : inQuotes(value);
}

function inQuotes(value: FieldValue): string {
  const bare = isTyped(value) && value.type === 'bytes' ? value.value : value;
  return `'${typeof bare === 'string' ? bare : erlangTerm(bare)}'`;
}

function withType(value: FieldValue | undefined): string {
  return value === undefined ? 'none' : `the value ${inQuotes(value)} of type '${typeName(value)}'`;
}
