import type { Delivery, EventOf, LossReason } from '../../broker/events';
import type { Copy } from '../../broker/message';
import type { AbandonReason, RunEvent } from '../events';
import { Fates, MARKS } from './Fates';
import { Repeats } from './Repeats';
import { Storms } from './Storms';

export type Loss = LossReason | AbandonReason;

/** Why a publish, or one queue's share of it, never became a copy. */
export type Miss = 'unroutable' | 'returned' | 'full' | 'unavailable' | 'discarded';

/** Running totals for the queues that have borne one name. */
export class QueueTally {
  /** Rises with every event in the queue, so that a change is cheap to spot. */
  events = 0;
  enqueued = 0;
  firstDeliveries = 0;
  /** From enqueueing to delivery, summed over the first deliveries. */
  waitedMs = 0;
  acked = 0;
  requeued = 0;
  /** Dead-lettered or lost. */
  died = 0;

  clone(): QueueTally {
    const copy = new QueueTally();
    copy.events = this.events;
    copy.enqueued = this.enqueued;
    copy.firstDeliveries = this.firstDeliveries;
    copy.waitedMs = this.waitedMs;
    copy.acked = this.acked;
    copy.requeued = this.requeued;
    copy.died = this.died;
    return copy;
  }
}

class Counts {
  published = 0;
  copies = 0;
  delivered = 0;
  acked = 0;
  deadLettered = 0;
  lost = 0;
  missed = 0;
  /** Messages held up by a delayed exchange, a queue without a leader or a waiting channel. Only for the run's limit. */
  detained = 0;
  lastDeadLetterMs = 0;
  lastDropMs = 0;
}

/** The miss that an event reports, if any. A dead letter's misfortune is its copy's loss instead. */
export function missOf(event: RunEvent): Miss | null {
  if (event.type === 'unroutable') return event.returned ? 'returned' : 'unroutable';
  if (event.type === 'refused') return event.parent === null && event.reason !== 'cycle' ? event.reason : null;
  return event.type === 'discarded' ? 'discarded' : null;
}

/** Counts events only. What is still in the queues is the broker's to say, which is what makes the balance a test. */
export class Ledger {
  // Events come in runs for one queue, and comparing its name is quicker than looking it up.
  private latestQueue: string | null = null;
  private latestTally = new QueueTally();

  constructor(
    readonly counts = new Counts(),
    readonly queues = new Map<string, QueueTally>(),
    readonly losses = new Map<Loss, number>(),
    readonly misses = new Map<Miss, number>(),
    readonly fates = new Fates(),
    readonly repeats = new Repeats(),
    readonly storms = new Storms(),
  ) {}

  clone(): Ledger {
    return new Ledger(
      Object.assign(new Counts(), this.counts),
      new Map(Array.from(this.queues, ([name, tally]) => [name, tally.clone()])),
      new Map(this.losses),
      new Map(this.misses),
      this.fates.clone(),
      this.repeats.clone(),
      this.storms.clone(),
    );
  }

  /** Copies that have had no ending yet. */
  get open(): number {
    const { copies, acked, deadLettered, lost } = this.counts;
    return copies - acked - deadLettered - lost;
  }

  enqueued(event: EventOf<'enqueued'>): void {
    this.counts.copies++;
    this.tally(event.copy).enqueued++;
    this.repeats.enqueued(event);
  }

  delivered({ copy, timeMs }: Delivery): void {
    const tally = this.tally(copy);
    this.counts.delivered++;
    if (copy.requeues > 0) return;
    tally.firstDeliveries++;
    tally.waitedMs += timeMs - copy.enqueuedMs;
  }

  acked({ copy, by }: EventOf<'acked'>): void {
    this.counts.acked++;
    this.tally(copy).acked++;
    // Under auto ack the work is still to come, and the consumer lets go when it is done.
    if (by !== 'auto-ack') this.repeats.release(copy.message.id);
  }

  missed(event: EventOf<'unroutable' | 'refused' | 'discarded'>, nowMs: number): void {
    const miss = missOf(event);
    if (!miss) return;
    this.counts.missed++;
    this.counts.lastDropMs = nowMs;
    this.misses.set(miss, (this.misses.get(miss) ?? 0) + 1);
    const told = miss === 'returned' || (event.type === 'discarded' && event.error !== null);
    this.fates.mark(event.message.id, told ? MARKS.told : MARKS.lost);
  }

  /** For every event but those above, which are too frequent to be sorted twice. */
  record(event: RunEvent, nowMs: number): void {
    switch (event.type) {
      case 'requeued':
        this.tally(event.copy).requeued++;
        if (event.cause === 'nack') this.storms.requeued(event.copy, nowMs);
        return;
      case 'stalled':
      case 'delayed':
        return this.detain(event.message.id);
      case 'released':
        this.counts.detained--;
        return this.repeats.release(event.messageId);
      case 'derived':
        if (event.how !== 'reply') this.repeats.derive(event.message, event.parent);
        return;
      case 'waiting':
        if (event.command.method === 'basic.publish') this.detain(event.command.message.id);
        return;
      case 'died':
        return this.repeats.died(event.copy);
      case 'held':
        this.tally(event.copy);
        return;
      case 'dead-lettered':
        this.counts.deadLettered++;
        this.counts.lastDeadLetterMs = nowMs;
        this.tally(event.copy).died++;
        return this.repeats.release(event.copy.message.id);
      case 'abandoned':
        this.counts.acked--;
        this.tally(event.copy).acked--;
        return this.lose(event.copy, event.reason, nowMs);
      case 'lost':
        this.repeats.release(event.copy.message.id);
        return this.lose(event.copy, event.reason, nowMs);
      case 'confirmed':
        return this.fates.mark(event.message.id, event.ack ? MARKS.confirmed : MARKS.told);
      default:
    }
  }

  private detain(message: number): void {
    this.counts.detained++;
    this.repeats.hold(message);
  }

  private lose(copy: Copy, reason: Loss, nowMs: number): void {
    this.counts.lost++;
    this.counts.lastDropMs = nowMs;
    this.tally(copy).died++;
    this.losses.set(reason, (this.losses.get(reason) ?? 0) + 1);
    this.fates.mark(copy.message.id, MARKS.lost);
  }

  private tally({ queue }: Copy): QueueTally {
    if (queue !== this.latestQueue) {
      let tally = this.queues.get(queue);
      if (!tally) this.queues.set(queue, (tally = new QueueTally()));
      this.latestQueue = queue;
      this.latestTally = tally;
    }
    this.latestTally.events++;
    return this.latestTally;
  }
}
