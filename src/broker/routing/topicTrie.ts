import { PatternTree } from './PatternTree';

/** The bindings of a topic exchange: values filed under patterns, found by routing key. */
export class TopicTrie<T> {
  /** Each pattern's values, with their handles in the tree. */
  private readonly entries = new Map<string, Map<T, number>>();
  /** Built by the first match, so that idle exchanges and copies cost nothing more than their entries. */
  private tree: PatternTree<T> | undefined;
  private size = 0;
  private removedFromTree = 0;

  add(pattern: string, value: T): void {
    const handles = this.entries.get(pattern) ?? new Map<T, number>();
    if (handles.has(value)) return;
    this.entries.set(pattern, handles.set(value, this.tree?.add(pattern, value) ?? 0));
    this.size++;
  }

  remove(pattern: string, value: T): void {
    const handles = this.entries.get(pattern);
    if (!handles?.has(value)) return;
    this.tree?.remove(handles.get(value)!);
    handles.delete(value);
    if (handles.size === 0) this.entries.delete(pattern);
    // The tree only grows. Starting afresh once half of it is unused keeps removal constant time on average.
    if (++this.removedFromTree > --this.size) this.tree = undefined;
  }

  /** Each value with a matching pattern, once. The order depends only on the patterns and when each value was added. */
  match(key: string): readonly T[] {
    return (this.tree ??= this.build()).match(key);
  }

  clone(): TopicTrie<T> {
    const copy = new TopicTrie<T>();
    for (const [pattern, handles] of this.entries) copy.entries.set(pattern, new Map(handles));
    copy.size = this.size;
    return copy;
  }

  private build(): PatternTree<T> {
    const tree = new PatternTree<T>();
    for (const [pattern, handles] of this.entries) {
      for (const value of handles.keys()) handles.set(value, tree.add(pattern, value));
    }
    this.removedFromTree = 0;
    return tree;
  }
}
