import { isList, isTable, type FieldValue } from '../../../scenario/fieldValue';
import { readDecimal, type Parsed } from '../controls/notations';

export const VALUE_TYPES = ['string', 'integer', 'float', 'boolean', 'void', 'list', 'table'] as const;

export type ValueType = (typeof VALUE_TYPES)[number];
export type TypedInType = Extract<ValueType, 'string' | 'integer' | 'float'>;

/** AMQP's narrower types count as their everyday kin, and become them when edited. */
export function typeOf(value: FieldValue): ValueType {
  if (value === null) return 'void';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value !== 'object') return 'integer';
  if (isList(value)) return 'list';
  if (isTable(value)) return 'table';
  if (value.type === 'bytes') return 'string';
  return value.type === 'float' || value.type === 'double' ? 'float' : 'integer';
}

export function isTypedIn(type: ValueType): type is TypedInType {
  return type === 'string' || type === 'integer' || type === 'float';
}

/** What the value's text box holds; empty for a value that has none. */
export function textOf(value: FieldValue): string {
  if (value === null || isList(value) || isTable(value)) return '';
  const text = String(typeof value === 'object' ? value.value : value);
  return typeOf(value) === 'float' && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

export function parseAs(type: TypedInType, text: string): Parsed<FieldValue> {
  if (type === 'string') return { value: text };
  if (type === 'float') {
    const value = readDecimal(text);
    return value === null ? { error: 'Type a number, such as 1.5.' } : { value: { type: 'double', value } };
  }
  const digits = /^[+-]?\d+(?=(\.0*)?$)/.exec(text.trim())?.[0];
  if (digits === undefined) return { error: 'Type a whole number, such as 42.' };
  const value = BigInt(digits);
  if (value !== BigInt.asIntN(64, value)) return { error: 'An AMQP integer has 64 bits, and this one needs more.' };
  return { value: Number.isSafeInteger(Number(value)) ? Number(value) : value };
}

/** The same value in another type. Text that is no number is refused, not thrown away. */
export function convert(value: FieldValue, type: ValueType): Parsed<FieldValue> {
  const text = textOf(value);
  switch (type) {
    case 'string':
      return { value: text };
    case 'integer':
    case 'float':
      return parseAs(type, typeof value === 'boolean' ? String(Number(value)) : text || '0');
    case 'boolean':
      return { value: text !== 'false' && text !== '0' };
    case 'void':
      return { value: null };
    case 'list':
      return { value: isTable(value) ? [...value.values()] : text ? [value] : [] };
    case 'table':
      return { value: new Map(text ? [['value', value]] : []) };
  }
}
