import { canonicalText, isTyped, type FieldTable, type FieldValue } from '../fieldValue';

export const MATCH_MODES = ['all', 'any', 'all-with-x', 'any-with-x'] as const;
export type MatchMode = (typeof MATCH_MODES)[number];

export function matchMode(bindingArguments: FieldTable): MatchMode {
  const given = bindingArguments.get('x-match');
  return MATCH_MODES.find((mode) => mode === given) ?? 'all';
}

export function needsAll(mode: MatchMode): boolean {
  return mode === 'all' || mode === 'all-with-x';
}

/** Whether a binding argument of this name takes part in matching. */
export function isCompared(name: string, mode: MatchMode): boolean {
  if (!name.startsWith('x-')) return true;
  return name !== 'x-match' && mode !== 'all' && mode !== 'any';
}

/** Integer widths are interchangeable, as are strings and byte arrays, but 1, 1.0, "1" and true all differ. */
export function sameValue(wanted: FieldValue, header: FieldValue): boolean {
  const left = withoutWidth(wanted, 1);
  // RabbitMQ turns a header's timestamp into milliseconds, and leaves the binding's in seconds.
  const right = withoutWidth(header, 1000);
  if (typeof left !== 'object' || typeof right !== 'object') return left === right;
  return canonicalText(left) === canonicalText(right);
}

function withoutWidth(value: FieldValue, timestampScale: number): FieldValue {
  if (!isTyped(value) || value.type === 'double') return value;
  if (value.type === 'float') return { type: 'double', value: Math.fround(value.value) };
  return value.type === 'timestamp' ? value.value * timestampScale : value.value;
}

/** A void value in the binding asks only that the header be present. */
export function pairMatches(name: string, wanted: FieldValue, headers: FieldTable): boolean {
  const header = headers.get(name);
  return header !== undefined && (wanted === null || sameValue(wanted, header));
}

export function headersMatch(bindingArguments: FieldTable, headers: FieldTable): boolean {
  const mode = matchMode(bindingArguments);
  const all = needsAll(mode);
  for (const [name, wanted] of bindingArguments) {
    if (isCompared(name, mode) && pairMatches(name, wanted, headers) !== all) return !all;
  }
  return all;
}
