import type { Broker } from '../../broker/Broker';
import { typeName } from '../../broker/erlangTerms';
import { type FieldValue, isList, isTable } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import { LISTINGS, type Listing, type Row, cellOf } from './listings';
import { Failure } from './session';
import { ROUNDED_BOX, boxed, compactJson } from './tables';

interface CtlListing {
  /** `$` stands for the vhost. */
  readonly banner: string;
  readonly columns: string;
  readonly otherColumns?: string;
}

const POLICY_COLUMNS = 'vhost name pattern apply-to definition priority';

const CTL_LISTINGS: Record<Listing, CtlListing> = {
  queues: {
    banner: 'Timeout: 60.0 seconds ...\nListing queues for vhost $ ...',
    columns: 'name messages',
    otherColumns:
      'type durable auto_delete exclusive state messages_ready messages_unacknowledged consumers arguments policy operator_policy effective_policy_definition leader members online',
  },
  exchanges: {
    banner: 'Listing exchanges for vhost $ ...',
    columns: 'name type',
    otherColumns: 'durable auto_delete internal arguments policy',
  },
  bindings: {
    banner: 'Listing bindings for vhost $...',
    columns: 'source_name source_kind destination_name destination_kind routing_key arguments',
  },
  policies: { banner: 'Listing policies for vhost "$" ...', columns: POLICY_COLUMNS },
  operator_policies: { banner: 'Listing operator policy overrides for vhost "$" ...', columns: POLICY_COLUMNS },
  consumers: {
    banner: 'Listing consumers in vhost $ ...',
    columns: 'queue_name channel_pid consumer_tag ack_required prefetch_count active arguments',
  },
  connections: {
    banner: 'Listing connections ...',
    columns: 'user peer_host peer_port state',
    otherColumns: 'name node channels vhost',
  },
  channels: {
    banner: 'Listing channels ...',
    columns: 'pid user consumer_count messages_unacknowledged',
    otherColumns: 'name number confirm messages_unconfirmed vhost',
  },
};

export interface ListingStyle {
  readonly vhost: string;
  readonly formatter: string;
  readonly withHeader: boolean;
}

export function listingBanner(listing: Listing, vhost: string): string[] {
  return CTL_LISTINGS[listing].banner.replace('$', () => vhost).split('\n');
}

export function listingColumns(listing: Listing, asked: readonly string[]): string[] {
  const { columns, otherColumns = '' } = CTL_LISTINGS[listing];
  const known = `${columns} ${otherColumns}`.trim().split(' ');
  const wanted = asked.flatMap((word) => word.split(',')).filter(Boolean);
  const unknown = wanted.filter((column) => !known.includes(column));
  if (unknown.length === 0) return wanted.length > 0 ? [...new Set(wanted)] : columns.split(' ');
  throw new Failure(
    [`Error (argument validation): Info key(s) ${unknown.join(',')} are not supported`],
    `Warren has these columns: ${known.join(', ')}.`,
  );
}

export function ctlListing(
  broker: Broker,
  listing: Listing,
  columns: readonly string[],
  style: ListingStyle,
): string[] {
  const rows = LISTINGS[listing](broker).map((row): Row => ({ ...row, vhost: style.vhost }));
  if (style.formatter === 'json') {
    const objects = rows.map(
      (row) => `{${columns.map((column) => `"${column}":${jsonCell(column, cellOf(row, column))}`).join()}}`,
    );
    return rows.length > 0
      ? ['[', ...objects.map((object, index) => (index > 0 ? `,${object}` : object)), ']']
      : ['[]'];
  }
  if (rows.length === 0) return [];
  const cells = rows.map((row) => columns.map((column) => textCell(column, cellOf(row, column))));
  if (style.formatter === 'pretty_table') return boxed(columns, cells, ROUNDED_BOX);
  return [...(style.withHeader ? [columns] : []), ...cells].map((row) => row.join('\t'));
}

function textCell(column: string, value: FieldValue): string {
  if (isList(value)) return `[${value.map(plain).join(', ')}]`;
  if (!isTable(value)) return plain(value);
  if (column === 'definition') return compactJson(value);
  if (column === 'arguments')
    return `[${Array.from(value, ([name, item]) => `{${printValue(name)},${compactJson(item)}}`)
      .sort()
      .join()}]`;
  return `[${Array.from(value, ([name, item]) => `{<<"${name}">>, ${plain(item)}}`)
    .sort()
    .join(', ')}]`;
}

function plain(value: FieldValue): string {
  return typeof value === 'string' ? value : compactJson(value);
}

function jsonCell(column: string, value: FieldValue): string {
  if (column === 'definition') return printValue(compactJson(value));
  if (column !== 'arguments' || !isTable(value)) return compactJson(value);
  return compactJson([...value.keys()].sort().map((name) => [name, typeName(value.get(name)!), value.get(name)!]));
}
