import * as z from 'zod/mini';
import { EMPTY_TABLE, type FieldTable } from '../../broker/fieldValue';
import { DURATION_PATTERN, parseDuration } from '../duration';
import { tableOf } from '../json/plainValue';
import { LIMITS } from '../limits';

/** A value that zod cannot describe by itself. */
interface Reader<Out> {
  /** Gives null for anything but what is `expected`. */
  readonly read: (input: unknown) => Out | null;
  readonly expected: string;
  readonly jsonSchema: z.core.GlobalMeta;
}

function readWith<Out, In>({ read, expected, jsonSchema }: Reader<Out>): z.ZodMiniType<Out, In> {
  return z.pipe(
    z.custom<In>().check(z.meta(jsonSchema)),
    z.transform((input, { issues }) => {
      const output = read(input);
      if (output === null) issues.push({ code: 'custom', input, params: { expected } });
      return output as Out;
    }),
  );
}

function readDuration(input: unknown): number | null {
  return parseDuration(typeof input === 'number' ? `${input}ms` : typeof input === 'string' ? input : '');
}

const durationJson = { type: ['string', 'number'], pattern: DURATION_PATTERN.source, examples: ['1s'] };

export const duration = readWith<number, string | number>({
  read: readDuration,
  expected: 'a duration such as "250ms", "2s", "5m" or "1h"',
  jsonSchema: durationJson,
});

export const interval = readWith<number, string | number>({
  read: (input) => readDuration(input) || null,
  expected: 'a duration of at least "1ms", such as "2s"',
  jsonSchema: durationJson,
});

export const durationOrRange = readWith<number | readonly [number, number], string | number | (string | number)[]>({
  read(input) {
    if (!Array.isArray(input)) return readDuration(input);
    const [min = null, max = null] = input.map(readDuration);
    return input.length === 2 && min !== null && max !== null && min <= max ? [min, max] : null;
  },
  expected: 'a duration such as "500ms", or the shortest and the longest, such as ["100ms", "2s"]',
  jsonSchema: { anyOf: [durationJson, { type: 'array', items: durationJson, minItems: 2, maxItems: 2 }] },
});

/** AMQP carries an expiration as text; whether that text is acceptable is for the broker to say. */
export const expiration = readWith<string, string | number>({
  read: (input) => (typeof input === 'string' || typeof input === 'number' ? String(input) : null),
  expected: 'milliseconds, such as 5000 or "5000"',
  jsonSchema: { type: ['string', 'number'] },
});

const fieldTable = readWith<FieldTable, FieldTable>({
  // Old brokers export an empty table as [].
  read: (input) => (Array.isArray(input) && input.length === 0 ? EMPTY_TABLE : tableOf(input)),
  expected: 'an object of names and values',
  jsonSchema: { type: ['object', 'array'], maxItems: 0 },
});

/** Each use is a schema of its own, so that it can have its own known keys. */
export function table(): z.ZodMiniDefault<typeof fieldTable> {
  return z._default(fieldTable, () => EMPTY_TABLE);
}

export function list<Item extends z.ZodMiniType>(item: Item): z.ZodMiniDefault<z.ZodMiniArray<Item>> {
  return z._default(z.array(item), () => []);
}

export function flag(byDefault: boolean): z.ZodMiniDefault<z.ZodMiniBoolean<boolean>> {
  return z._default(z.boolean(), byDefault);
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): z.ZodMiniInt {
  return z.int().check(z.gte(min), z.lte(max));
}

export const textOrEmpty = z._default(z.string(), '');
export const optionalText = z.optional(z.string());
export const names = list(z.string());
export const instances = wholeNumber(0, LIMITS.consumerInstances);
