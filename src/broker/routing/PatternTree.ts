import { PairMap } from './PairMap';
import { topicWords } from './topicMatch';
import { extendHash, hashWord, WordTable } from './WordTable';

// A node is an offset into `nodes`, where it has these fields. The root is 0, which as a child means "none".
const STAR_CHILD = 0;
const HASH_CHILD = 1;
/** One bit, chosen by its hash, for each literal word below the node. It saves most look-ups that would miss. */
const WORD_BITS = 2;
/** The caller's number for the pattern that ends here, or 0. */
const LABEL = 3;
/** The last walk that entered this `#` node. */
const ENTERED_BY = 4;
const NODE_SIZE = 5;

const DOT = 46;
const NOT_LOOKED_UP = -1;

/**
 * Topic patterns as a tree of words. A key is walked once, keeping every node that its words so far lead to,
 * so the cost is at most words × nodes however many wildcards there are.
 */
export class PatternTree {
  /** After `walk`, starts with the labels that it found. */
  readonly found: number[] = [];
  private nodes = new Int32Array(3 * NODE_SIZE);
  private nextNode = NODE_SIZE;
  private readonly words = new WordTable();
  private readonly wordChildren = new PairMap();
  private walkNumber = 0;
  /** The nodes that the walk is at. A `#` takes any further word, so those are never left and are kept apart. */
  private current: number[] = [];
  private next: number[] = [];
  private readonly hashNodes: number[] = [];
  private hashNodeCount = 0;

  /** Gives a pattern a positive label, or takes it away with 0. */
  setLabel(pattern: string, label: number): void {
    let node = 0;
    for (const word of topicWords(pattern)) {
      if (word === '*') node = this.wildcardChild(node + STAR_CHILD);
      else if (word === '#') node = this.wildcardChild(node + HASH_CHILD);
      else node = this.wordChild(node, word);
    }
    this.nodes[node + LABEL] = label;
  }

  /** Puts the labels of the patterns that match in `found`, and returns how many there are. */
  walk(key: string): number {
    this.beginWalk();
    let count = 1;
    for (let start = 0; start <= key.length && key.length > 0 && count + this.hashNodeCount > 0;) {
      let end = start;
      let hash = 0;
      for (let code = 0; end < key.length && (code = key.charCodeAt(end)) !== DOT; end++) hash = extendHash(hash, code);
      count = this.takeWord(count, key, start, end, hash);
      start = end + 1;
    }
    return this.collectLabels(count);
  }

  private beginWalk(): void {
    this.walkNumber = (this.walkNumber + 1) | 0;
    this.hashNodeCount = 0;
    this.current[0] = 0;
    this.enterHashesBelow(0);
  }

  /** Moves on by one word from the `count` current nodes and the `#` nodes; returns the new count. */
  private takeWord(count: number, key: string, start: number, end: number, hash: number): number {
    const { nodes, current, next, hashNodes } = this;
    const total = count + this.hashNodeCount;
    let word = NOT_LOOKED_UP;
    let nextCount = 0;
    for (let index = 0; index < total; index++) {
      const node = index < count ? current[index]! : hashNodes[index - count]!;
      if ((nodes[node + WORD_BITS]! & (1 << hash)) !== 0) {
        if (word === NOT_LOOKED_UP) word = this.words.find(key, start, end, hash);
        const child = this.wordChildren.get(node, word);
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
    for (let node = nodes[parent + HASH_CHILD]!; node !== 0; node = nodes[node + HASH_CHILD]!) {
      if (nodes[node + ENTERED_BY] === this.walkNumber) return;
      nodes[node + ENTERED_BY] = this.walkNumber;
      this.hashNodes[this.hashNodeCount++] = node;
    }
  }

  private collectLabels(count: number): number {
    let foundCount = 0;
    for (let index = 0; index < count + this.hashNodeCount; index++) {
      const node = index < count ? this.current[index]! : this.hashNodes[index - count]!;
      const label = this.nodes[node + LABEL]!;
      if (label !== 0) this.found[foundCount++] = label;
    }
    return foundCount;
  }

  private wildcardChild(field: number): number {
    const child = this.nodes[field] || this.addNode();
    this.nodes[field] = child;
    return child;
  }

  private wordChild(parent: number, word: string): number {
    const id = this.words.intern(word);
    let child = this.wordChildren.get(parent, id);
    if (child === 0) {
      child = this.addNode();
      this.wordChildren.add(parent, id, child);
      this.nodes[parent + WORD_BITS]! |= 1 << hashWord(word);
    }
    return child;
  }

  private addNode(): number {
    if (this.nextNode === this.nodes.length) {
      const larger = new Int32Array(this.nodes.length * 2);
      larger.set(this.nodes);
      this.nodes = larger;
    }
    this.nextNode += NODE_SIZE;
    return this.nextNode - NODE_SIZE;
  }
}
