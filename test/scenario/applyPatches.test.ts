import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { FieldValue } from '../../src/broker/fieldValue';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { parseFieldValue } from '../../src/scenario/json/parseFieldValue';
import { printDocument, printValue } from '../../src/scenario/json/printJson';
import type { JsonValue, Patch } from '../../src/scenario/patch';

const COMMENTED = `// Orders
{
  "title": "Orders", // shown above
  "queues": [
    // The busy one
    { "name": "a", "arguments": { "x-max-length": 1.0 } }, // about a
    { "name": "b" } // about b
  ]
}
`;

test('an insert goes on a line of its own, and the comma goes before the comment', () => {
  expect(applyPatches(COMMENTED, [{ op: 'insert', path: ['queues'], value: { name: 'c' } }])).toBe(
    COMMENTED.replace('"b" } // about b', '"b" }, // about b\n    { "name": "c" }'),
  );
});

test('a removed item takes the comment on its line, and leaves those above', () => {
  expect(applyPatches(COMMENTED, [{ op: 'remove', path: ['queues', 0] }])).toBe(COMMENTED.replace(/.*about a\n/, ''));
  expect(applyPatches(COMMENTED, [{ op: 'remove', path: ['queues', 1] }])).toBe(
    COMMENTED.replace(/.*about b\n/, '').replace(', // about a', ' // about a'),
  );
});

test('a set makes what is missing above it, and touches nothing else', () => {
  const patch: Patch = { op: 'set', path: ['queues', 1, 'arguments', '__proto__'], value: 2n ** 62n };
  expect(applyPatches(COMMENTED, [patch])).toBe(
    COMMENTED.replace('"b" }', '"b", "arguments": { "__proto__": 4611686018427387904 } }'),
  );
});

test('new sections go where the format lists them', () => {
  const text = applyPatches('{}', [{ op: 'set', path: ['layout', 'queue:q'], value: [1, 2] }]);
  expect(applyPatches(text, [{ op: 'insert', path: ['queues'], value: { name: 'q' } }])).toBe(
    '{\n  "queues": [\n    { "name": "q" }\n  ],\n  "layout": {\n    "queue:q": [1, 2]\n  }\n}',
  );
});

test('tabs, CRLF, a byte-order mark and trailing commas are kept up', () => {
  const text = '\uFEFF{\r\n\t"queues": [\r\n\t\t{ "name": "a" },\r\n\t],\r\n}';
  expect(applyPatches(text, [{ op: 'insert', path: ['notes'], value: { name: 'n' } }])).toBe(
    text.replace(/}$/, '\t"notes": [\r\n\t\t{ "name": "n" }\r\n\t],\r\n}'),
  );
});

test('every index means the list as it was before', () => {
  const patches: Patch[] = [
    { op: 'remove', path: ['nodes', 0] },
    { op: 'set', path: ['nodes', 1], value: 'B' },
    { op: 'insert', path: ['nodes'], index: 2, value: 'x' },
  ];
  expect(applyPatches('{"nodes": ["a", "b", "c"]}', patches)).toBe('{"nodes": ["B", "x", "c"]}');
});

test('a renamed field keeps its place, and replaces one of that name', () => {
  expect(applyPatches('{ "a": 1, "b": 2, "c": 3 }', [{ op: 'rename', path: ['a'], name: 'c' }])).toBe(
    '{ "c": 1, "b": 2 }',
  );
});

test('a printed document has one item a line, and breaks only what is too wide', () => {
  const text = 'x'.repeat(200);
  expect(printDocument({ nodes: ['n1'], notes: [{ name: 'a' }, { name: 'b', text }], seed: undefined })).toBe(
    `{\n  "nodes": ["n1"],\n  "notes": [\n    { "name": "a" },\n    {\n      "name": "b",\n      "text": "${text}"\n    }\n  ]\n}\n`,
  );
});

const { value: fieldValue } = fc.letrec<{ value: FieldValue }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.string({ unit: 'binary' }), fc.boolean(), fc.constant(null), fc.maxSafeInteger()),
    fc.bigInt({ min: 2n ** 53n, max: 2n ** 63n - 1n }),
    fc
      .double({ noNaN: true, noDefaultInfinity: true })
      .map((value) => ({ type: 'double' as const, value: value || 0 })),
    fc.nat(127).map((value) => ({ type: 'int8' as const, value })),
    fc.array(tie('value'), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.constantFrom('a', '1', '__proto__', 'type', '"'), tie('value')))
      .map((pairs) => new Map(pairs)),
  ),
}));

