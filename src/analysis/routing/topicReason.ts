import { countOf } from '../../scenario/countOf';
import { code, listOf, plainText, prose, sentences, type Prose } from '../prose';
import { lookalike, lookalikeRemark } from './lookalike';
import type { TopicCell } from './topicAlignment';

const isWildcard = (word: string | null | undefined): boolean => word === '*' || word === '#';

export function topicReason(cells: readonly TopicCell[]): Prose {
  const faults = cells.flatMap((cell, index) => (cell.outcome === 'match' ? [] : [index]));
  if (faults.length === 0) return hitReason(cells);
  const wider = repairedPattern(cells);
  const reasons = faults.slice(0, 2).map((index) => faultReason(cells, index));
  return sentences(
    ...new Map(reasons.map((reason) => [plainText(reason), reason])).values(),
    wider !== null && prose`${code(wider)} would match.`,
  );
}

function hitReason(cells: readonly TopicCell[]): Prose {
  const wildcards = cells.filter((cell) => isWildcard(cell.pattern));
  if (wildcards.length === 0) return prose`The pattern is the key, word for word.`;
  const roles = wildcards.map(
    ({ pattern, words }) =>
      prose`${code(pattern!)} stands for ${words.length > 0 ? code(words.join('.')) : 'no words'}`,
  );
  return prose`${listOf(roles)}${wildcards.length < cells.length ? ', and the rest is equal' : ''}.`;
}

function faultReason(cells: readonly TopicCell[], index: number): Prose {
  const { outcome, pattern, words } = cells[index]!;
  const found = code(words.join('.'));
  if (outcome === 'left-over') {
    const besideStar = cells[index - 1]?.pattern === '*' || cells[index + 1]?.pattern === '*';
    return besideStar
      ? prose`${code('*')} stands for exactly one word, so ${found} is left over.`
      : prose`Nothing in the pattern stands for ${found}, so it is left over.`;
  }
  const wanted = code(pattern!);
  const absent = prose`The pattern needs the word ${wanted}, which the key does not have there.`;
  if (outcome === 'missing') {
    const length = cells.reduce((sum, cell) => sum + cell.words.length, 0);
    const key = length === 0 ? 'the empty key has no words' : `the key has only ${countOf(length, 'word')}`;
    return pattern === '*' ? prose`${wanted} needs exactly one word, but ${key}.` : absent;
  }
  // Between two hashes the word may stand anywhere, so no one word of the key is to blame.
  const floats =
    cells[index - 1]?.pattern === '#' && cells[index + 1]?.pattern === '#' && !lookalike(pattern!, words[0]!);
  return sentences(
    floats ? absent : prose`The key has ${found} where the pattern needs ${wanted}.`,
    /[*#]/.test(pattern!)
      ? prose`A wildcard works only as a whole word between dots, so this one is taken literally.`
      : lookalikeRemark(pattern!, words[0]!),
  );
}

/** The pattern with its one fault mended, or null where that would leave nothing of what it was for. */
export function repairedPattern(cells: readonly TopicCell[]): string | null {
  if (cells.filter((cell) => cell.outcome !== 'match').length !== 1) return null;
  const words = cells.map(repairedWord);
  const at = cells.findIndex((cell) => cell.outcome !== 'match');
  if (cells[at]!.outcome === 'left-over') {
    const star = [at - 1, at + 1].find((index) => words[index] === '*');
    if (star !== undefined) words.splice(star, 1);
  }
  const lostItsWords = words.every(isWildcard) && cells.some(({ pattern }) => pattern !== null && !isWildcard(pattern));
  // One empty word cannot be written: the empty pattern has none.
  return lostItsWords || words.join('.') === '' ? null : words.join('.');
}

function repairedWord({ outcome, pattern, words }: TopicCell): string {
  if (outcome === 'match') return pattern!;
  if (outcome !== 'different') return '#';
  return lookalike(pattern!, words[0]!) ? words[0]! : '*';
}
