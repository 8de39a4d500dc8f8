import type { Setting } from '../../policies/types';
import type { Publisher } from '../Queue';

/**
 * A quorum queue's `reject-publish`. It tells its publishers to stop only after it has gone over the limit, so it
 * takes one message too many, and tells them to go on when it gets down to 80% of the limit.
 */
export class PublisherGate {
  /** The limit that last closed it. */
  limit: Setting | null = null;
  private issued = 0;
  /** Publishers with a ticket up to this one have been told to stop. */
  private stoppedUpTo = 0;
  private wasLow = false;

  admits(queueId: number, { tickets, batchTargets }: Publisher, overLimit: Setting | null): boolean {
    if (batchTargets?.has(queueId)) return true;
    let ticket = tickets.get(queueId);
    if (ticket === undefined) {
      tickets.set(queueId, (ticket = ++this.issued));
      if (overLimit) this.close(overLimit);
    }
    if (ticket <= this.stoppedUpTo) return false;
    batchTargets?.add(queueId);
    return true;
  }

  /** It opens only on crossing the low mark, and only while the overflow mode is still `reject-publish`. */
  update(rejecting: boolean, overLimit: Setting | null, isLow: boolean): void {
    if (rejecting && overLimit) this.close(overLimit);
    else if (rejecting && isLow && !this.wasLow) this.stoppedUpTo = 0;
    this.wasLow = isLow;
  }

  removeLimit(): void {
    this.stoppedUpTo = 0;
    this.wasLow = false;
  }

  clone(): PublisherGate {
    return Object.assign(new PublisherGate(), this);
  }

  private close(limit: Setting): void {
    this.limit = limit;
    this.stoppedUpTo = this.issued;
  }
}

export function isLow(amount: number, limit: Setting<number> | null): boolean {
  return !limit || amount <= Math.trunc(limit.value * 0.8);
}
