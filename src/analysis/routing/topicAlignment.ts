/** One pattern word set against the key words that it covers. */
export interface TopicCell {
  readonly outcome: 'match' | 'different' | 'left-over' | 'missing';
  /** Null for key words that are left over. */
  readonly pattern: string | null;
  readonly words: readonly string[];
}

// Shared between calls, because ranking the misses fills one table for every binding of an exchange.
let faults = new Uint32Array(0);

/** Afterwards `faults[p * (key.length + 1) + k]` is the fewest faults between `pattern[p..]` and `key[k..]`. */
function countFaults(pattern: readonly string[], key: readonly string[]): void {
  const width = key.length + 1;
  if (faults.length < width * (pattern.length + 1)) faults = new Uint32Array(width * (pattern.length + 1));
  for (let k = 0; k < width; k++) faults[pattern.length * width + k] = key.length - k;
  for (let p = pattern.length - 1; p >= 0; p--) {
    const word = pattern[p];
    const skip = word === '#' ? 0 : 1;
    let at = p * width + key.length;
    faults[at] = faults[at + width]! + skip;
    for (let k = key.length - 1; k >= 0; k--) {
      at--;
      const paired = faults[at + width + 1]! + (word === '*' || word === key[k] ? 0 : 1);
      faults[at] = Math.min(paired, faults[at + 1]! + skip, faults[at + width]! + skip);
    }
  }
}

/** How many words are different, left over or missing at best: zero exactly when the pattern matches. */
export function topicFaults(pattern: readonly string[], key: readonly string[]): number {
  countFaults(pattern, key);
  return faults[0]!;
}

/** An alignment with the fewest faults, placed as late as they can be: people read a key from the left. */
export function alignTopic(pattern: readonly string[], key: readonly string[]): TopicCell[] {
  countFaults(pattern, key);
  const left = (p: number, k: number): number => faults[p * (key.length + 1) + k]!;
  const cells: TopicCell[] = [];
  let k = 0;
  const take = (outcome: TopicCell['outcome'], word: string | null, count: number): void => {
    cells.push({ outcome, pattern: word, words: key.slice(k, k + count) });
    k += count;
  };
  const paired = (p: number, at: number): number =>
    at < key.length ? left(p + 1, at + 1) + (pattern[p] === '*' || pattern[p] === key[at] ? 0 : 1) : Infinity;

  for (const [p, word] of pattern.entries()) {
    if (word === '#') {
      take(
        'match',
        word,
        wordsUnderHash(key.length - k, (count) => left(p + 1, k + count) === left(p, k)),
      );
      continue;
    }
    let spare = 0;
    while (Math.min(paired(p, k + spare), left(p + 1, k + spare) + 1) > left(p, k + spare)) spare++;
    if (spare > 0) take('left-over', null, spare);
    if (paired(p, k) > left(p, k)) take('missing', word, 0);
    else take(word === '*' || word === key[k] ? 'match' : 'different', word, 1);
  }
  if (k < key.length) take('left-over', null, key.length - k);
  return cells;
}

function wordsUnderHash(available: number, isBest: (count: number) => boolean): number {
  let count = 0;
  while (count < available && !isBest(count)) count++;
  return count;
}
