/**
 * When each client next wants to act: a binary heap of client ids, ordered by time and then by id. Unlike the broker's
 * timers, a client has one entry, which moves; so a change of mind leaves nothing stale and allocates nothing.
 */
export class Agenda {
  /** Infinity when no client has anything to do. */
  firstDueMs = Infinity;
  /** Holds only the clients that have something to do, in its first `size` places. */
  private heap: number[] = [];
  private size = 0;
  private places: number[] = [];
  private duesMs: number[] = [];

  clone(): Agenda {
    const copy = new Agenda();
    copy.firstDueMs = this.firstDueMs;
    copy.heap = this.heap.slice();
    copy.size = this.size;
    copy.places = this.places.slice();
    copy.duesMs = this.duesMs.slice();
    return copy;
  }

  get first(): number {
    return this.heap[0]!;
  }

  /** Makes room for the next client id. */
  grow(): void {
    this.heap.push(0);
    this.places.push(0);
    this.duesMs.push(Infinity);
  }

  /** Infinity means never. */
  set(id: number, dueMs: number): void {
    const beforeMs = this.duesMs[id]!;
    if (dueMs === beforeMs) return;
    this.duesMs[id] = dueMs;
    if (beforeMs === Infinity) this.settle(id, this.size++);
    else if (dueMs !== Infinity) this.settle(id, this.places[id]!);
    else if (this.places[id] !== --this.size) this.settle(this.heap[this.size]!, this.places[id]!);
    this.firstDueMs = this.size > 0 ? this.duesMs[this.heap[0]!]! : Infinity;
  }

  private precedes(a: number, b: number): boolean {
    const aMs = this.duesMs[a]!;
    const bMs = this.duesMs[b]!;
    return aMs < bMs || (aMs === bMs && a < b);
  }

  private put(id: number, place: number): void {
    this.heap[place] = id;
    this.places[id] = place;
  }

  /** Moves a client up or down from a free place to where it belongs. */
  private settle(id: number, start: number): void {
    const { heap, size } = this;
    let place = start;
    for (; place > 0 && this.precedes(id, heap[(place - 1) >> 1]!); place = (place - 1) >> 1) {
      this.put(heap[(place - 1) >> 1]!, place);
    }
    for (let below = 2 * place + 1; place >= start && below < size; below = 2 * place + 1) {
      if (below + 1 < size && this.precedes(heap[below + 1]!, heap[below]!)) below++;
      if (!this.precedes(heap[below]!, id)) break;
      this.put(heap[below]!, place);
      place = below;
    }
    this.put(id, place);
  }
}
