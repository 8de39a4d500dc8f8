import type { FieldTable, FieldValue, NumericType, TypedValue } from '../../broker/fieldValue';
import { type JsonNode, fieldsOf } from './parseJson';

const INTEGER_RANGES = new Map<NumericType, readonly [number, number]>([
  ['int8', [-128, 127]],
  ['uint8', [0, 255]],
  ['int16', [-32_768, 32_767]],
  ['uint16', [0, 65_535]],
  ['int32', [-2_147_483_648, 2_147_483_647]],
  ['uint32', [0, 4_294_967_295]],
  ['timestamp', [0, Number.MAX_SAFE_INTEGER]],
]);

/** The AMQP types written as `{ "$int8": 1 }`, since JSON has no spelling for them. */
export const TYPE_NAMES: readonly TypedValue['type'][] = [...INTEGER_RANGES.keys(), 'float', 'double', 'bytes'];

/** A JSON value as RabbitMQ reads it: `1.0` is not `1`, and a 64-bit integer is exact. */
export function exactValue(node: JsonNode, text: string): FieldValue {
  switch (node.type) {
    case 'number':
      return exactNumber(text.slice(node.offset, node.offset + node.length));
    case 'array':
      return (node.children ?? []).map((item) => exactValue(item, text));
    case 'object':
      return typedValue(node) ?? exactTable(node, text);
    default:
      return node.value as string | boolean | null;
  }
}

export function exactTable(node: JsonNode, text: string): FieldTable {
  return new Map(fieldsOf(node).map(([name, value]) => [name, exactValue(value, text)]));
}

function exactNumber(literal: string): FieldValue {
  const value = Number(literal);
  if (/^-?\d{1,20}$/.test(literal)) return Number.isSafeInteger(value) ? value || 0 : BigInt(literal);
  return { type: 'double', value: Math.max(-Number.MAX_VALUE, Math.min(value, Number.MAX_VALUE)) };
}

function typedValue(node: JsonNode): TypedValue | null {
  const [field] = node.children?.length === 1 ? fieldsOf(node) : [];
  const type = field && TYPE_NAMES.find((name) => field[0] === `$${name}`);
  if (!type) return null;
  const value: unknown = field[1].value;
  if (type === 'bytes') return typeof value === 'string' ? { type, value } : null;
  if (typeof value !== 'number' || !Number.isFinite(value)) return null;
  const range = INTEGER_RANGES.get(type);
  return !range || (Number.isInteger(value) && value >= range[0] && value <= range[1]) ? { type, value } : null;
}
