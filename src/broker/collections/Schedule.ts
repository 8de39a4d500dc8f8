interface Entry<T> {
  readonly dueMs: number;
  readonly order: number;
  readonly item: T;
}

function precedes<T>(a: Entry<T>, b: Entry<T>): boolean {
  return a.dueMs < b.dueMs || (a.dueMs === b.dueMs && a.order < b.order);
}

/** Items by the time they are due, and then in the order they were added: a binary heap. */
export class Schedule<T> {
  /** Infinity if there is nothing. */
  nextDueMs = Infinity;
  private heap: Entry<T>[] = [];
  private added = 0;

  add(dueMs: number, item: T): void {
    const { heap } = this;
    const entry = { dueMs, order: this.added++, item };
    let index = heap.length;
    while (index > 0 && precedes(entry, heap[(index - 1) >> 1]!)) {
      heap[index] = heap[(index - 1) >> 1]!;
      index = (index - 1) >> 1;
    }
    heap[index] = entry;
    if (index === 0) this.nextDueMs = dueMs;
  }

  takeNext(): T | undefined {
    const { heap } = this;
    const last = heap.pop();
    this.nextDueMs = Infinity;
    if (!last || heap.length === 0) return last?.item;
    const { item } = heap[0]!;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1]!, heap[child]!)) child++;
      if (precedes(last, heap[child]!)) break;
      heap[index] = heap[child]!;
      index = child;
    }
    heap[index] = last;
    this.nextDueMs = heap[0]!.dueMs;
    return item;
  }

  clone(): Schedule<T> {
    const twin = new Schedule<T>();
    twin.heap = this.heap.slice();
    twin.nextDueMs = this.nextDueMs;
    twin.added = this.added;
    return twin;
  }
}
