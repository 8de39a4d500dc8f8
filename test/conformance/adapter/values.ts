import { isList, isTable, type FieldTable, type FieldValue } from '../../../src/broker/fieldValue';
import { deliveredHeaders, type Copy } from '../../../src/broker/message';
import { parseFieldValue } from '../../../src/scenario/json/parseFieldValue';
import type { Json, JsonTable, SeenMessage } from '../caseFormat';

/** Cases write typed values as scenarios do. */
export function toTable(json: JsonTable = {}): FieldTable {
  const parsed = parseFieldValue(JSON.stringify(json));
  if ('error' in parsed || !isTable(parsed.value)) throw new Error(`Not a table: ${JSON.stringify(json)}`);
  return parsed.value;
}

function toJson(value: FieldValue): Json {
  if (typeof value === 'bigint') return Number(value);
  if (value === null || typeof value !== 'object') return value;
  if (isList(value)) return value.map(toJson);
  if (!isTable(value)) return { [`$${value.type}`]: value.value };
  return Object.fromEntries(Array.from(value, ([name, item]) => [name, toJson(item)]));
}

export function seenMessage(copy: Copy, tag?: number): SeenMessage {
  const { body, exchange, routingKey, persistent, priority, expirationMs } = copy.message;
  const headers = toJson(deliveredHeaders(copy)) as JsonTable;
  if (Array.isArray(headers['x-death'])) {
    for (const death of headers['x-death'] as JsonTable[]) delete death?.time;
  }
  return {
    body,
    exchange,
    key: routingKey,
    ...(tag !== undefined && { tag }),
    ...(copy.redelivered && { redelivered: true }),
    ...(persistent && { persistent }),
    ...(priority !== null && { priority }),
    ...(expirationMs !== null && { expiration: String(expirationMs) }),
    ...(Object.keys(headers).length > 0 && { headers }),
  };
}
