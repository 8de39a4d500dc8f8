import type { Consumer } from '../Consumer';
import { Consumers } from '../Consumers';

/** What a prefetch of 0 comes to on a quorum queue. */
export const MAX_CREDIT = 2000;

/**
 * A quorum queue takes a consumer out of the rotation as soon as it fills. It keeps a cancelled consumer, and each
 * `basic.get`, until their messages are settled.
 */
export class QuorumConsumers extends Consumers {
  private activeKey: string | null = null;

  constructor(private readonly singleActive: boolean) {
    super();
  }

  /** A tag that was cancelled with messages in hand carries on with them, and with its place in the rotation. */
  add(consumer: Consumer): void {
    const earlier = this.all.get(consumer.key);
    if (earlier) {
      this.handOverTurn(earlier, consumer);
      consumer.unacked = earlier.unacked;
      consumer.credit = Math.max(0, consumer.credit - earlier.unacked);
    }
    this.register(consumer);
    if (this.singleActive && earlier && !this.active()) this.activeKey = consumer.key;
    else consumer.standby = this.singleActive;
    this.review(consumer);
  }

  /** The consumer that gets the next message, with its credit already spent. */
  choose(): Consumer | undefined {
    for (let consumer; (consumer = this.next());) {
      if (consumer.status !== 'up' || consumer.standby || consumer.credit === 0) {
        this.leave(consumer);
        continue;
      }
      consumer.unacked++;
      if (--consumer.credit > 0) this.sendToBack(consumer);
      else this.leave(consumer);
      return consumer;
    }
    return undefined;
  }

  giveCredit(consumer: Consumer, count: number): void {
    consumer.unacked -= count;
    if (consumer.status !== 'cancelled') consumer.credit += count;
    this.review(consumer);
  }

  setStatus(consumer: Consumer, status: Consumer['status']): void {
    consumer.status = status;
    if (status === 'cut-off') consumer.standby = this.singleActive;
    this.review(consumer);
  }

  /** A higher priority unseats the single active consumer, once that has settled what it holds. */
  activateNext(): void {
    if (!this.singleActive) return;
    const next = this.firstInLine();
    if (!next) return;
    const active = this.active();
    if (active && next.priority > active.priority) this.setStatus(active, 'yielding');
    if (this.active()) return;
    next.standby = false;
    this.activeKey = next.key;
    this.review(next);
  }

  /** Those standing by do not count. */
  count(): number {
    if (!this.singleActive) return this.all.size;
    return Array.from(this.all.values()).filter(({ standby, unacked }) => !standby || unacked > 0).length;
  }

  clone(): QuorumConsumers {
    const twin = new QuorumConsumers(this.singleActive).copyFrom(this);
    twin.activeKey = this.activeKey;
    return twin;
  }

  private review(consumer: Consumer): void {
    const { status, unacked } = consumer;
    if (status === 'cancelled' && unacked === 0) this.remove(consumer);
    else if (status === 'up' && consumer.credit > 0 && !consumer.standby) this.join(consumer);
    else if (status === 'yielding' && unacked === 0) {
      consumer.status = 'up';
      consumer.standby = true;
    }
  }

  private active(): Consumer | undefined {
    const consumer = this.activeKey === null ? undefined : this.all.get(this.activeKey);
    return consumer && !consumer.standby && consumer.status !== 'cancelled' ? consumer : undefined;
  }

  /** By priority, then by prefetch, then by age. */
  private firstInLine(): Consumer | undefined {
    let first: Consumer | undefined;
    for (const consumer of this.all.values()) {
      if (!consumer.standby || consumer.status !== 'up') continue;
      if (!first || (consumer.priority - first.priority || consumer.credit - first.credit) > 0) first = consumer;
    }
    return first;
  }
}
