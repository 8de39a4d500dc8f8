import { topicMatches } from '../../broker/routing/topicMatch';
import { code, prose, sentences, type Prose } from '../prose';
import { lookalikeRemark } from './lookalike';

/** Two keys as a shared start, the stretch of each that differs, and a shared end. */
export interface KeyDifference {
  readonly start: string;
  readonly inKey: string;
  readonly inBinding: string;
  readonly end: string;
}

export function keyDifference(bindingKey: string, key: string): KeyDifference {
  // By code point, so that an emoji is never cut in half.
  const [a, b] = [Array.from(key), Array.from(bindingKey)];
  const shortest = Math.min(a.length, b.length);
  let start = 0;
  while (start < shortest && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return {
    start: a.slice(0, start).join(''),
    inKey: a.slice(start, a.length - end).join(''),
    inBinding: b.slice(start, b.length - end).join(''),
    end: a.slice(a.length - end).join(''),
  };
}

export function directReason(bindingKey: string, key: string): Prose {
  if (bindingKey === key) return prose`The binding key equals the routing key ${code(key)}.`;
  const wildcard = /[*#]/.exec(bindingKey)?.[0];
  return sentences(
    prose`The key is ${code(key)}, but the binding needs exactly ${code(bindingKey)}.`,
    wildcard ? prose`A direct exchange takes ${code(wildcard)} literally.` : lookalikeRemark(bindingKey, key),
    topicMatches(bindingKey, key) && prose`On a topic exchange it would match.`,
    !wildcard && bindingKey === '' && prose`An empty binding key is no catch-all: it matches only the empty key.`,
  );
}
