const PAGE_BITS = 5;
const PAGE_SIZE = 1 << PAGE_BITS;

interface Page<T> {
  /** The token of the one table that may change it. */
  readonly owner: object;
  readonly items: (T | undefined)[];
}

/** Mutable items under ids counted from 1. Clones share each page of items until one of them edits it. */
export class SharedTable<T extends { clone(): T }> {
  nextId = 1;
  private pages: (Page<T> | undefined)[] = [];
  private token = {};

  /** The item, which must not be changed. */
  read(id: number): T | undefined {
    return this.pages[id >> PAGE_BITS]?.items[id & (PAGE_SIZE - 1)];
  }

  edit(id: number): T | undefined {
    const page = this.pages[id >> PAGE_BITS];
    if (!page) return undefined;
    return (page.owner === this.token ? page.items : this.ownItems(id))[id & (PAGE_SIZE - 1)];
  }

  /** Files the item under `nextId`. */
  add(item: T): void {
    const id = this.nextId++;
    this.ownItems(id)[id & (PAGE_SIZE - 1)] = item;
  }

  delete(id: number): void {
    const items = this.ownItems(id);
    items[id & (PAGE_SIZE - 1)] = undefined;
    if (items.every((item) => item === undefined)) this.pages[id >> PAGE_BITS] = undefined;
  }

  readAll(): T[] {
    return this.pages.flatMap((page) => page?.items.filter((item) => item !== undefined) ?? []);
  }

  editAll(): T[] {
    this.pages.forEach((page, index) => page && this.ownItems(index << PAGE_BITS));
    return this.readAll();
  }

  clone(): SharedTable<T> {
    const twin = new SharedTable<T>();
    twin.nextId = this.nextId;
    twin.pages = this.pages.slice();
    this.token = {};
    return twin;
  }

  private ownItems(id: number): (T | undefined)[] {
    const page = this.pages[id >> PAGE_BITS];
    if (page?.owner === this.token) return page.items;
    const items = Array.from({ length: PAGE_SIZE }, (_, index) => page?.items[index]?.clone());
    this.pages[id >> PAGE_BITS] = { owner: this.token, items };
    return items;
  }
}
