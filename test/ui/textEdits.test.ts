import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { textEdits } from '../../src/ui/code/textEdits';

const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '\n', '\n', '😀', '😁', '🨀', '큐'), maxLength: 30 });

test('the edits turn one text into the other, and never cut a character in two', async () => {
  await fc.assert(
    fc.property(text, text, (before, after) => {
      let result = before;
      for (const edit of textEdits(before, after).toReversed()) {
        result = result.slice(0, edit.offset) + edit.text + result.slice(edit.offset + edit.length);
        expect(result).not.toMatch(/\p{Surrogate}/u);
      }
      expect(result).toBe(after);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a rename leaves the lines between its references alone', () => {
  const before = '"name": "pay"\n// kept\n{\n{\n"to": "pay"\n';
  expect(textEdits(before, before.replaceAll('pay', 'payments'))).toEqual([
    { offset: 12, length: 0, text: 'ments' },
    { offset: 36, length: 0, text: 'ments' },
  ]);
});

test('lines added in two places are two insertions', () => {
  expect(textEdits('a\nb\nc\n', 'a\nx\nb\nc\ny\n')).toEqual([
    { offset: 2, length: 0, text: 'x\n' },
    { offset: 6, length: 0, text: 'y\n' },
  ]);
});
