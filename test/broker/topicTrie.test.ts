import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { topicMatches } from '../../src/broker/routing/topicMatch';
import { TopicTrie } from '../../src/broker/routing/TopicTrie';

// Some of these would be confused by a careless packing of words into integers.
const UNUSUAL_WORDS = [
  '\0',
  '\0a',
  'twelve-chars',
  '-twelve-chars',
  '+twelve-chars',
  'ÿ',
  'š',
  '\x01a',
  '__proto__',
  '🐇',
];
const word = fc.oneof(fc.constantFrom('a', 'b', '', '*', '#'), fc.constantFrom('#', ...UNUSUAL_WORDS));
const dotted = fc.array(word, { maxLength: 4 }).map((words) => words.join('.'));
const change = fc.record({
  verb: fc.constantFrom('add', 'add', 'add', 'remove'),
  pattern: dotted,
  value: fc.nat(40),
  key: dotted,
});

describe('topicMatches', () => {
  it.each([
    ['*', '', false],
    ['#', '', true],
    ['', '', true],
    ['.#', '', false],
    ['*.*', '.', true],
    ['a.*', 'a.', true],
    ['a.#.b', 'a.b', true],
    ['a.#.b', 'a.x.y.b', true],
    ['a.#.b', 'a.b.c', false],
    ['a*', 'ab', false],
    ['a', '*', false],
  ])('%j against %j is %s', (pattern, key, expected) => {
    expect(topicMatches(pattern, key)).toBe(expected);
  });
});

describe('TopicTrie', () => {
  it('agrees with the plain matcher while bindings come and go', async () => {
    const property = fc.property(fc.array(change, { maxLength: 80, size: 'max' }), (changes) => {
      const trie = new TopicTrie<number>();
      let bindings: [string, number][] = [];
      for (const { verb, pattern, value, key } of changes) {
        if (verb === 'add') {
          trie.add(pattern, value);
          bindings.push([pattern, value]);
        } else {
          const gone = bindings[value % bindings.length] ?? [pattern, value];
          trie.remove(...gone);
          bindings = bindings.filter((binding) => binding[0] !== gone[0] || binding[1] !== gone[1]);
        }
        const expected = new Set(bindings.filter(([bound]) => topicMatches(bound, key)).map(([, bound]) => bound));
        expect(trie.match(key).toSorted(ascending)).toEqual([...expected].sort(ascending));
        expect(trieOf(bindings).match(key)).toEqual(trie.match(key));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('reports a value once when many patterns lead to it', () => {
    const trie = new TopicTrie<number>();
    const values = Array.from({ length: 100 }, (_, value) => value);
    for (const pattern of ['#', '*', 'a']) for (const value of values) trie.add(pattern, value);
    expect(trie.match('a')).toEqual(values);
  });

  it('gives the same matches in the same order once it sorts keys into classes, and after a change', async () => {
    const bindingList = fc.array(fc.tuple(dotted, fc.nat(40)), { minLength: 1, maxLength: 30, size: 'max' });
    const property = fc.property(bindingList, fc.array(dotted, { minLength: 30 }), (bindings, keys) => {
      const trie = trieOf(bindings.slice(0, -1));
      const expectAsFresh = (present: typeof bindings) => {
        for (const key of keys) expect(trie.match(key)).toEqual(trieOf(present).match(key));
      };
      warmUp(trie);
      expectAsFresh(bindings.slice(0, -1));
      trie.add(...bindings.at(-1)!);
      expectAsFresh(bindings);
      warmUp(trie);
      trie.remove(...bindings[0]!);
      expectAsFresh(bindings.filter((binding) => binding.join() !== bindings[0]!.join()));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('puts keys that differ only in words that no pattern mentions in one class', () => {
    const trie = trieOf([['order.*.eu', 1]]);
    warmUp(trie);
    expect(trie.classOf('order.17.eu')).toBe(trie.classOf('order.18.eu'));
    expect(trie.classOf('order.17.eu')).not.toBe(trie.classOf('order.17.us'));
  });

  it.each([
    ['too many', Array.from({ length: 1000 }, (_, n) => [`w${n}.#`, `w${n}.x`] as const)],
    ['too large', [[`${'#.a.'.repeat(60)}b`, `${'a.'.repeat(60)}b`] as const]],
  ])('still matches when the classes become %s', (_, pairs) => {
    const trie = trieOf(pairs.map(([pattern], value) => [pattern, value]));
    warmUp(trie);
    expect(pairs.map(([, key]) => trie.match(key))).toEqual(pairs.map((_pair, value) => [value]));
    expect(trie.classOf('')).toBe(0);
  });

  it('gives up classes when few words make thousands of them', () => {
    const trie = trieOf([[`#.a${'.*'.repeat(13)}`, 1]]);
    warmUp(trie);
    const keys = Array.from({ length: 1 << 14 }, (_, bits) =>
      Array.from({ length: 14 }, (_word, place) => 'ab'[(bits >> place) & 1]).join('.'),
    );
    expect(keys.filter((key) => trie.match(key).length > 0)).toEqual(keys.filter((key) => key.startsWith('a')));
    expect(trie.classOf('')).toBe(0);
  });

  it('gives up classes when each would remember thousands of matches', () => {
    const trie = trieOf(Array.from({ length: 5100 }, (_, value) => [value < 100 ? `w${value}` : '#', value]));
    warmUp(trie);
    for (let value = 0; value < 100; value++) expect(trie.match(`w${value}`).length).toBe(5001);
    expect(trie.classOf('')).toBe(0);
  });
});

function trieOf(bindings: readonly (readonly [string, number])[]): TopicTrie<number> {
  const trie = new TopicTrie<number>();
  for (const binding of bindings) trie.add(...binding);
  return trie;
}

function warmUp(trie: TopicTrie<number>): void {
  for (let count = 0; count < 1000; count++) trie.match('');
  expect(trie.classOf('')).toBeGreaterThan(0);
}

function ascending(a: number, b: number): number {
  return a - b;
}