test('any field value is read back as it was printed', async () => {
  const check = (value: FieldValue) => {
    expect(parseFieldValue(printValue(value))).toEqual({ value });
  };
  await fc.assert(fc.property(fieldValue, check), { seed: 1, numRuns: 500 });
});

const gap = fc
  .array(fc.constantFrom(' ', '\n', '\r\n  ', '/* a, ] */', '/* b\n */', '// c, }\n'), { maxLength: 3 })
  .map((parts) => parts.join(''));

test.each(['list', 'object'])('however a %s is spaced and commented, patches do what they say', async (kind) => {
  const member = fc.record({ before: gap, after: gap, fate: fc.constantFrom('keep', 'remove', 'set', 'insert') });
  await fc.assert(
    fc.property(fc.array(member, { maxLength: 4 }), gap, fc.boolean(), fc.boolean(), (members, end, comma, append) => {
      const step = (i: number) => (kind === 'list' ? i : `k${i}`);
      const items = members.map(({ before, after }, i) => `${before}${kind === 'list' ? '' : `"k${i}":`}${i}${after}`);
      const inside = items.join(',') + (comma && items.length > 0 ? ',' : '') + end;
      const patches: Patch[] = [];
      const expected: FieldValue[] = [];
      members.forEach(({ fate }, i) => {
        if (fate === 'remove') patches.push({ op: 'remove', path: ['s', step(i)] });
        if (fate === 'set') patches.push({ op: 'set', path: ['s', step(i)], value: 'set' });
        if (fate === 'insert' && kind === 'list') {
          patches.push({ op: 'insert', path: ['s'], index: i, value: 'new' });
          expected.push('new');
        }
        if (fate !== 'remove') expected.push(fate === 'set' ? 'set' : i);
      });
      if (append) patches.push({ op: 'set', path: ['s', step(9)], value: ['last'] });
      if (append) expected.push(['last']);
      const result = applyPatches(`{"s": ${kind === 'list' ? `[${inside}]` : `{${inside}}`}}`, patches);
      const parsed = parseFieldValue(result) as { value: Map<string, FieldValue[] | Map<string, FieldValue>> };
      expect(parsed, result).toHaveProperty('value');
      expect([...parsed.value.get('s')!.values()]).toEqual(expected);
      const comments = (text: string) => text.match(/\/[*/]/g)?.length;
      if (members.every(({ fate }) => fate !== 'remove')) expect(comments(result)).toBe(comments(inside));
    }),
    { seed: 2, numRuns: 3000 },
  );
});

const LIST = '[\n  "a", // one\n  "b", // two\n  "c" // three\n]';
const TABLE = '{\n  "a": 1e3, // one\n  "b": [1, /* inner */ 2] // two\n}';

test.each<[string, JsonValue, string]>([
  [LIST, ['a', 'c'], '[\n  "a", // one\n  "c" // three\n]'],
  [LIST, ['a', 'x', 'c'], LIST.replace('"b"', '"x"')],
  [LIST, ['x', 'a', 'b', 'c'], LIST.replace('"a"', '"x",\n  "a"')],
  [TABLE, { a: { type: 'double', value: 1000 }, b: [1, 3] }, TABLE.replace('2]', '3]')],
  [TABLE, { z: 5, b: [1, 2] }, TABLE.replace('"a": 1e3', '"z": 5')],
  [TABLE, { b: [1, 2], c: null }, '{\n  "b": [1, /* inner */ 2], // two\n  "c": null\n}'],
])('setting a list or a table keeps the comments on what stays: %#', (before, value, after) => {
  expect(applyPatches(`{"s": ${before}}`, [{ op: 'set', path: ['s'], value }])).toBe(`{"s": ${after}}`);
});

test('any commented value can be set to any other', async () => {
  const small = fc.array(fc.nat(3), { maxLength: 5 });
  const value = fc.oneof(fieldValue, small);
  const check = (before: FieldValue, after: FieldValue) => {
    const commented = printValue(before).replace(/^[[{]/, '$&/* c */');
    const result = applyPatches(`{"s": ${commented}}`, [{ op: 'set', path: ['s'], value: after }]);
    expect(parseFieldValue(result)).toEqual({ value: new Map([['s', after]]) });
  };
  await fc.assert(fc.property(value, value, check), { seed: 3, numRuns: 3000 });
});
