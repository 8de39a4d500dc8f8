import { KeyClasses } from './KeyClasses';
import { PatternTree } from './PatternTree';

/** Classes pay only where many keys meet the same patterns. */
const KEYS_BEFORE_CLASSES = 200;

/** The bindings of a topic exchange: values filed under patterns, found by routing key. */
export class TopicTrie<T> {
  /** Each pattern's values, with their handles in the tree. */
  private readonly entries = new Map<string, Map<T, number>>();
  /** Built by the first match, so that idle exchanges and copies cost nothing more than their entries. */
  private tree: PatternTree<T> | undefined;
  private classes: KeyClasses<T> | undefined;
  private keysUntilClasses = KEYS_BEFORE_CLASSES;
  private size = 0;
  private removedFromTree = 0;

  add(pattern: string, value: T): void {
    const handles = this.entries.getOrInsertComputed(pattern, () => new Map());
    if (handles.has(value)) return;
    handles.set(value, this.tree?.add(pattern, value) ?? 0);
    this.forgetClasses();
    this.size++;
  }

  remove(pattern: string, value: T): void {
    const handles = this.entries.get(pattern);
    if (!handles?.has(value)) return;
    this.tree?.remove(handles.get(value)!);
    this.forgetClasses();
    handles.delete(value);
    if (handles.size === 0) this.entries.delete(pattern);
    // The tree only grows. Starting afresh once half of it is unused keeps removal constant time on average.
    if (++this.removedFromTree > --this.size) this.tree = undefined;
  }

  /** Each value with a matching pattern, once. The order depends only on the patterns and when each value was added. */
  match(key: string): readonly T[] {
    const keyClass = this.classOf(key);
    return keyClass === 0 ? (this.tree ??= this.build()).match(key) : this.classes!.valuesOf(keyClass);
  }

  /** Until the next change, keys with the same number have the same matches. 0 says nothing about a key. */
  classOf(key: string): number {
    if (this.keysUntilClasses > 0 && --this.keysUntilClasses === 0) {
      this.classes = new KeyClasses((this.tree ??= this.build()));
    }
    const keyClass = this.classes?.classOf(key) ?? 0;
    if (keyClass === 0) this.classes = undefined;
    return keyClass;
  }

  private forgetClasses(): void {
    this.classes = undefined;
    this.keysUntilClasses = KEYS_BEFORE_CLASSES;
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
