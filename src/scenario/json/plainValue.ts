import type { FieldTable } from '../../broker/fieldValue';
import { exactTable } from './exactValue';
import { type JsonNode, fieldsOf } from './parseJson';

const AS_TABLE = Symbol('as table');

type PlainObject = { [AS_TABLE]?: () => FieldTable };

/** A tree as the ordinary objects that a schema checks. Each can still be read exactly, with `tableOf`. */
export function plainValue(node: JsonNode, text: string): unknown {
  if (node.type === 'array') return (node.children ?? []).map((item) => plainValue(item, text));
  if (node.type !== 'object') return node.value;
  const object = Object.fromEntries(fieldsOf(node).map(([name, item]) => [name, plainValue(item, text)]));
  return Object.defineProperty(object, AS_TABLE, { value: () => exactTable(node, text) });
}

/** Null unless the value is an object that came from `plainValue`. */
export function tableOf(value: unknown): FieldTable | null {
  return (value as PlainObject | null | undefined)?.[AS_TABLE]?.() ?? null;
}
