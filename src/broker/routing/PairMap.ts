const FIRST = 0;
const SECOND = 1;
const VALUE = 2;
const SLOT_SIZE = 3;

/** Maps pairs of 32-bit integers to positive integers, in one flat array so that a look-up touches one cache line. */
export class PairMap {
  private slots = new Int32Array(4 * SLOT_SIZE);
  private mask = 3;
  private size = 0;

  /** Returns 0 for an absent pair. */
  get(first: number, second: number): number {
    return this.slots[this.locate(first, second) + VALUE]!;
  }

  /** The pair must be absent. */
  add(first: number, second: number, value: number): void {
    if (++this.size * 2 > this.mask + 1) this.grow();
    this.write(first, second, value);
  }

  private locate(first: number, second: number): number {
    const { slots, mask } = this;
    const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b);
    for (let slot = mixed ^ (mixed >>> 15); ; slot++) {
      const at = (slot & mask) * SLOT_SIZE;
      if (slots[at + VALUE] === 0 || (slots[at + FIRST] === first && slots[at + SECOND] === second)) return at;
    }
  }

  private write(first: number, second: number, value: number): void {
    const at = this.locate(first, second);
    this.slots[at + FIRST] = first;
    this.slots[at + SECOND] = second;
    this.slots[at + VALUE] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + VALUE] !== 0) this.write(old[at + FIRST]!, old[at + SECOND]!, old[at + VALUE]!);
    }
  }
}
