import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeTemplate, parseTemplate } from '../../src/scenario/template';

test('choices, ranges and the counter are found', () => {
  expect(parseTemplate('order.{paid|}{9..1}{n}')).toEqual([
    { kind: 'text', text: 'order.' },
    { kind: 'choice', options: ['paid', ''] },
    { kind: 'range', min: 1, max: 9 },
    { kind: 'counter' },
  ]);
});

test('other braces are text, so a body can be JSON', () => {
  expect(parseTemplate('{"a":"x|y"} {id} {')).toEqual([{ kind: 'text', text: '{"a":"x|y"} {id} {' }]);
  expect(parseTemplate('{"id":{n}}').map(({ kind }) => kind)).toEqual(['text', 'counter', 'text']);
});

test('any text can be escaped so that it stays as it is', async () => {
  const text = fc.string({ unit: fc.constantFrom('{', '}', '|', 'n', '\\', '"', '1..2', '{n}'), minLength: 1 });
  const check = (each: string) => {
    expect(parseTemplate(escapeTemplate(each))).toEqual([{ kind: 'text', text: each }]);
  };
  await fc.assert(fc.property(text, check), { seed: 1, numRuns: 2000 });
});
