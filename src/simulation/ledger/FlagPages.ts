const PAGE_BITS = 13;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A byte of flags for each message or copy id. Clones share a page until one of them writes to it. */
export class FlagPages {
  private owned: boolean[] = [];

  constructor(private readonly pages: (Uint8Array | undefined)[] = []) {}

  clone(): FlagPages {
    this.owned = [];
    return new FlagPages(this.pages.slice());
  }

  get(id: number): number {
    return this.pages[id >>> PAGE_BITS]?.[id & (PAGE_SIZE - 1)] ?? 0;
  }

  /** Returns the flags that were set before. */
  add(id: number, flags: number): number {
    const page = this.ownPage(id);
    const before = page[id & (PAGE_SIZE - 1)]!;
    page[id & (PAGE_SIZE - 1)] = before | flags;
    return before;
  }

  clear(id: number): void {
    this.ownPage(id)[id & (PAGE_SIZE - 1)] = 0;
  }

  private ownPage(id: number): Uint8Array {
    const index = id >>> PAGE_BITS;
    if (!this.owned[index]) {
      this.pages[index] = this.pages[index]?.slice() ?? new Uint8Array(PAGE_SIZE);
      this.owned[index] = true;
    }
    return this.pages[index]!;
  }
}
