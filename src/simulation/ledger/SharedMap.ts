const PAGE_BITS = 9;
const RECENT_SLOTS = 64;

interface Page<T> {
  /** The token of the one map that may change it. */
  readonly owner: object;
  readonly items: Map<number, T>;
}

/** Flat, mutable records for some of a run's message ids. Clones share each page until one of them edits it. */
export class SharedMap<T extends { readonly id: number }> {
  private token = {};

  constructor(
    /** Most records are deleted before a later one wants their slot here, and so never reach a page. */
    private readonly recent = Array<T | undefined>(RECENT_SLOTS).fill(undefined),
    private readonly pages = new Map<number, Page<T>>(),
  ) {}

  clone(): SharedMap<T> {
    this.token = {};
    return new SharedMap(
      this.recent.map((item) => item && { ...item }),
      new Map(this.pages),
    );
  }

  /** The record must be there. */
  edit(id: number): T {
    const item = this.recent[id % RECENT_SLOTS];
    return item?.id === id ? item : this.ownItems(id).get(id)!;
  }

  /** Its id must be new. */
  add(item: T): void {
    const older = this.recent[item.id % RECENT_SLOTS];
    if (older) this.ownItems(older.id).set(older.id, older);
    this.recent[item.id % RECENT_SLOTS] = item;
  }

  delete(id: number): void {
    if (this.recent[id % RECENT_SLOTS]?.id === id) {
      this.recent[id % RECENT_SLOTS] = undefined;
      return;
    }
    const items = this.ownItems(id);
    items.delete(id);
    if (items.size === 0) this.pages.delete(id >>> PAGE_BITS);
  }

  private ownItems(id: number): Map<number, T> {
    const page = this.pages.get(id >>> PAGE_BITS);
    if (page?.owner === this.token) return page.items;
    const items = new Map<number, T>();
    page?.items.forEach((item, key) => items.set(key, { ...item }));
    this.pages.set(id >>> PAGE_BITS, { owner: this.token, items });
    return items;
  }
}
