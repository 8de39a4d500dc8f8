/** The bindings of a direct exchange, by their exact key. */
export class KeyIndex<T> {
  private readonly values = new Map<string, Set<T>>();

  add(key: string, value: T): void {
    this.values.getOrInsert(key, new Set()).add(value);
  }

  remove(key: string, value: T): void {
    const values = this.values.get(key);
    if (values?.delete(value) && values.size === 0) this.values.delete(key);
  }

  match(key: string): readonly T[] {
    return Array.from(this.values.get(key) ?? []);
  }
}
