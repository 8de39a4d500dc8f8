import { TripleMap } from './TripleMap';

const DOT = 46;
const MAX_PACKED_LENGTH = 12;

/** Gives words positive ids, and recognises them in a routing key, mostly without cutting them out of it. */
export class WordTable {
  /** Where the word that was last read ends. */
  end = 0;
  size = 0;
  /** Words of up to twelve Latin-1 characters fit three integers exactly, which spares hashing and comparing text. */
  private readonly packedWords = new TripleMap();
  private otherWords: Map<string, number> | undefined;

  /** The id of the word from `start` to the next dot. An unknown word gives 0, unless it is to be learnt. */
  read(text: string, start: number, learn: boolean): number {
    let low = 0;
    let middle = 0;
    let high = 0;
    // Stays within a byte only if every code is from 1 to 255. A 0 could not be told from padding.
    let codeBits = 0;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === DOT) break;
      high = (high << 8) | (middle >>> 24);
      middle = (middle << 8) | (low >>> 24);
      low = (low << 8) | code;
      codeBits |= code | (code - 1);
    }
    this.end = end;
    if (end - start > MAX_PACKED_LENGTH || codeBits >>> 8 !== 0) return this.readOther(text.slice(start, end), learn);
    const id = this.packedWords.get(low, middle, high);
    if (id !== 0 || !learn) return id;
    this.packedWords.add(low, middle, high, ++this.size);
    return this.size;
  }

  private readOther(word: string, learn: boolean): number {
    if (learn && !this.otherWords?.has(word)) (this.otherWords ??= new Map()).set(word, ++this.size);
    return this.otherWords?.get(word) ?? 0;
  }
}
