import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, parseDuration } from '../../src/scenario/duration';
import { LIMITS } from '../../src/scenario/limits';

test('durations are read in every unit', () => {
  expect(['250ms', '1.5s', '5m', '1h', '2d'].map(parseDuration)).toEqual([250, 1500, 300_000, 3_600_000, 172_800_000]);
});

test.each(['', '5', '-1s', '1e3s', 's', '1 year', '9999d', `${'9'.repeat(400)}s`])('"%s" is no duration', (text) => {
  expect(parseDuration(text)).toBeNull();
});

test('every time is read back exactly as it was written', async () => {
  const time = fc.oneof(
    fc.integer({ min: 0, max: LIMITS.durationMs }),
    fc.nat(9999).map((n) => n * 30_000),
  );
  await fc.assert(
    fc.property(time, (ms) => parseDuration(formatDuration(ms)) === ms),
    { seed: 1, numRuns: 2000 },
  );
});

test('any text gives whole milliseconds or nothing', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'0019..mshd -e'.split('')) });
  await fc.assert(
    fc.property(text, (each) => Number.isSafeInteger(parseDuration(each) ?? 0)),
    { seed: 1, numRuns: 2000 },
  );
});
