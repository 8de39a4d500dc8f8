import type { Copy } from '../../broker/message';
import { FlagPages } from './FlagPages';

/** Notices when work is done twice: on a copy that came back after its ack was lost, or on a message and its resend. */
export class Repeats {
  constructor(
    private readonly processedCopies = new FlagPages(),
    /** The first publish of each message that has been resent, or may yet be. */
    private readonly originals = new Map<number, number>(),
    /** For each of those first publishes, the ids of the queues from which it or a resend has been processed. */
    private readonly processedFrom = new Map<number, readonly number[]>(),
  ) {}

  clone(): Repeats {
    return new Repeats(this.processedCopies.clone(), new Map(this.originals), new Map(this.processedFrom));
  }

  watch(message: number, original: number): void {
    this.originals.set(message, original);
  }

  /** A first publish that is confirmed in time is never resent. */
  confirmed(message: number): void {
    if (this.originals.get(message) !== message) return;
    this.originals.delete(message);
    this.processedFrom.delete(message);
  }

  /** A crash has made the broker forget an ack. */
  revived({ id, parent }: Copy): void {
    if (parent !== null) this.processedCopies.add(id, this.processedCopies.get(parent));
  }

  /** Records that the work on a copy succeeded, and tells whether it had before. */
  process(copy: Copy, queueId: number): boolean {
    if (this.processedCopies.add(copy.id, 1) !== 0) return true;
    const original = this.originals.size > 0 ? this.originals.get(copy.message.id) : undefined;
    if (original === undefined) return false;
    const queues = this.processedFrom.get(original) ?? [];
    if (queues.includes(queueId)) return true;
    this.processedFrom.set(original, [...queues, queueId]);
    return false;
  }
}
