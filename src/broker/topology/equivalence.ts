import { erlangTerm, typeName } from '../erlangTerms';
import { refuse } from '../errors';
import { canonicalText, integerOf, type FieldTable, type FieldValue } from '../fieldValue';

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

function comparable(value: FieldValue | undefined): number | string | undefined {
  return value === undefined ? undefined : (integerOf(value) ?? canonicalText(value));
}

function quoted(value: FieldValue | undefined): string {
  return `'${typeof value === 'string' ? value : erlangTerm(value ?? null)}'`;
}

function withType(value: FieldValue | undefined): string {
  return value === undefined ? 'none' : `the value ${quoted(value)} of type '${typeName(value)}'`;
}
