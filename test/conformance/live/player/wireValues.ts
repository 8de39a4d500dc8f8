import type { Message, Options } from 'amqplib';
import { isDeepStrictEqual } from 'node:util';
import type { Json, JsonTable, SeenMessage } from '../../caseFormat';

function mapValues<From, To>(
  table: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value, name)]));
}

/** The type and value of one such as `{"$int8": 1}`. */
function typedValue(value: object): [type: string, value: Json] | undefined {
  const [name, inner] = Object.entries(value)[0] ?? [];
  return name?.startsWith('$') ? [name.slice(1), inner as Json] : undefined;
}

/** A case's value as amqplib wants it. */
function toWire(value: Json): unknown {
  if (typeof value === 'number') return { '!': Number.isInteger(value) ? 'long' : 'double', value };
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(toWire);
  const typed = typedValue(value);
  if (!typed) return tableToWire(value);
  return typed[0] === 'bytes' ? Buffer.from(typed[1] as string) : { '!': typed[0], value: typed[1] };
}

export function tableToWire(table: JsonTable = {}): Record<string, unknown> {
  return mapValues(table, toWire);
}

/** amqplib decodes every kind of number alike, so one that kept its value is taken to have kept the type it was sent as. */
function fromWire(value: unknown, sent: Json | undefined): Json {
  const container = typeof sent === 'object' && sent !== null ? (sent as JsonTable) : {};
  if (typeof value === 'number') return isDeepStrictEqual(typedValue(container)?.[1], value) ? sent! : value;
  if (value === null || typeof value !== 'object') return value as Json;
  if (Buffer.isBuffer(value)) return { $bytes: value.toString() };
  if (Array.isArray(value)) return value.map((item, index) => fromWire(item, container[index]));
  if ('!' in value && 'value' in value) return { [`$${value['!'] as string}`]: value.value as Json };
  return mapValues(value as Record<string, unknown>, (item, name) => fromWire(item, container[name]));
}

export function seenMessage({ content, fields, properties }: Message, sentHeaders: JsonTable | undefined): SeenMessage {
  const headers = fromWire(properties.headers ?? {}, sentHeaders) as JsonTable;
  if (Array.isArray(headers['x-death'])) for (const death of headers['x-death']) delete (death as JsonTable)?.time;
  const { deliveryMode, priority, expiration } = properties as Options.Publish;
  return {
    body: content.toString(),
    tag: fields.deliveryTag,
    exchange: fields.exchange,
    key: fields.routingKey,
    ...(fields.redelivered && { redelivered: true }),
    ...(deliveryMode === 2 && { persistent: true }),
    ...(priority !== undefined && { priority }),
    ...(expiration !== undefined && { expiration: String(expiration) }),
    ...(Object.keys(headers).length > 0 && { headers }),
  };
}
