const PAGE_BITS = 8;

interface Page<T> {
  /** The token of the one map that may change it. */
  readonly owner: object;
  readonly items: Map<number, T>;
}

/** Flat, mutable records for some of a run's message ids. Clones share each page until one of them edits it. */
export class SharedMap<T extends object> {
  private token = {};

  constructor(private readonly pages = new Map<number, Page<T>>()) {}

  clone(): SharedMap<T> {
    this.token = {};
    return new SharedMap(new Map(this.pages));
  }

  /** The record must be there. */
  edit(id: number): T {
    return this.ownItems(id).get(id)!;
  }

  set(id: number, item: T): void {
    this.ownItems(id).set(id, item);
  }

  delete(id: number): void {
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
