import { withRoom } from './withRoom';

// A link is an offset into `links`, where it has these fields. 0 means "none" for links and for value numbers.
const VALUE = 0;
const NEXT = 1;
const LINK_SIZE = 2;

/** Linked lists of values in one flat array, made for taking their union quickly. */
export class ValueLists<T> {
  private links: Int32Array = new Int32Array(2 * LINK_SIZE);
  private nextLink = LINK_SIZE;
  private readonly numbers = new Map<T, number>();
  private readonly values: (T | undefined)[] = [undefined];
  /** By value number: the last union that included it. */
  private includedIn: Int32Array = new Int32Array(2);
  private unionNumber = 0;

  /** Adds a link to the list that ends with `last`, or starts a list if that is 0. */
  append(last: number, value: T): number {
    const link = this.nextLink;
    this.nextLink += LINK_SIZE;
    this.links = withRoom(this.links, this.nextLink);
    this.links[link + VALUE] = this.numberOf(value);
    if (last !== 0) this.links[last + NEXT] = link;
    return link;
  }

  /** The link stays in its list, holding nothing. */
  clear(link: number): void {
    this.links[link + VALUE] = 0;
  }

  /** The values of the lists that start at the first `count` heads, each once. */
  union(heads: readonly number[], count: number): T[] {
    const { links, includedIn } = this;
    const stamp = (this.unionNumber = (this.unionNumber + 1) | 0);
    let union: T[] | undefined;
    includedIn[0] = stamp;
    for (let index = 0; index < count; index++) {
      for (let link = heads[index]!; link !== 0; link = links[link + NEXT]!) {
        const number = links[link + VALUE]!;
        if (includedIn[number] === stamp) continue;
        includedIn[number] = stamp;
        // Pushing to an empty array would reserve room for 17 values, and one is the common case.
        if (union) union.push(this.values[number]!);
        else union = [this.values[number]!];
      }
    }
    return union ?? [];
  }

  private numberOf(value: T): number {
    return this.numbers.getOrInsertComputed(value, () => {
      this.includedIn = withRoom(this.includedIn, this.values.length + 1);
      return this.values.push(value) - 1;
    });
  }
}
