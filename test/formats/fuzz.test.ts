import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/InputError';
import { readInput } from '../../src/formats/readInput';
import { readScenario } from '../../src/scenario/readScenario';

const EXPORT = readFileSync('test/formats/fixtures/export.json', 'utf8');
const SCENARIO = readFileSync('test/formats/fixtures/format-1/shop.jsonc', 'utf8');

const VALUES = [
  'null',
  'true',
  '-1',
  '1e999',
  '1.5',
  '""',
  '"__proto__"',
  '"\\ud800"',
  '[]',
  '{}',
  '[[1, 2]]',
  '{"$int8": 1}',
];

/** Swaps values for others of any kind, which mostly leaves JSON, and sometimes also cuts and splices the text. */
function damaged(text: string): fc.Arbitrary<string> {
  const tokens = text.split(/("(?:[^"\\]|\\.)*"|\[[^[\]]*\]|\d+|true|false)/);
  const swap = fc.tuple(fc.nat((tokens.length >> 1) - 1), fc.constantFrom(...VALUES));
  const splice = fc.tuple(
    fc.nat(text.length),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...'{}[]",:/*\\\n\0'.split('')) }),
  );
  return fc.tuple(fc.array(swap, { maxLength: 3 }), fc.option(splice, { freq: 2 })).map(([swaps, cut]) => {
    const swapped = swaps.reduce((all, [index, value]) => all.with(2 * index + 1, value), tokens).join('');
    return cut ? swapped.slice(0, cut[0]) + cut[2] + swapped.slice(cut[0] + cut[1]) : swapped;
  });
}

test('a damaged scenario is read, or has an error placed within its text', async () => {
  await fc.assert(
    fc.property(damaged(SCENARIO), (text) => {
      const { scenario, problems } = readScenario(text);
      expect(scenario === null).toBe(problems[0]?.severity === 'error');
      for (const { offset, length, line, message } of problems) {
        expect(offset + length).toBeLessThanOrEqual(text.length);
        expect(line).toBe(text.slice(0, offset).split('\n').length);
        expect(message).not.toMatch(/undefined|Invalid input/);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('a damaged export is imported without its secrets, or refused with a message', async () => {
  await fc.assert(
    fc.property(damaged(EXPORT), async (text) => {
      const outcome = await readInput(text, { vhost: 'shop' }).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
      expect(outcome.text ?? outcome.message).not.toContain('secret');
    }),
    { seed: 1, numRuns: 1500 },
  );
});
