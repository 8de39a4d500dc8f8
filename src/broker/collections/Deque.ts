const CHUNK_BITS = 8;
const CHUNK_SIZE = 1 << CHUNK_BITS;

/** First in, first out. Full chunks never change, so a clone shares them and costs one pointer for each 256 items. */
export class Deque<T> {
  length = 0;
  private full: (readonly (T | undefined)[])[] = [];
  private tail: (T | undefined)[] = [];
  /** Where the first item is, within the first chunk. */
  private start = 0;

  static from<T>(items: Iterable<T>): Deque<T> {
    const deque = new Deque<T>();
    for (const item of items) deque.push(item);
    return deque;
  }

  push(item: T): void {
    const index = this.start + this.length++ - (this.full.length << CHUNK_BITS);
    this.tail[index] = item;
    if (index < CHUNK_SIZE - 1) return;
    this.full.push(this.tail);
    this.tail = [];
  }

  at(index: number): T | undefined {
    if (index >= this.length) return undefined;
    const position = this.start + index;
    const chunk = position >> CHUNK_BITS;
    return (chunk < this.full.length ? this.full[chunk]! : this.tail)[position & (CHUNK_SIZE - 1)];
  }

  shift(): T | undefined {
    if (this.length === 0) return undefined;
    this.length--;
    if (this.full.length === 0) {
      const item = this.tail[this.start];
      this.tail[this.start] = undefined;
      this.start = this.length === 0 ? 0 : this.start + 1;
      return item;
    }
    const item = this.full[0]![this.start++];
    if (this.start === CHUNK_SIZE) {
      this.full.shift();
      this.start = 0;
    }
    return item;
  }

  /** Of items in rising order of `keyOf`, the index of the first whose key is at least `key`. */
  firstIndexFrom(key: number, keyOf: (item: T) => number): number {
    let low = 0;
    for (let high = this.length; low < high;) {
      const middle = (low + high) >> 1;
      if (keyOf(this.at(middle)!) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  clone(): Deque<T> {
    const twin = new Deque<T>();
    twin.length = this.length;
    twin.start = this.start;
    twin.full = this.full.slice();
    if (this.length > 0) twin.tail = this.tail.slice();
    return twin;
  }

  *[Symbol.iterator](): Generator<T> {
    for (let index = 0; index < this.length; index++) yield this.at(index)!;
  }
}
