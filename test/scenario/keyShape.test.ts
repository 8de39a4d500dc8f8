import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { topicMatches } from '../../src/broker/routing/topicMatch';
import { keyOf, overlap, shapeOf } from '../../src/scenario/keyShape';

const pattern = fc.array(fc.constantFrom('a', 'b', '*', '#'), { maxLength: 3 }).map((words) => words.join('.'));
const keysOfLength = (length: number): string[][] =>
  length === 0
    ? [[]]
    : keysOfLength(length - 1).flatMap((words) => [
        [...words, 'a'],
        [...words, 'b'],
      ]);
const KEYS = [0, 1, 2, 3, 4, 5, 6].flatMap(keysOfLength).map((words) => words.join('.'));

test('two patterns overlap exactly when some key matches both, and the example is such a key', async () => {
  await fc.assert(
    fc.property(pattern, pattern, (a, b) => {
      const matchesBoth = (key: string) => topicMatches(a, key) && topicMatches(b, key);
      const shared = overlap(shapeOf('topic', a), shapeOf('topic', b));
      expect(shared ? matchesBoth(keyOf(shared)) : !KEYS.some(matchesBoth)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
