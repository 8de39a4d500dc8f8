/** When each client next wants to act: a binary heap of client ids, ordered by time and then by id. */
export class Agenda {
  constructor(
    private readonly heap: number[] = [],
    private readonly places: number[] = [],
    private readonly duesMs: number[] = [],
  ) {}

  clone(): Agenda {
    return new Agenda(this.heap.slice(), this.places.slice(), this.duesMs.slice());
  }

  get first(): number {
    return this.heap[0]!;
  }

  get firstDueMs(): number {
    return this.heap.length > 0 ? this.duesMs[this.heap[0]!]! : Infinity;
  }

  /** Ids count from 0 and must first be set in order. Infinity means never. */
  set(id: number, dueMs: number): void {
    if (id === this.places.length) {
      this.places.push(this.heap.push(id) - 1);
      this.duesMs.push(Infinity);
    }
    const beforeMs = this.duesMs[id]!;
    this.duesMs[id] = dueMs;
    if (dueMs < beforeMs) this.raise(id);
    else if (dueMs > beforeMs) this.sink(id);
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

  private raise(id: number): void {
    let place = this.places[id]!;
    while (place > 0) {
      const above = (place - 1) >> 1;
      if (!this.precedes(id, this.heap[above]!)) break;
      this.put(this.heap[above]!, place);
      place = above;
    }
    this.put(id, place);
  }

  private sink(id: number): void {
    const { heap } = this;
    let place = this.places[id]!;
    for (let below = 2 * place + 1; below < heap.length; below = 2 * place + 1) {
      if (below + 1 < heap.length && this.precedes(heap[below + 1]!, heap[below]!)) below++;
      if (!this.precedes(heap[below]!, id)) break;
      this.put(heap[below]!, place);
      place = below;
    }
    this.put(id, place);
  }
}
