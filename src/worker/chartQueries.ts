import { queueValues, type QueueValues, type Sample } from '../simulation/history/Samples';
import { Counts, QueueTally } from '../simulation/ledger/Ledger';
import type { Run } from '../simulation/Run';

export interface Death {
  /** When the last of them in its bucket happened. */
  readonly atMs: number;
  readonly kind: 'dead-letter' | 'drop';
  readonly count: number;
}

export interface TimelineData {
  readonly bucketMs: number;
  /** Publishes and deliveries in each bucket from the start. */
  readonly traffic: Float64Array;
  readonly deaths: readonly Death[];
}

/** One value for each bucket. Rates are per second. */
export interface Series {
  readonly seconds: readonly number[];
  readonly ready: readonly number[];
  readonly unacked: readonly number[];
  readonly enqueued: readonly number[];
  readonly acked: readonly number[];
  readonly requeued: readonly number[];
  readonly died: readonly number[];
  /** The mean of the messages first delivered in the bucket; null if none was. */
  readonly waitSeconds: readonly (number | null)[];
}

const CHART_POINTS = 240;
/** In narrower buckets, a steady rate of a few messages a second looks like a comb. */
const SHORTEST_CHART_BUCKET_MS = 1000;

/** The bucket being filled has no sample yet, so the present stands in for it. */
function withPresent<Values>(run: Run, samples: readonly Sample<Values>[], present: Values): readonly Sample<Values>[] {
  const { dueMs, bucketMs } = run.samples;
  return run.timeMs >= dueMs - bucketMs ? [...samples, { ...present, endMs: dueMs }] : samples;
}

export function timeline(run: Run): TimelineData {
  const { bucketMs, totals } = run.samples;
  const traffic = new Float64Array(Math.floor(run.horizonMs / bucketMs) + 1);
  const deaths: Death[] = [];
  let before: Readonly<Counts> = new Counts();
  for (const sample of withPresent(run, totals, run.world.ledger.counts)) {
    const bucket = Math.min(traffic.length, sample.endMs / bucketMs) - 1;
    traffic[bucket]! += sample.published + sample.delivered - before.published - before.delivered;
    const deadLetters = sample.deadLettered - before.deadLettered;
    const drops = sample.lost + sample.missed - before.lost - before.missed;
    if (deadLetters > 0) deaths.push({ atMs: sample.lastDeadLetterMs, kind: 'dead-letter', count: deadLetters });
    if (drops > 0) deaths.push({ atMs: sample.lastDropMs, kind: 'drop', count: drops });
    before = sample;
  }
  return { bucketMs, traffic, deaths };
}

function samplesOf(run: Run, queue: string): readonly Sample<QueueValues>[] {
  const tally = run.world.ledger.queues.get(queue);
  const samples = run.samples.queues.get(queue) ?? [];
  return tally ? withPresent(run, samples, queueValues(run.world, queue, tally)) : samples;
}

/** For one queue, or for all together when `queue` is null. */
export function series(run: Run, queue: string | null): Series {
  const { bucketMs } = run.samples;
  const wantedMs = Math.max(SHORTEST_CHART_BUCKET_MS, run.horizonMs / CHART_POINTS);
  const widthMs = bucketMs * Math.ceil(wantedMs / bucketMs);
  const nothing = (): QueueValues => Object.assign(new QueueTally(), { ready: 0, unacked: 0 });
  const changes = Array.from({ length: Math.floor(run.horizonMs / widthMs) + 1 }, nothing);
  const fields = Object.keys(nothing()) as (keyof QueueValues)[];
  for (const name of queue === null
    ? new Set([...run.samples.queues.keys(), ...run.world.ledger.queues.keys()])
    : [queue]) {
    let before: Readonly<QueueValues> = nothing();
    for (const sample of samplesOf(run, name)) {
      const change = changes[Math.min(changes.length, Math.ceil(sample.endMs / widthMs)) - 1]!;
      for (const field of fields) change[field] += sample[field] - before[field];
      before = sample;
    }
  }

  const level = (field: 'ready' | 'unacked'): number[] => {
    let sum = 0;
    return [0, ...changes.map((change) => (sum += change[field]))];
  };
  // The last bucket is only partly over, so it has no rate yet.
  const rate = (count: (change: QueueValues) => number): number[] => {
    const rates = changes.slice(0, -1).map((change) => (1000 * count(change)) / widthMs);
    return [rates[0] ?? 0, ...rates, rates.at(-1) ?? 0];
  };
  return {
    seconds: [0, ...changes.map((_, bucket) => Math.min((bucket + 1) * widthMs, run.horizonMs) / 1000)],
    ready: level('ready'),
    unacked: level('unacked'),
    enqueued: rate(({ enqueued }) => enqueued),
    acked: rate(({ acked }) => Math.max(0, acked)),
    requeued: rate(({ requeued }) => requeued),
    died: rate(({ deadLettered, lost }) => deadLettered + lost),
    waitSeconds: [
      null,
      ...changes.map(({ waitedMs, firstDeliveries }) =>
        firstDeliveries > 0 ? waitedMs / firstDeliveries / 1000 : null,
      ),
    ],
  };
}
