import type { PatternTree, Position } from './PatternTree';
import { withRoom } from './withRoom';

/** Past any of these, remembering costs more than it saves. */
const MAX_MOVES = 1 << 18;
const MAX_CLASSES = 1 << 13;
const MAX_VALUES = 1 << 18;
const MAX_NODES_IN_POSITION = 48;
const START = 1;

/**
 * Numbers the positions that keys lead to in a tree that no longer changes, and remembers where each word leads from
 * each. All words that no pattern mentions count as one, so even keys that never repeat soon cost one look-up a word.
 */
export class KeyClasses<T> {
  private readonly numbers = new Map<string, number>();
  private readonly positions: (Position | undefined)[] = [undefined];
  private readonly values: (readonly T[] | undefined)[] = [undefined];
  /** A row for each class and a column for each word: the class that follows, or 0 while that is unknown. */
  private moves: Int32Array = new Int32Array(0);
  private readonly columns: number;
  private valueCount = 0;

  constructor(private readonly tree: PatternTree<T>) {
    this.columns = tree.words.size + 1;
    this.numberOf(tree.start());
  }

  /** Keys of one class match the same patterns. 0 means that the classes have become too many or too large. */
  classOf(key: string): number {
    const { columns, tree } = this;
    const { words } = tree;
    let current = this.positions.length > START && this.valueCount <= MAX_VALUES ? START : 0;
    for (let start = key === '' ? 1 : 0; start <= key.length && current !== 0; start = words.end + 1) {
      const word = words.read(key, start, false);
      current = this.moves[current * columns + word]! || this.learnMove(current, word);
    }
    return current;
  }

  valuesOf(keyClass: number): readonly T[] {
    return (this.values[keyClass] ??= this.learnValues(keyClass));
  }

  private learnValues(keyClass: number): readonly T[] {
    const values = this.tree.valuesAt(this.positions[keyClass]!);
    this.valueCount += values.length;
    return values;
  }

  private learnMove(from: number, word: number): number {
    const to = this.numberOf(this.tree.after(this.positions[from]!, word));
    this.moves[from * this.columns + word] = to;
    return to;
  }

  private numberOf(position: Position): number {
    const { nodes, hashNodes } = position;
    const moveCount = (this.positions.length + 1) * this.columns;
    if (moveCount > MAX_MOVES || this.positions.length > MAX_CLASSES) return 0;
    if (nodes.length + hashNodes.length > MAX_NODES_IN_POSITION) return 0;
    return this.numbers.getOrInsertComputed(`${nodes.join()};${hashNodes.join()}`, () => {
      this.moves = withRoom(this.moves, moveCount);
      this.values.push(undefined);
      return this.positions.push(position) - 1;
    });
  }
}
