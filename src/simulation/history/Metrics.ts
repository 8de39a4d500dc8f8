import type { QueueTally } from '../ledger/Ledger';
import type { World } from '../World';
import { Sampler, type Sample } from './Sampler';

export interface TrafficSample extends Sample {
  /** Publishes and deliveries. */
  readonly traffic: number;
  readonly deadLetters: number;
  readonly drops: number;
  readonly lastDeadLetterMs: number;
  readonly lastDropMs: number;
}

export interface QueueSample extends Sample, Readonly<Omit<QueueTally, 'clone'>> {
  readonly ready: number;
  readonly unacked: number;
}

export const WHOLE_RUN = '';

export function trafficSample({ ledger: { counts } }: World, endMs: number): TrafficSample {
  const { published, delivered, deadLettered, lost, missed, lastDeadLetterMs, lastDropMs } = counts;
  return {
    endMs,
    traffic: published + delivered,
    deadLetters: deadLettered,
    drops: lost + missed,
    lastDeadLetterMs,
    lastDropMs,
  };
}

/** Names every field, because a spread here would take a large share of a whole run's time. */
export function queueSample({ broker }: World, name: string, tally: QueueTally, endMs: number): QueueSample {
  const { events, enqueued, firstDeliveries, waitedMs, acked, requeued, died } = tally;
  const { ready = 0, unacked = 0 } = broker.queue(name) ?? {};
  return { endMs, ready, unacked, events, enqueued, firstDeliveries, waitedMs, acked, requeued, died };
}

/** What the timeline and the charts are drawn from. */
export class Metrics {
  /** One series, named `WHOLE_RUN`. */
  readonly traffic = new Sampler<TrafficSample>(100, 512);
  /** In buckets of under a second, a steady rate of a few messages a second would look like a comb. */
  readonly queues = new Sampler<QueueSample>(1000, 256);

  /** Closes the buckets that the world is about to leave. */
  beforeMovingTo(world: World, timeMs: number): void {
    const { traffic, queues } = this;
    if (timeMs >= traffic.dueMs) {
      traffic.add(WHOLE_RUN, trafficSample(world, traffic.dueMs));
      traffic.moveTo(timeMs);
    }
    if (timeMs >= queues.dueMs) {
      for (const [name, tally] of world.ledger.queues) {
        const changed = queues.series.get(name)?.at(-1)?.events !== tally.events;
        if (changed) queues.add(name, queueSample(world, name, tally, queues.dueMs));
      }
      queues.moveTo(timeMs);
    }
  }

  forgetFrom(timeMs: number): void {
    this.traffic.forgetFrom(timeMs);
    this.queues.forgetFrom(timeMs);
  }
}
