import type { FieldTable, FieldValue } from '../../broker/fieldValue';
import { isCompared, matchMode, needsAll, pairMatches } from '../../broker/routing/headersMatch';
import { prose } from '../prose';
import type { Judge } from './explanation';
import { headerRows, headersReason, isFault, similarName, type HeaderRow } from './headersComparison';
import { lookalike } from './lookalike';

export function headersJudge(headers: FieldTable): Judge {
  const telling = Array.from(headers).find(([name]) => isCompared(name, 'all'));
  return {
    distance: (binding) => headersDistance(binding.arguments, headers),
    explain(binding) {
      const mode = matchMode(binding.arguments);
      const rows = headerRows(binding.arguments, headers);
      return { reason: headersReason(mode, rows, headers), comparison: { kind: 'headers', mode, rows } };
    },
    mend(binding) {
      const mended = mendedArguments(binding.arguments, headers);
      return headersDistance(mended, headers) === 0 ? { routingKey: binding.routingKey, arguments: mended } : null;
    },
    freshTerms: { routingKey: '', arguments: new Map([['x-match', 'all'], ...(telling ? [telling] : [])]) },
    remark: prose`A headers exchange looks at the headers and ignores the routing key.`,
  };
}

function headersDistance(args: FieldTable, headers: FieldTable): number {
  const mode = matchMode(args);
  let hits = 0;
  let off = 0;
  for (const [name, wanted] of args) {
    if (!isCompared(name, mode)) continue;
    if (pairMatches(name, wanted, headers)) hits++;
    else off += headers.has(name) ? 1 : 2;
  }
  if (needsAll(mode)) return off;
  return hits > 0 ? 0 : Math.max(off, 1);
}

/** Corrects slips of type or spelling. A pair that asks for something else on purpose stays as it is. */
function mendedArguments(args: FieldTable, headers: FieldTable): FieldTable {
  const mended = new Map<string, FieldValue>(args);
  for (const row of headerRows(args, headers).filter(isFault)) {
    const meant = row.found ? undefined : similarName(row.name, headers);
    if (meant !== undefined) {
      mended.delete(row.name);
      mended.set(meant, args.get(row.name)!);
    } else if (isSlip(row)) mended.set(row.name, headers.get(row.name)!);
  }
  return mended;
}

function isSlip({ wanted, found }: HeaderRow): boolean {
  if (!wanted || !found) return false;
  const [a, b] = [wanted.text.replaceAll('"', ''), found.text.replaceAll('"', '')];
  return Number(a) === Number(b) || lookalike(a, b) !== null;
}
