import {
  queueSample,
  trafficSample,
  WHOLE_RUN,
  type QueueSample,
  type TrafficSample,
} from '../simulation/history/Metrics';
import type { Sample, Sampler } from '../simulation/history/Sampler';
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

const CHARTED = ['ready', 'unacked', 'enqueued', 'acked', 'requeued', 'died', 'waitedMs', 'firstDeliveries'] as const;

type Charted = (typeof CHARTED)[number];

function bucketCount({ horizonMs }: Run, { bucketMs }: Sampler<Sample>): number {
  return Math.floor(horizonMs / bucketMs) + 1;
}

/** The bucket being filled has no sample yet, so the present stands in for it when it lies there. */
function samplesOf<Kept extends Sample>(run: Run, sampler: Sampler<Kept>, name: string, present?: Kept): Kept[] {
  const samples = sampler.series.get(name) ?? [];
  return present && run.timeMs >= sampler.dueMs - sampler.bucketMs ? [...samples, present] : samples;
}

export function timeline(run: Run): TimelineData {
  const sampler = run.metrics.traffic;
  const traffic = new Float64Array(bucketCount(run, sampler));
  const deaths: Death[] = [];
  let before: Pick<TrafficSample, 'traffic' | 'deadLetters' | 'drops'> = { traffic: 0, deadLetters: 0, drops: 0 };
  for (const sample of samplesOf(run, sampler, WHOLE_RUN, trafficSample(run.world, sampler.dueMs))) {
    traffic[sample.endMs / sampler.bucketMs - 1]! += sample.traffic - before.traffic;
    const deadLetters = sample.deadLetters - before.deadLetters;
    const drops = sample.drops - before.drops;
    if (deadLetters > 0) deaths.push({ atMs: sample.lastDeadLetterMs, kind: 'dead-letter', count: deadLetters });
    if (drops > 0) deaths.push({ atMs: sample.lastDropMs, kind: 'drop', count: drops });
    before = sample;
  }
  return { bucketMs: sampler.bucketMs, traffic, deaths };
}

/** How much each figure changed in each bucket, summed over the queues. */
function changesIn(run: Run, queues: Iterable<string>): Record<Charted, number>[] {
  const sampler = run.metrics.queues;
  const nothing = Object.fromEntries(CHARTED.map((field) => [field, 0])) as Record<Charted, number>;
  const changes = Array.from({ length: bucketCount(run, sampler) }, () => ({ ...nothing }));
  for (const name of queues) {
    const tally = run.world.ledger.queues.get(name);
    let before: Pick<QueueSample, Charted> = nothing;
    for (const sample of samplesOf(run, sampler, name, tally && queueSample(run.world, name, tally, sampler.dueMs))) {
      const change = changes[sample.endMs / sampler.bucketMs - 1]!;
      for (const field of CHARTED) change[field] += sample[field] - before[field];
      before = sample;
    }
  }
  return changes;
}

/** For one queue, or for all together when `queue` is null. */
export function series(run: Run, queue: string | null): Series {
  const { bucketMs, series: sampled } = run.metrics.queues;
  const changes = changesIn(
    run,
    queue === null ? new Set([...sampled.keys(), ...run.world.ledger.queues.keys()]) : [queue],
  );
  const level = (field: Charted): number[] => {
    let sum = 0;
    return [0, ...changes.map((change) => (sum += change[field]))];
  };
  // The last bucket is only partly over, so it has no rate yet. Acks can fall, when auto-acked messages are lost.
  const rate = (field: Charted): number[] => {
    const rates = changes.slice(0, -1).map((change) => (1000 * Math.max(0, change[field])) / bucketMs);
    return [rates[0] ?? 0, ...rates, rates.at(-1) ?? 0];
  };
  const waits = changes.map(({ waitedMs, firstDeliveries }) =>
    firstDeliveries > 0 ? waitedMs / firstDeliveries / 1000 : null,
  );
  return {
    seconds: [0, ...changes.map((_, bucket) => Math.min((bucket + 1) * bucketMs, run.horizonMs) / 1000)],
    ready: level('ready'),
    unacked: level('unacked'),
    enqueued: rate('enqueued'),
    acked: rate('acked'),
    requeued: rate('requeued'),
    died: rate('died'),
    waitSeconds: [null, ...waits],
  };
}
