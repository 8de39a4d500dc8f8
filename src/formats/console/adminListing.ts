import { type FieldValue, isList, isTable } from '../../broker/fieldValue';
import { deliveredHeaders } from '../../broker/message';
import { type Listing, type Row, cellOf } from './listings';
import { Failure, type Outcome } from './session';
import { ASCII_BOX, ROUNDED_BOX, boxed, compactJson } from './tables';

export interface AdminStyle {
  readonly version: 1 | 2;
  readonly format: string;
  readonly quiet: boolean;
}

const POLICY_COLUMNS = [
  'vhost name apply-to definition pattern priority',
  'name vhost pattern apply-to priority definition',
] as const;
const CONSUMER_COLUMNS = 'queue_name consumer_tag ack_required prefetch_count active';

/** The default columns of v1 and of v2. */
export const ADMIN_COLUMNS: Record<Listing | 'messages', readonly [string, string]> = {
  queues: [
    'name messages',
    'name vhost type durable auto_delete arguments policy consumers messages messages_unacknowledged',
  ],
  exchanges: ['name type', 'name vhost type durable auto_delete arguments'],
  bindings: ['source destination routing_key', 'vhost source destination destination_type routing_key arguments'],
  policies: POLICY_COLUMNS,
  operator_policies: POLICY_COLUMNS,
  consumers: [CONSUMER_COLUMNS, CONSUMER_COLUMNS],
  connections: ['name user channels', 'name node state user channels'],
  channels: ['name user', 'name number consumer_count messages_unacknowledged messages_unconfirmed'],
  messages: [
    'routing_key exchange message_count payload payload_bytes payload_encoding properties redelivered',
    'payload_bytes redelivered exchange routing_key message_count properties payload payload_encoding',
  ],
};

export function messageRow({ copy, remaining }: Outcome['got'][number]): Row {
  const { exchange, routingKey, body, persistent, priority, expirationMs, replyTo, correlationId } = copy.message;
  const headers = deliveredHeaders(copy);
  const properties = Object.entries<FieldValue>({
    correlation_id: correlationId,
    delivery_mode: persistent ? 2 : null,
    expiration: expirationMs === null ? null : String(expirationMs),
    headers: headers.size > 0 ? headers : null,
    priority,
    reply_to: replyTo,
  }).filter(([, value]) => value !== null);
  return {
    routing_key: routingKey,
    exchange,
    message_count: remaining,
    payload: body,
    payload_bytes: new TextEncoder().encode(body).length,
    payload_encoding: 'string',
    // The HTTP API writes an empty table as a list.
    properties: properties.length > 0 ? new Map(properties) : [],
    redelivered: copy.redelivered,
  };
}

export function checkFormat({ format }: AdminStyle): void {
  if (/^(table|tsv|long|kvp|bash|raw_json|pretty_json)$/.test(format)) return;
  throw new Failure([], 'The formats are table, tsv, long, kvp, bash, raw_json and pretty_json.');
}

export function adminListing(
  rows: readonly Row[],
  columns: readonly string[],
  { version, format, quiet }: AdminStyle,
): string[] {
  if (format.endsWith('json')) {
    const json = compactJson(rows.map((row) => new Map(columns.map((column) => [column, cellOf(row, column)]))));
    return [format === 'raw_json' ? json : indented(json)];
  }
  if (version === 2)
    return boxed(
      columns,
      rows.map((row) => columns.map((column) => v2Cell(cellOf(row, column)))),
      ROUNDED_BOX,
    );
  if (rows.length === 0) return quiet ? [] : ['No items'];
  // v1 shows no nested table but a policy's definition, and drops a default column that holds nothing else.
  const shown = columns.filter((column) => column !== 'properties' || rows.some((row) => !isTable(row.properties)));
  const cells = rows.map((row) => shown.map((column) => v1Cell(column, cellOf(row, column))));
  const width = Math.max(...shown.map((column) => column.length));
  const rule = ['', '-'.repeat(80), ''];
  switch (format) {
    case 'tsv':
      return [...(quiet ? [] : [shown]), ...cells].map((row) => row.join('\t'));
    case 'kvp':
      return cells.map((row) => row.map((cell, index) => `${shown[index]}="${cell}"`).join(' '));
    case 'bash':
      return [rows.map((row) => v1Cell('name', cellOf(row, 'name'))).join(' ')];
    case 'long':
      return [
        ...rule,
        ...cells.flatMap((row) => [...row.map((cell, index) => `${shown[index]?.padStart(width)}: ${cell}`), ...rule]),
      ];
    default:
      return boxed(shown, cells, ASCII_BOX);
  }
}

/** Numbers stay as they are written, since a double cannot hold every 64-bit integer or tell 1.0 from 1. */
function indented(json: string): string {
  const exact: unknown = JSON.parse(json, (_, value: unknown, { source }) =>
    typeof value === 'number' ? JSON.rawJSON(source!) : value,
  );
  return JSON.stringify(exact, null, 2);
}

function v1Cell(column: string, value: FieldValue): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (isList(value)) return value.map(v2Cell).join(' ');
  return isTable(value) && column !== 'definition' ? '' : v2Cell(value);
}

function v2Cell(value: FieldValue): string {
  if (typeof value === 'string') return value;
  return (isList(value) || isTable(value)) && [...value].length === 0 ? '' : compactJson(value, ' ');
}
