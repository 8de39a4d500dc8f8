/** A value in AMQP headers or arguments. All forms are plain data, so they cross to a worker unchanged. */
export type FieldValue =
  | string
  | boolean
  | null
  // A `long`: always an integer, and a bigint only where a number would not be exact.
  | number
  | bigint
  | TypedValue
  | readonly FieldValue[]
  | FieldTable;

/** A Map, because `__proto__` is a legal header name. */
export type FieldTable = ReadonlyMap<string, FieldValue>;

export type NumericType = 'int8' | 'uint8' | 'int16' | 'uint16' | 'int32' | 'uint32' | 'float' | 'double' | 'timestamp';

/** The AMQP types that JavaScript cannot tell apart by itself: `1.0` is `{ type: 'double', value: 1 }`. */
export type TypedValue =
  | { readonly type: NumericType; readonly value: number }
  | { readonly type: 'bytes'; readonly value: string };

export const EMPTY_TABLE: FieldTable = new Map();

export function isTable(value: FieldValue | undefined): value is FieldTable {
  return value instanceof Map;
}

export function isList(value: FieldValue | undefined): value is readonly FieldValue[] {
  return Array.isArray(value);
}

/** Equal for equal values whatever the order of a table's keys, so it can identify a binding's arguments. */
export function canonicalText(value: FieldValue): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (value === null || typeof value !== 'object') return String(value);
  if (isList(value)) return `[${value.map(canonicalText).join(',')}]`;
  if (!isTable(value)) return `${value.type}(${JSON.stringify(value.value)})`;
  const pairs = Array.from(value, ([name, item]) => `${JSON.stringify(name)}:${canonicalText(item)}`);
  return `{${pairs.sort().join(',')}}`;
}

/** The number in an integer of any width, or null for any other value. */
export function integerOf(value: FieldValue | undefined): number | null {
  if (typeof value === 'number' || typeof value === 'bigint') return Number(value);
  if (!isTyped(value) || value.type === 'bytes') return null;
  return value.type.includes('int') ? value.value : null;
}

export function isTyped(value: FieldValue | undefined): value is TypedValue {
  return typeof value === 'object' && value !== null && !isList(value) && !isTable(value);
}
