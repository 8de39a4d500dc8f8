import { PatternTree } from './PatternTree';

const NOTHING: readonly never[] = [];
/** Up to this many values, searching an array for a repeat is cheaper than building a Set. */
const FEW_VALUES = 24;

interface Entry<T> {
  readonly values: Set<T>;
  /** The pattern's label in the tree. */
  label: number;
}

/** The bindings of a topic exchange: values filed under patterns, found by routing key. */
export class TopicTrie<T> {
  private readonly entries = new Map<string, Entry<T>>();
  /** Built by the first match, so that idle exchanges and copies cost nothing more than their entries. */
  private tree: PatternTree | undefined;
  /** By label: each pattern's values, and the same as an array if a match has needed it since they changed. */
  private sets: ReadonlySet<T>[] = [];
  private lists: (readonly T[] | undefined)[] = [];

  add(pattern: string, value: T): void {
    let entry = this.entries.get(pattern);
    if (!entry) {
      entry = { values: new Set(), label: 0 };
      this.entries.set(pattern, entry);
      if (this.tree) this.plant(this.tree, pattern, entry);
    }
    entry.values.add(value);
    this.lists[entry.label] = undefined;
  }

  remove(pattern: string, value: T): void {
    const entry = this.entries.get(pattern);
    if (!entry?.values.delete(value)) return;
    this.lists[entry.label] = undefined;
    if (entry.values.size > 0) return;
    this.entries.delete(pattern);
    this.tree?.setLabel(pattern, 0);
    // The tree only grows. Starting afresh once half of it is unused keeps removal constant time on average.
    if (this.sets.length > 2 * this.entries.size) this.tree = undefined;
  }

  /** Each value with a matching pattern, once. The order depends only on the patterns and when each value was added. */
  match(key: string): readonly T[] {
    const tree = this.tree ?? this.build();
    const count = tree.walk(key);
    if (count === 0) return NOTHING;
    return count === 1 ? this.listOf(tree.found[0]!) : this.union(tree.found, count);
  }

  clone(): TopicTrie<T> {
    const copy = new TopicTrie<T>();
    for (const [pattern, { values }] of this.entries) copy.entries.set(pattern, { values: new Set(values), label: 0 });
    return copy;
  }

  private build(): PatternTree {
    const tree = new PatternTree();
    this.sets = [new Set()];
    this.lists = [undefined];
    for (const [pattern, entry] of this.entries) this.plant(tree, pattern, entry);
    this.tree = tree;
    return tree;
  }

  private plant(tree: PatternTree, pattern: string, entry: Entry<T>): void {
    entry.label = this.sets.push(entry.values) - 1;
    this.lists.push([...entry.values]);
    tree.setLabel(pattern, entry.label);
  }

  private listOf(label: number): readonly T[] {
    return (this.lists[label] ??= [...this.sets[label]!]);
  }

  private union(labels: readonly number[], count: number): readonly T[] {
    const values: T[] = [];
    for (let index = 0; index < count; index++) {
      for (const value of this.listOf(labels[index]!)) {
        if (values.length > FEW_VALUES || !values.includes(value)) values.push(value);
      }
    }
    return values.length > FEW_VALUES ? [...new Set(values)] : values;
  }
}
