import { formatDuration, parseDuration } from '../../../scenario/duration';
import type { JsonValue } from '../../../scenario/patch';

export type Parsed<T> = { readonly value: T } | { readonly error: string };

/** How a setting reads in a text box, and what typed text means in the document. An empty box unsets it. */
export interface Notation<T> {
  readonly print: (value: T) => string;
  readonly parse: (text: string) => Parsed<JsonValue>;
}

const NOT_A_DURATION = { error: 'Type a time such as 250ms, 2s, 5m or 1h.' };
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A bare number counts milliseconds, as it does in RabbitMQ. */
function readMs(text: string): number | null {
  return parseDuration(text) ?? parseDuration(`${text.trim()}ms`);
}

export function readDecimal(text: string): number | null {
  return DECIMAL.test(text.trim()) && Number.isFinite(Number(text)) ? Number(text) : null;
}

export const TEXT: Notation<string> = { print: String, parse: (value) => ({ value }) };

export function wholeNumber(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): Notation<number> {
  const from = min > Number.MIN_SAFE_INTEGER ? ` from ${min}` : '';
  const to = max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : from && ' up';
  return {
    print: String,
    parse(text) {
      const value = readDecimal(text);
      const fits = value !== null && Number.isInteger(value) && value >= min && value <= max;
      return fits ? { value } : { error: `Type a whole number${from}${to}.` };
    },
  };
}

export const WHOLE_NUMBER = wholeNumber();
export const COUNT = wholeNumber(0);

export function positiveNumber(max: number): Notation<number> {
  return {
    print: String,
    parse(text) {
      const value = readDecimal(text) ?? 0;
      return value > 0 && value <= max ? { value } : { error: `Type a number above 0 and up to ${max}, such as 0.5.` };
    },
  };
}

export const PERCENTAGE: Notation<number> = {
  print: (share) => `${Number((share * 100).toPrecision(12))}%`,
  parse(text) {
    const number = readDecimal(text.replace('%', '')) ?? -1;
    const share = text.includes('%') || number > 1 ? Number((number / 100).toPrecision(12)) : number;
    return share >= 0 && share <= 1 ? { value: share } : { error: 'Type a share such as 0.3 or 30%.' };
  },
};

export const DURATION: Notation<number> = {
  print: formatDuration,
  parse(text) {
    const ms = readMs(text);
    return ms === null ? NOT_A_DURATION : { value: formatDuration(ms) };
  },
};

export const INTERVAL: Notation<number> = {
  print: formatDuration,
  parse: (text) => (readMs(text) === 0 ? { error: 'Type a time of at least 1ms.' } : DURATION.parse(text)),
};

/** For RabbitMQ's own settings, which the document holds as milliseconds. */
export const MILLISECONDS: Notation<number | string> = {
  print: (ms) => (/^\d+$/.test(String(ms)) ? formatDuration(Number(ms)) : String(ms)),
  parse(text) {
    const value = readMs(text);
    return value === null ? NOT_A_DURATION : { value };
  },
};

export const DURATION_OR_RANGE: Notation<number | readonly [number, number]> = {
  print: (value) => [value].flat().map(formatDuration).join(' to '),
  parse(text) {
    const ends = text.split(/to|\.\.|[-–]/).map(readMs);
    if (ends.length > 2 || !ends.every((ms) => ms !== null)) {
      return { error: 'Type a time such as 500ms, or a range such as 100ms to 2s.' };
    }
    const written = ends.sort((a, b) => a - b).map(formatDuration);
    return { value: written.length === 2 ? written : written[0]! };
  },
};
