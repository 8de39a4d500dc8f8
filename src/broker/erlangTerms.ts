import { isList, isTable, type FieldValue, type TypedValue } from './fieldValue';

const TYPE_NAMES: Readonly<Record<TypedValue['type'], string>> = {
  int8: 'byte',
  uint8: 'unsignedbyte',
  int16: 'short',
  uint16: 'unsignedshort',
  int32: 'signedint',
  uint32: 'unsignedint',
  float: 'float',
  double: 'double',
  timestamp: 'timestamp',
  bytes: 'binary',
};

/** The name of a value's AMQP type in RabbitMQ's error texts. */
export function typeName(value: FieldValue): string {
  if (typeof value === 'string') return 'longstr';
  if (typeof value === 'boolean') return 'bool';
  if (value === null) return 'void';
  if (typeof value !== 'object') return 'long';
  if (isList(value)) return 'array';
  return isTable(value) ? 'table' : TYPE_NAMES[value.type];
}

/** A value as Erlang prints it. */
export function erlangTerm(value: FieldValue): string {
  if (typeof value === 'string') return value === '' ? '<<>>' : `<<${JSON.stringify(value)}>>`;
  if (value === null) return 'undefined';
  if (typeof value !== 'object') return String(value);
  if (isList(value)) return `[${value.map((item) => `{${typeName(item)},${erlangTerm(item)}}`).join(',')}]`;
  if (isTable(value)) {
    const fields = Array.from(value, ([name, item]) => `{${erlangTerm(name)},${typeName(item)},${erlangTerm(item)}}`);
    return `[${fields.join(',')}]`;
  }
  if (value.type !== 'float' && value.type !== 'double') return erlangTerm(value.value);
  return Number.isInteger(value.value) ? value.value.toFixed(1) : String(value.value);
}
