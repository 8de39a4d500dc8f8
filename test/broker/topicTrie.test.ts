import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { topicMatches } from '../../src/broker/routing/topicMatch';
import { TopicTrie } from '../../src/broker/routing/topicTrie';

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
  verb: fc.constantFrom('add', 'add', 'add', 'remove', 'clone'),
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
      let trie = new TopicTrie<number>();
      let bindings: [string, number][] = [];
      for (const { verb, pattern, value, key } of changes) {
        if (verb === 'clone') trie = trie.clone();
        else if (verb === 'add') {
          trie.add(pattern, value);
          bindings.push([pattern, value]);
        } else {
          const gone = bindings[value % bindings.length] ?? [pattern, value];
          trie.remove(...gone);
          bindings = bindings.filter((binding) => binding[0] !== gone[0] || binding[1] !== gone[1]);
        }
        const expected = new Set(bindings.filter(([bound]) => topicMatches(bound, key)).map(([, bound]) => bound));
        expect(trie.match(key).toSorted(ascending)).toEqual([...expected].sort(ascending));
        expect(trie.clone().match(key)).toEqual(trie.match(key));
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

  it('keeps a clone apart from its original', () => {
    const original = new TopicTrie<string>();
    original.add('a', 'first');
    const copy = original.clone();
    copy.add('a', 'second');
    original.remove('a', 'first');
    expect([original.match('a'), copy.match('a')]).toEqual([[], ['first', 'second']]);
  });
});

function ascending(a: number, b: number): number {
  return a - b;
}
