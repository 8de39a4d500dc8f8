import { hashText } from '../broker/hashText';

const RANGE = 2 ** 32;

/** Mulberry32. Only integer arithmetic and exact divisions, so every browser draws the same numbers. */
export class RandomStream {
  private constructor(private state: number) {}

  /** A stream of its own for each name, so that adding a client leaves the others' luck alone. */
  static named(seed: number, name: string): RandomStream {
    return new RandomStream(hashText(`${seed}:${name}`));
  }

  clone(): RandomStream {
    return new RandomStream(this.state);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / RANGE;
  }

  /** An integer, both ends included. */
  between(low: number, high: number): number {
    return low === high ? low : low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** Exponentially distributed with mean 1, by von Neumann's comparisons: `Math.log` differs between browsers. */
  exponential(): number {
    for (let whole = 0; ; whole++) {
      const first = this.fraction();
      let falling = 1;
      for (let last = first, next = this.fraction(); next < last; last = next, next = this.fraction()) falling++;
      if (falling % 2 === 1) return whole + first;
    }
  }
}
