import type { Counts, QueueTally } from '../ledger/Ledger';
import type { World } from '../World';

const FIRST_BUCKET_MS = 100;
const MAX_BUCKETS = 1024;
const MAX_QUEUE_SAMPLES = 200_000;

/** Running totals of everything before `endMs`. A bucket in which nothing changed has no sample. */
export type Sample<Values> = Readonly<Values> & { readonly endMs: number };
export type QueueValues = QueueTally & { ready: number; unacked: number };

export function queueValues({ broker }: World, name: string, tally: QueueTally): QueueValues {
  const queue = broker.queue(name);
  return Object.assign({ ready: queue?.ready ?? 0, unacked: queue?.unacked ?? 0 }, tally);
}

function append<Values>(samples: Sample<Values>[], values: Values, endMs: number): void {
  if (samples.at(-1)?.endMs === endMs) samples.pop();
  samples.push({ ...values, endMs });
}

/** What the timeline and the charts are drawn from. Buckets widen as the run grows, so that memory levels off. */
export class Samples {
  bucketMs = FIRST_BUCKET_MS;
  /** The end of the bucket being filled. */
  dueMs = FIRST_BUCKET_MS;
  totals: Sample<Counts>[] = [];
  readonly queues = new Map<string, Sample<QueueValues>[]>();

  /** Closes the current bucket, just before the world moves on to `nextMs`. */
  take(world: World, nextMs: number): void {
    let count = 0;
    append(this.totals, world.ledger.counts, this.dueMs);
    for (const [name, tally] of world.ledger.queues) {
      let samples = this.queues.get(name);
      if (!samples) this.queues.set(name, (samples = []));
      if (samples.at(-1)?.events !== tally.events) append(samples, queueValues(world, name, tally), this.dueMs);
      count += samples.length;
    }
    if (count > MAX_QUEUE_SAMPLES + 4 * this.queues.size) this.widen();
    while (nextMs > MAX_BUCKETS * this.bucketMs) this.widen();
    this.dueMs = this.endOfBucket(nextMs);
  }

  forgetFrom(timeMs: number): void {
    this.dueMs = Math.min(this.dueMs, this.endOfBucket(timeMs));
    this.rewrite((samples) => samples.filter(({ endMs }) => endMs <= timeMs));
  }

  private endOfBucket(timeMs: number): number {
    return (Math.floor(timeMs / this.bucketMs) + 1) * this.bucketMs;
  }

  private widen(): void {
    this.bucketMs *= 2;
    this.rewrite((samples) => {
      const wider: typeof samples = [];
      for (const sample of samples) append(wider, sample, this.endOfBucket(sample.endMs - 1));
      return wider;
    });
  }

  private rewrite(change: <Values>(samples: Sample<Values>[]) => Sample<Values>[]): void {
    this.totals = change(this.totals);
    for (const [name, samples] of this.queues) this.queues.set(name, change(samples));
  }
}
