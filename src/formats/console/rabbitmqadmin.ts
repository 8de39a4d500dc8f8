import { canonicalText } from '../../broker/fieldValue';
import { AdminFields } from './AdminFields';
import { ADMIN_CALLS } from './adminActions';
import { ADMIN_COLUMNS, type AdminStyle, adminListing, checkFormat, messageRow } from './adminListing';
import { type Operation, readAdminRequest } from './adminSyntax';
import type { Arguments } from './arguments';
import { LISTINGS, type Row, cellOf } from './listings';
import { Failure, type Outcome, type Printed, STILL_WAITING, type Session, inVhost, reasonOf } from './session';

const ACCESS_REFUSED = 403;
const NOT_FOUND = 404;

export function rabbitmqadmin(given: Arguments, session: Session, vhost: string): Printed {
  const { options } = given;
  const request = readAdminRequest(given);
  const style: AdminStyle = {
    version: request.version,
    format: options.get('format')?.text ?? 'table',
    quiet: options.has('quiet'),
  };
  checkFormat(style);
  if (!session.broker.nodes().some(({ state }) => state === 'running')) {
    throw new Failure(['*** Could not connect: [Errno 111] Connection refused'], 'No node is running.');
  }
  if (request.operation === 'list') {
    const rows = sorted(LISTINGS[request.listing](session.broker), options).map((row) => ({ ...row, vhost }));
    const columns = request.columns.length > 0 ? request.columns : defaultColumns(request.listing, style);
    return { lines: adminListing(rows, columns, style) };
  }

  const fields = new AdminFields(request.fields, request.version);
  const { action, path, hints } = ADMIN_CALLS[request.operation](fields, session.broker);
  const address = ['/api', ...path.toSpliced(1, 0, vhost).map(urlPart)].join('/');
  const notFound = (hint?: string): Failure =>
    fields.refused(style.version === 1 ? `Not found: ${address}` : 'API responded with a 404 Not Found', hint);
  if (!action && options.has('idempotently')) return { lines: [] };
  if (!action) throw notFound('There is no such thing on the broker now. Check the name.');
  const outcome = session.perform(action);
  const { refusal } = outcome;
  if (outcome.waiting) throw new Failure([], STILL_WAITING);
  if (refusal) {
    const reason = reasonOf(refusal.text, vhost);
    // For a 403 or a 404 the real tool hides the broker's reason.
    const explained = `The broker's reason: ${reason}. ${refusal.advice}`;
    if (refusal.code === NOT_FOUND) throw notFound(explained);
    if (request.operation === 'publish')
      throw fields.refused(`${refusal.code} ${inVhost(refusal.text, vhost)}`, refusal.advice);
    const hidden = refusal.code === ACCESS_REFUSED && style.version === 1;
    throw hidden ? fields.refused(`Access refused: ${address}`, explained) : fields.refused(reason, refusal.advice);
  }
  if (outcome.nacked) throw fields.refused('rejected Unable to publish message. Check queue limits.');
  return { lines: report(request.operation, outcome, style), hints };
}

function defaultColumns(listing: keyof typeof ADMIN_COLUMNS, { version }: AdminStyle): string[] {
  return ADMIN_COLUMNS[listing][version === 1 ? 0 : 1].split(' ');
}

/** The HTTP API sorts by name, and bindings by source and key, unless it is told otherwise. */
function sorted(rows: Row[], options: Arguments['options']): Row[] {
  for (const column of ['routing_key', 'source', options.get('sort')?.text ?? 'name']) {
    const keyOf = (row: Row): number | string => {
      const value = cellOf(row, column);
      return typeof value === 'number' || typeof value === 'string' ? value : canonicalText(value);
    };
    rows.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  }
  return options.has('sort-reverse') ? rows.reverse() : rows;
}

function urlPart(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}

function report(operation: Operation, { routed, got }: Outcome, style: AdminStyle): string[] {
  const { version, quiet } = style;
  if (operation === 'get') return adminListing(got.map(messageRow), defaultColumns('messages', style), style);
  if (quiet) return [];
  if (operation === 'publish') {
    return [
      routed
        ? `Message published${version === 2 ? ' and routed successfully' : ''}`
        : 'Message published but NOT routed',
    ];
  }
  const [verb, noun] = operation.split(' ');
  return version === 1 ? [`${noun} ${verb}d`] : [];
}
