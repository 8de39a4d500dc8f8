import { Deque } from '../../collections/Deque';
import type { Copy } from '../../message';
import type { ReadyList } from '../Queue';

interface Lane {
  readonly priority: number;
  /** Requeued copies, oldest last. All are older than the fresh ones. */
  readonly returned: Copy[];
  /** Sorting waits until the order matters, so that many channels closing at once cost one sort. */
  sorted: boolean;
  readonly fresh: Deque<Copy>;
}

export function byAge(a: Copy, b: Copy): number {
  return a.enqueuedMs - b.enqueuedMs || a.id - b.id;
}

function inOrder(lane: Lane): Copy[] {
  if (!lane.sorted) lane.returned.sort((a, b) => byAge(b, a));
  lane.sorted = true;
  return lane.returned;
}

/** A classic queue's ready messages: highest priority first, and within a priority always in order of arrival. */
export class PriorityLanes implements ReadyList {
  length = 0;
  /** Highest first; only those that have been used. */
  private lanes: Lane[] = [];

  /** Null if the queue has no priorities. RabbitMQ takes a maximum of 0 as 1. */
  constructor(private readonly maxPriority: number | null) {}

  priorityOf(copy: Copy): number {
    return this.maxPriority === null ? 0 : Math.min(copy.message.priority ?? 0, this.maxPriority || 1);
  }

  push(copy: Copy): void {
    this.laneFor(copy).fresh.push(copy);
    this.length++;
  }

  /** Puts copies back in their old places. */
  restore(copies: readonly Copy[]): void {
    for (const copy of copies.toReversed()) {
      const lane = this.laneFor(copy);
      const oldest = lane.returned.at(-1);
      if (oldest && byAge(oldest, copy) < 0) lane.sorted = false;
      lane.returned.push(copy);
    }
    this.length += copies.length;
  }

  at(): Copy | undefined {
    const lane = this.firstLane();
    return lane && (lane.returned.length > 0 ? inOrder(lane).at(-1) : lane.fresh.at(0));
  }

  shift(): Copy | undefined {
    const lane = this.firstLane();
    if (!lane) return undefined;
    this.length--;
    return lane.returned.length > 0 ? inOrder(lane).pop() : lane.fresh.shift();
  }

  clone(): PriorityLanes {
    const twin = new PriorityLanes(this.maxPriority);
    twin.length = this.length;
    twin.lanes = this.lanes.map((lane) => ({
      priority: lane.priority,
      returned: lane.returned.slice(),
      sorted: lane.sorted,
      fresh: lane.fresh.clone(),
    }));
    return twin;
  }

  *[Symbol.iterator](): Generator<Copy> {
    for (const lane of this.lanes) {
      const returned = inOrder(lane);
      for (let index = returned.length - 1; index >= 0; index--) yield returned[index]!;
      yield* lane.fresh;
    }
  }

  private firstLane(): Lane | undefined {
    if (this.length === 0) return undefined;
    for (const lane of this.lanes) if (lane.fresh.length > 0 || lane.returned.length > 0) return lane;
    return undefined;
  }

  private laneFor(copy: Copy): Lane {
    const priority = this.priorityOf(copy);
    for (const lane of this.lanes) if (lane.priority === priority) return lane;
    const lane = { priority, returned: [], sorted: true, fresh: new Deque<Copy>() };
    this.lanes.push(lane);
    this.lanes.sort((a, b) => b.priority - a.priority);
    return lane;
  }
}
