import { topicWords } from '../broker/routing/topicMatch';

const ONE_WORD = 1;
const ANY_WORDS = 2;

/** A set of routing keys: a topic pattern whose wildcards cannot be mistaken for a direct key's literal "*" or "#". */
export type KeyShape = readonly (string | typeof ONE_WORD | typeof ANY_WORDS)[];

export const ANY_KEY: KeyShape = [ANY_WORDS];

export function shapeOf(exchangeType: string, bindingKey: string): KeyShape {
  if (exchangeType === 'direct') return topicWords(bindingKey);
  if (exchangeType !== 'topic') return ANY_KEY;
  return topicWords(bindingKey).map((word) => (word === '*' ? ONE_WORD : word === '#' ? ANY_WORDS : word));
}

export function keyOf(shape: KeyShape): string {
  const filled = (filler: string): string => shape.map((word) => (typeof word === 'string' ? word : filler)).join('.');
  // With one letter for each wildcard, a key is no longer than its pattern.
  return filled('any').length < 60 ? filled('any') : filled('a');
}

/** Some of the keys that both shapes hold, or null if they share none. */
export function overlap(a: KeyShape, b: KeyShape): KeyShape | null {
  const tried = new Set<number>();
  function from(i: number, j: number): KeyShape | null {
    if (i === a.length && j === b.length) return [];
    if (tried.size === tried.add(i * (b.length + 1) + j).size) return null;
    const [x, y] = [a[i], b[j]];
    const then = (word: KeyShape[number], rest: KeyShape | null): KeyShape | null => rest && [word, ...rest];
    if (x === ANY_WORDS) return (y === undefined ? null : then(y, from(i, j + 1))) ?? from(i + 1, j);
    if (y === ANY_WORDS) return (x === undefined ? null : then(x, from(i + 1, j))) ?? from(i, j + 1);
    if (x === undefined || y === undefined || (x !== y && x !== ONE_WORD && y !== ONE_WORD)) return null;
    return then(x === ONE_WORD ? y : x, from(i + 1, j + 1));
  }
  return from(0, 0);
}

export function hasWildcard(key: string): boolean {
  return key.split('.').some((word) => word === '*' || word === '#');
}
