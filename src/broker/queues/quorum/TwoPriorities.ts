import { Deque } from '../../collections/Deque';
import type { Copy } from '../../message';
import type { ReadyList } from '../Queue';

const HIGHEST_NORMAL_PRIORITY = 4;

interface Lane {
  readonly copies: Deque<Copy>;
  /** For each copy, its place among all arrivals in either lane. */
  readonly arrivals: Deque<number>;
}

const cloneLane = (lane: Lane): Lane => ({ copies: lane.copies.clone(), arrivals: lane.arrivals.clone() });

/** A quorum queue's ready messages: requeued ones first, then high priority, but every third is the older head. */
export class TwoPriorities implements ReadyList {
  length = 0;
  private returned = new Deque<Copy>();
  private high: Lane = { copies: new Deque(), arrivals: new Deque() };
  private normal: Lane = { copies: new Deque(), arrivals: new Deque() };
  private arrived = 0;
  private taken = 0;

  push(copy: Copy): void {
    this.append((copy.message.priority ?? 0) > HIGHEST_NORMAL_PRIORITY ? this.high : this.normal, copy);
  }

  /** Ahead of everything but earlier requeues. */
  requeueAtFront(copy: Copy): void {
    this.returned.push(copy);
    this.length++;
  }

  /** Whatever its priority. */
  requeueAtBack(copy: Copy): void {
    this.append(this.normal, copy);
  }

  at(): Copy | undefined {
    return this.returned.at(0) ?? this.nextLane().copies.at(0);
  }

  shift(): Copy | undefined {
    if (this.length === 0) return undefined;
    this.length--;
    if (this.returned.length > 0) return this.returned.shift();
    const lane = this.nextLane();
    this.taken = (this.taken + 1) % 3;
    lane.arrivals.shift();
    return lane.copies.shift();
  }

  clone(): TwoPriorities {
    const twin = Object.assign(new TwoPriorities(), this);
    twin.returned = this.returned.clone();
    twin.high = cloneLane(this.high);
    twin.normal = cloneLane(this.normal);
    return twin;
  }

  *[Symbol.iterator](): Generator<Copy> {
    const rest = this.clone();
    for (let copy; (copy = rest.shift());) yield copy;
  }

  private append(lane: Lane, copy: Copy): void {
    lane.copies.push(copy);
    lane.arrivals.push(this.arrived++);
    this.length++;
  }

  private nextLane(): Lane {
    const { high, normal } = this;
    if (high.copies.length === 0) return normal;
    return this.taken === 2 && (normal.arrivals.at(0) ?? Infinity) < high.arrivals.at(0)! ? normal : high;
  }
}
