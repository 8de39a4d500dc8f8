const VALUE = 3;
const SLOT_SIZE = 4;

/** Maps three 32-bit integers to a positive one, in a flat array so that a look-up touches one cache line. */
export class TripleMap {
  private slots = new Int32Array(4 * SLOT_SIZE);
  private mask = 3;
  private size = 0;

  /** Returns 0 for an absent key. */
  get(a: number, b: number, c: number): number {
    return this.slots[this.locate(a, b, c) + VALUE]!;
  }

  /** The key must be absent. */
  add(a: number, b: number, c: number, value: number): void {
    if (++this.size * 2 > this.mask + 1) this.grow();
    this.write(a, b, c, value);
  }

  private locate(a: number, b: number, c: number): number {
    const { slots, mask } = this;
    const mixed = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0xc2b2ae35), 0x85ebca6b), 0x9e3779b1);
    // The high bits of a product are the well-mixed ones.
    for (let slot = mixed >>> Math.clz32(mask); ; slot++) {
      const at = (slot & mask) * SLOT_SIZE;
      if ((slots[at] === a && slots[at + 1] === b && slots[at + 2] === c) || slots[at + VALUE] === 0) return at;
    }
  }

  private write(a: number, b: number, c: number, value: number): void {
    const { slots } = this;
    const at = this.locate(a, b, c);
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + VALUE] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + VALUE] !== 0) this.write(old[at]!, old[at + 1]!, old[at + 2]!, old[at + VALUE]!);
    }
  }
}
