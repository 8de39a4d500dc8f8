const MAX_SAMPLES = 200_000;

/** Running totals of everything before `endMs`. */
export interface Sample {
  endMs: number;
}

/**
 * Named series of samples, taken at the ends of buckets of time. A bucket in which nothing changed needs no sample, and
 * buckets widen as the run grows, so that an idle wait is free and memory levels off.
 */
export class Sampler<Kept extends Sample> {
  /** The end of the bucket being filled. */
  dueMs: number;
  readonly series = new Map<string, Kept[]>();
  private count = 0;

  constructor(
    public bucketMs: number,
    private readonly maxBuckets: number,
  ) {
    this.dueMs = bucketMs;
  }

  add(name: string, sample: Kept): void {
    this.append(this.series.getOrInsert(name, []), sample);
  }

  /** Opens the bucket that holds this moment, once the samples that close the one before have been added. */
  moveTo(timeMs: number): void {
    if (this.count > MAX_SAMPLES + 4 * this.series.size) this.widen();
    while (timeMs > this.maxBuckets * this.bucketMs) this.widen();
    this.dueMs = this.endOfBucket(timeMs);
  }

  forgetFrom(timeMs: number): void {
    this.dueMs = Math.min(this.dueMs, this.endOfBucket(timeMs));
    for (const samples of this.series.values()) {
      for (; (samples.at(-1)?.endMs ?? 0) > timeMs; this.count--) samples.pop();
    }
  }

  private append(samples: Kept[], sample: Kept): void {
    if (samples.at(-1)?.endMs === sample.endMs) samples.pop();
    else this.count++;
    samples.push(sample);
  }

  private endOfBucket(timeMs: number): number {
    return (Math.floor(timeMs / this.bucketMs) + 1) * this.bucketMs;
  }

  private widen(): void {
    this.bucketMs *= 2;
    this.count = 0;
    for (const samples of this.series.values()) {
      for (const sample of samples.splice(0)) {
        sample.endMs = this.endOfBucket(sample.endMs - 1);
        this.append(samples, sample);
      }
    }
  }
}
