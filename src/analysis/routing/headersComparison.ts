import { isList, isTable, type FieldTable, type FieldValue } from '../../broker/fieldValue';
import { isCompared, matchMode, needsAll, pairMatches, type MatchMode } from '../../broker/routing/headersMatch';
import { printValue } from '../../scenario/json/printJson';
import { code, listOf, prose, sentences, type Prose } from '../prose';
import { lookalike, lookalikeRemark } from './lookalike';

export interface ShownValue {
  readonly text: string;
  readonly type: string;
}

export interface HeaderRow {
  readonly name: string;
  readonly outcome: 'match' | 'different' | 'different-type' | 'missing' | 'ignored';
  /** Null where the binding asks only that the header be there. */
  readonly wanted: ShownValue | null;
  readonly found: ShownValue | null;
}

function typeName(value: FieldValue): string {
  if (value === null) return 'void';
  if (typeof value === 'number' || typeof value === 'bigint') return 'integer';
  if (typeof value !== 'object') return typeof value;
  if (isList(value)) return 'array';
  if (isTable(value)) return 'table';
  return value.type.includes('int') ? 'integer' : value.type;
}

function shown(value: FieldValue): ShownValue {
  return { text: printValue(value), type: typeName(value) };
}

export function headerRows(args: FieldTable, headers: FieldTable): HeaderRow[] {
  const mode = matchMode(args);
  return Array.from(args)
    .filter(([name]) => name !== 'x-match')
    .map(([name, value]) => {
      const wanted = value === null ? null : shown(value);
      const found = headers.has(name) ? shown(headers.get(name)!) : null;
      const row = (outcome: HeaderRow['outcome']): HeaderRow => ({ name, outcome, wanted, found });
      if (!isCompared(name, mode)) return row('ignored');
      if (pairMatches(name, value, headers)) return row('match');
      if (!found) return row('missing');
      return row(found.type === wanted?.type ? 'different' : 'different-type');
    });
}

export function isFault(row: HeaderRow): boolean {
  return row.outcome !== 'match' && row.outcome !== 'ignored';
}

export function headersReason(mode: MatchMode, rows: readonly HeaderRow[], headers: FieldTable): Prose {
  const hits = rows.filter((row) => row.outcome === 'match').map((row) => code(row.name));
  const faults = rows.filter(isFault);
  const ignored = rows.filter((row) => row.outcome === 'ignored').map((row) => code(row.name));
  const rule = code(`x-match: ${mode}`);
  const ignoring =
    ignored.length > 0 &&
    prose`${listOf(ignored)} ${ignored.length > 1 ? 'are' : 'is'} ignored: names that start with ${code('x-')} are compared only under ${code(`${mode}-with-x`)}.`;

  if (hits.length + faults.length === 0) {
    return sentences(
      ignoring,
      prose`With no pair to compare, ${rule} matches ${needsAll(mode) ? 'every' : 'no'} message.`,
    );
  }
  if (faults.length === 0 || (!needsAll(mode) && hits.length > 0)) {
    const enough = needsAll(mode) ? prose`which is all that the binding asks` : prose`and ${rule} needs only one pair`;
    return sentences(prose`${listOf(hits)} ${hits.length > 1 ? 'match' : 'matches'}, ${enough}.`, ignoring);
  }
  return sentences(
    ...faults.slice(0, 3).map((row) => faultReason(row, headers)),
    hits.length + faults.length > 1 && prose`${rule} needs ${needsAll(mode) ? 'every' : 'at least one'} pair to match.`,
    ignoring,
  );
}

function faultReason({ name, outcome, wanted, found }: HeaderRow, headers: FieldTable): Prose {
  if (!found || !wanted) {
    const similar = similarName(name, headers);
    return similar === undefined
      ? prose`The message has no header ${code(name)}.`
      : sentences(
          prose`The message has no header ${code(name)}, only ${code(similar)}.`,
          lookalikeRemark(name, similar),
        );
  }
  if (outcome === 'different-type') {
    return prose`Header ${code(name)} is the ${found.type} ${code(found.text)}, but the binding needs the ${wanted.type} ${code(wanted.text)}. Values of different types are never equal.`;
  }
  return sentences(
    prose`Header ${code(name)} is ${code(found.text)}, but the binding needs ${code(wanted.text)}.`,
    found.type === 'string' && lookalikeRemark(wanted.text.slice(1, -1), found.text.slice(1, -1)),
  );
}

export function similarName(name: string, headers: FieldTable): string | undefined {
  return Array.from(headers.keys()).find((other) => lookalike(name, other));
}
