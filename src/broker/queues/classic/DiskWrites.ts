import { Deque } from '../../collections/Deque';
import type { Delivery, LossReason } from '../../events';
import type { Copy } from '../../message';

/** Writes are buffered for about this long, unless a confirm forces them out. */
const FLUSH_DELAY_MS = 200;
/** A full buffer is written out at once. */
const BUFFERED_ACKS = 4096;

/** What a classic queue has on disk, as far as a stop or a crash can show it. */
export class DiskWrites {
  /** Copies up to this id were written out for a confirm. */
  private confirmedUpTo = 0;
  private recentAcks = new Deque<{ readonly copy: Copy; readonly timeMs: number }>();

  constructor(private readonly durable: boolean) {}

  confirm(copy: Copy): void {
    if (!this.durable || !copy.message.persistent) return;
    this.confirmedUpTo = copy.id;
    while (this.recentAcks.length > 0) this.recentAcks.shift();
  }

  ack({ copy }: Delivery, nowMs: number): void {
    if (!copy.message.persistent || this.lossOf(copy, true, nowMs)) return;
    const acks = this.recentAcks;
    acks.push({ copy, timeMs: nowMs });
    while (acks.length > BUFFERED_ACKS || acks.at(0)!.timeMs <= nowMs - FLUSH_DELAY_MS) acks.shift();
  }

  /** Why the copy would not survive the node going down now, if it would not. */
  lossOf(copy: Copy, crash: boolean, nowMs: number): LossReason | null {
    if (!this.durable) return 'transient-queue';
    if (!copy.message.persistent) return 'transient-message';
    return crash && copy.id > this.confirmedUpTo && copy.enqueuedMs > nowMs - FLUSH_DELAY_MS ? 'unflushed' : null;
  }

  /** The copies whose acks a crash now would forget. */
  unflushedAcks(nowMs: number): Copy[] {
    const unflushed = Array.from(this.recentAcks).filter(({ timeMs }) => timeMs > nowMs - FLUSH_DELAY_MS);
    return unflushed.map(({ copy }) => copy);
  }

  /** After a restart, all that is left is on disk. */
  restart(lastCopyId: number): void {
    this.confirmedUpTo = lastCopyId;
    this.recentAcks = new Deque();
  }

  clone(): DiskWrites {
    const twin = new DiskWrites(this.durable);
    twin.confirmedUpTo = this.confirmedUpTo;
    twin.recentAcks = this.recentAcks.clone();
    return twin;
  }
}
