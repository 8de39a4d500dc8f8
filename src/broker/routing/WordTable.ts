import { PairMap } from './PairMap';

export function extendHash(hash: number, charCode: number): number {
  return (Math.imul(hash, 31) + charCode) | 0;
}

export function hashWord(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = extendHash(hash, word.charCodeAt(at));
  return hash;
}

/** Numbers words from 1, and recognises them inside a longer text without cutting them out of it. */
export class WordTable {
  private readonly words = [''];
  /** Keyed by a word's hash and its rank among the words that share that hash. */
  private readonly ids = new PairMap();

  intern(word: string): number {
    const hash = hashWord(word);
    const known = this.find(word, 0, word.length, hash);
    if (known !== 0) return known;
    let rank = 0;
    while (this.ids.get(hash, rank) !== 0) rank++;
    this.ids.add(hash, rank, this.words.length);
    return this.words.push(word) - 1;
  }

  /** The number of the word between `start` and `end`, or 0 if it is unknown. */
  find(text: string, start: number, end: number, hash: number): number {
    for (let rank = 0; ; rank++) {
      const id = this.ids.get(hash, rank);
      if (id === 0 || spans(this.words[id]!, text, start, end)) return id;
    }
  }
}

// Faster than `startsWith` for words this short.
function spans(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}
