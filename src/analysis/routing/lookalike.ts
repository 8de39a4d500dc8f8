import { distance } from 'fastest-levenshtein';
import { prose, type Prose } from '../prose';

export type Lookalike = 'space' | 'case' | 'encoding' | 'typo';

const BLANK = /[\s\u200b-\u200d]/gu;
const DIGITS = /\d/g;
const SHORTEST_TYPO = 4;

/** Why a person might take two unequal texts for the same. */
export function lookalike(one: string, other: string): Lookalike | null {
  const [a, b] = [one.replace(BLANK, ''), other.replace(BLANK, '')];
  if (a === b) return 'space';
  if (a.toLowerCase() === b.toLowerCase()) return 'case';
  if (a.normalize() === b.normalize()) return 'encoding';
  // `shard1` and `shard2` differ on purpose.
  if (Math.min(a.length, b.length) < SHORTEST_TYPO || a.replace(DIGITS, '') === b.replace(DIGITS, '')) return null;
  return distance(a, b) === 1 ? 'typo' : null;
}

const REMARKS: Record<Lookalike, Prose> = {
  space: prose`They differ only by a stray space, and spaces count.`,
  case: prose`They differ in upper and lower case, and case counts.`,
  encoding: prose`They look alike, but are made of different Unicode characters.`,
  typo: prose`They are one character apart: is it a typo?`,
};

export function lookalikeRemark(one: string, other: string): Prose | null {
  const kind = lookalike(one, other);
  return kind && REMARKS[kind];
}
