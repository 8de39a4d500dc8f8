import { topicWords } from './topicMatch';
import { TripleMap } from './TripleMap';
import { ValueLists } from './ValueLists';
import { withRoom } from './withRoom';
import { WordTable } from './WordTable';

// A node is an offset into `nodes`, where it has these fields. The root is 0, which as a child means "none".
const STAR_CHILD = 0;
const HASH_CHILD = 1;
/** One bit, chosen by its id, for each literal word below the node. It saves most look-ups that would miss. */
const WORD_BITS = 2;
/** Most nodes have at most one literal word below them. Keeping the first here spares a visit to far-off memory. */
const FIRST_WORD = 3;
const FIRST_CHILD = 4;
/** The two ends of the list of values whose pattern ends here. */
const FIRST_VALUE = 5;
const LAST_VALUE = 6;
/** The last walk that entered this `#` node. */
const ENTERED_BY = 7;
const NODE_SIZE = 8;

/** A walk, stopped between two words. */
export interface Position {
  readonly nodes: readonly number[];
  readonly hashNodes: readonly number[];
}

/**
 * Topic patterns as a tree of words. A key is walked once, keeping every node that its words so far lead to,
 * so the cost is at most words × nodes however many wildcards there are.
 */
export class PatternTree<T> {
  readonly words = new WordTable();
  private nodes: Int32Array = new Int32Array(2 * NODE_SIZE);
  private nextNode = NODE_SIZE;
  private readonly laterChildren = new TripleMap();
  private readonly values = new ValueLists<T>();
  private walkNumber = 0;
  /** The nodes that the walk is at. A `#` takes any further word, so those are never left and are kept apart. */
  private current: number[] = [];
  private next: number[] = [];
  private readonly hashNodes: number[] = [];
  private hashNodeCount = 0;

  /** Returns a handle for `remove`. */
  add(pattern: string, value: T): number {
    let node = 0;
    for (const word of topicWords(pattern)) {
      if (word === '*') node = this.wildcardChild(node + STAR_CHILD);
      else if (word === '#') node = this.wildcardChild(node + HASH_CHILD);
      else node = this.wordChild(node, word);
    }
    const link = this.values.append(this.nodes[node + LAST_VALUE]!, value);
    this.nodes[node + FIRST_VALUE] ||= link;
    this.nodes[node + LAST_VALUE] = link;
    return link;
  }

  remove(handle: number): void {
    this.values.clear(handle);
  }

  match(key: string): T[] {
    const { words } = this;
    this.beginWalk();
    let count = 1;
    for (let start = key === '' ? 1 : 0; start <= key.length && count + this.hashNodeCount > 0; start = words.end + 1) {
      count = this.takeWord(count, words.read(key, start, false));
    }
    return this.collectValues(count);
  }

  start(): Position {
    this.beginWalk();
    return this.position(1);
  }

  /** `word` is an id from `words`. */
  after(position: Position, word: number): Position {
    return this.position(this.takeWord(this.resume(position), word));
  }

  valuesAt(position: Position): T[] {
    return this.collectValues(this.resume(position));
  }

  private position(count: number): Position {
    return { nodes: this.current.slice(0, count), hashNodes: this.hashNodes.slice(0, this.hashNodeCount) };
  }

  /** Returns the count of current nodes. */
  private resume({ nodes, hashNodes }: Position): number {
    this.beginWalk();
    for (const [index, node] of nodes.entries()) this.current[index] = node;
    for (const node of hashNodes) this.enterHash(node);
    return nodes.length;
  }

  private beginWalk(): void {
    this.walkNumber = (this.walkNumber + 1) | 0;
    this.hashNodeCount = 0;
    this.current[0] = 0;
    this.enterHashesBelow(0);
  }

  /** Moves on by one word from the `count` current nodes and the `#` nodes; returns the new count. */
  private takeWord(count: number, word: number): number {
    const { nodes, current, next, hashNodes } = this;
    const total = count + this.hashNodeCount;
    let nextCount = 0;
    for (let index = 0; index < total; index++) {
      const node = index < count ? current[index]! : hashNodes[index - count]!;
      if ((nodes[node + WORD_BITS]! & (1 << word)) !== 0) {
        const child = this.childByWord(node, word);
        if (child !== 0) next[nextCount++] = child;
      }
      const star = nodes[node + STAR_CHILD]!;
      if (star !== 0) next[nextCount++] = star;
    }
    for (let index = 0; index < nextCount; index++) this.enterHashesBelow(next[index]!);
    this.current = next;
    this.next = current;
    return nextCount;
  }

  /** A `#` may stand for no word at all, so reaching its parent reaches it too. */
  private enterHashesBelow(parent: number): void {
    const { nodes } = this;
    let node = nodes[parent + HASH_CHILD]!;
    while (node !== 0 && this.enterHash(node)) node = nodes[node + HASH_CHILD]!;
  }

  /** False if this walk has been there already. */
  private enterHash(node: number): boolean {
    if (this.nodes[node + ENTERED_BY] === this.walkNumber) return false;
    this.nodes[node + ENTERED_BY] = this.walkNumber;
    this.hashNodes[this.hashNodeCount++] = node;
    return true;
  }

  private collectValues(count: number): T[] {
    const { nodes, current, hashNodes, next: heads } = this;
    const total = count + this.hashNodeCount;
    for (let index = 0; index < total; index++) {
      heads[index] = nodes[(index < count ? current[index]! : hashNodes[index - count]!) + FIRST_VALUE]!;
    }
    return this.values.union(heads, total);
  }

  private childByWord(parent: number, word: number): number {
    const { nodes } = this;
    return nodes[parent + FIRST_WORD] === word ? nodes[parent + FIRST_CHILD]! : this.laterChildren.get(parent, word, 0);
  }

  private wildcardChild(field: number): number {
    const child = this.nodes[field] || this.addNode();
    this.nodes[field] = child;
    return child;
  }

  private wordChild(parent: number, word: string): number {
    const id = this.words.read(word, 0, true);
    const known = this.childByWord(parent, id);
    if (known !== 0) return known;
    const child = this.addNode();
    if (this.nodes[parent + FIRST_CHILD] === 0) {
      this.nodes[parent + FIRST_WORD] = id;
      this.nodes[parent + FIRST_CHILD] = child;
    } else this.laterChildren.add(parent, id, 0, child);
    this.nodes[parent + WORD_BITS]! |= 1 << id;
    return child;
  }

  private addNode(): number {
    this.nextNode += NODE_SIZE;
    this.nodes = withRoom(this.nodes, this.nextNode);
    return this.nextNode - NODE_SIZE;
  }
}
