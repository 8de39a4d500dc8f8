import { type FieldTable, type FieldValue, isTyped } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import { quoted } from '../../scenario/problem';
import { holdsAddress } from '../secrets';
import { asTable, textOf, misspellings } from './entries';
import type { Omission } from './omission';

interface FieldRule {
  /** Gives undefined for a value that cannot be understood. */
  readonly read: (value: FieldValue) => FieldValue | undefined;
  /** Not written when the value is this. A field without one is required. */
  readonly byDefault?: FieldValue;
}

const readText: FieldRule['read'] = (value) => {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  return typeof value === 'string' ? value : undefined;
};

const required: FieldRule = { read: readText };
const text = (byDefault: string): FieldRule => ({ read: readText, byDefault });
const table: FieldRule = { read: asTable, byDefault: null };

const flag = (byDefault: boolean): FieldRule => ({
  read: (value) => [true, false].find((option) => value === option || value === String(option)),
  byDefault,
});

const priority: FieldRule = {
  read(value) {
    const digits = readText(isTyped(value) ? value.value : value);
    return typeof digits === 'string' && /^-?\d{1,15}$/.test(digits) ? Number(digits) : undefined;
  },
  byDefault: 0,
};

const destinationType: FieldRule = {
  read: (value) => (value === 'queue' || value === 'exchange' ? value : undefined),
  byDefault: 'queue',
};

const queue = { name: required, durable: flag(true), auto_delete: flag(false), arguments: table };

/** The fields that a scenario takes from each kind of entry. No other field can reach the document. */
const RULES = {
  exchange: {
    name: required,
    type: text(''),
    durable: flag(true),
    auto_delete: flag(false),
    internal: flag(false),
    arguments: table,
  },
  queue,
  // A broker's import ignores these two, so they count only in a file that is also a scenario.
  'scenario queue': { ...queue, exclusive: flag(false), node: text('') },
  binding: {
    source: required,
    destination: required,
    destination_type: destinationType,
    routing_key: text(''),
    arguments: table,
  },
  policy: { name: required, pattern: required, 'apply-to': text('all'), priority, definition: table },
} satisfies Record<string, Record<string, FieldRule>>;

export type EntryKind = keyof typeof RULES;

/** An entry as the scenario writes it, without defaults; null if it lacks something that it cannot do without. */
export function tidyEntry(kind: EntryKind, entry: FieldTable, omissions: Omission[]): Map<string, FieldValue> | null {
  const tidy = new Map<string, FieldValue>();
  const report = (omission: Omission['kind'], what: string): void => {
    omissions.push({ kind: omission, message: `${describeEntry(kind, entry)} ${what}` });
  };
  for (const what of misspellings(entry, Object.keys(RULES[kind]))) report('mistake', what);
  for (const [field, rule] of Object.entries<FieldRule>(RULES[kind])) {
    const written = entry.get(field) ?? null;
    let value = written === null ? undefined : rule.read(written);
    if (value === undefined && rule.byDefault === undefined) {
      report('mistake', `has no usable "${field}", so it is left out.`);
      return null;
    }
    if (value instanceof Map) {
      const kept = withoutAddresses(value, (key) => report('private', `has a broker's address in ${quoted(key)}.`));
      // A broker refuses an empty policy, and leaving it out would let one of lower priority apply.
      const needsItsKeys = kind === 'policy' && value.size > 0;
      value = kept ?? (needsItsKeys ? new Map(value.keys().map((key) => [key, 'address-removed'])) : undefined);
    } else if (written !== null && value !== written) {
      const outcome = value === undefined ? 'the default is used' : `it is read as ${printValue(value)}`;
      report('mistake', `has the wrong kind of value in "${field}": ${outcome}.`);
    }
    if (value !== undefined && value !== rule.byDefault) tidy.set(field, value);
  }
  return tidy;
}

export function describeEntry(kind: EntryKind, entry: FieldTable): string {
  const [name, source] = [textOf(entry, 'name'), textOf(entry, 'source')];
  if (kind === 'binding') return source === undefined ? 'A binding' : `A binding from ${quoted(source)}`;
  const noun = kind === 'scenario queue' ? 'queue' : kind;
  return name === undefined ? `One ${noun}` : `The ${noun} ${quoted(name)}`;
}

/** Undefined when nothing is left. */
function withoutAddresses(values: FieldTable, onAddress: (key: string) => void): FieldTable | undefined {
  const kept = [...values].filter(([key, value]) => {
    const isAddress = holdsAddress(value);
    if (isAddress) onAddress(key);
    return !isAddress;
  });
  return kept.length > 0 ? new Map(kept) : undefined;
}
