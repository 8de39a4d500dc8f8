import type { FieldValue } from '../fieldValue';

export const OVERFLOW_MODES = ['drop-head', 'reject-publish', 'reject-publish-dlx'] as const;
export const DEAD_LETTER_STRATEGIES = ['at-most-once', 'at-least-once'] as const;
export const QUEUE_MODES = ['default', 'lazy'] as const;
export const LEADER_LOCATORS = ['client-local', 'balanced', 'random', 'least-leaders', 'min-masters'] as const;

const TEN_YEARS_MS = 315_360_000_000;
const DAY_MS = 86_400_000;
const UNIT_MS = new Map(
  Object.entries({ Y: 365 * DAY_MS, M: 30 * DAY_MS, D: DAY_MS, h: 3_600_000, m: 60_000, s: 1000 }),
);

/** Reads a stream's age, such as `7D`. */
export function maxAgeMs(value: FieldValue | undefined): number | null {
  const [, count, unit = ''] = (typeof value === 'string' && /^(\d+)(.)$/.exec(value)) || [];
  return Number(count) * (UNIT_MS.get(unit) ?? 0) || null;
}

/** What is wrong with a TTL, as an Erlang term. */
export function expiryProblem(ttlMs: number): string | null {
  if (ttlMs < 0) return `{value_negative,${ttlMs}}`;
  return ttlMs > TEN_YEARS_MS ? `{value_too_large,${ttlMs}}` : null;
}
