import type { EventOf } from '../../broker/events';
import type { Copy } from '../../broker/message';
import { FlagPages } from './FlagPages';
import { SharedMap } from './SharedMap';

// The flags of a copy.
const PROCESSED = 1;
const STREAM_READ = 2;
// The flags of a message.
const HELD = 1;
const HAS_RECORD = 2;

/** The queues from which the work on a message has succeeded. */
interface Done {
  readonly place: string;
  readonly earlier: Done | null;
}

interface MessageRecord {
  readonly id: number;
  holds: number;
  /** The id of the first publish, which a message that was resent or republished from it holds. */
  readonly original: number;
  /** These two are kept on the first publish. Until it is sent on, no queue can have had it twice. */
  sentOn: boolean;
  done: Done | null;
}

/**
 * Notices when work is done twice: on a copy that came back after its ack was lost, or on a second copy that a resend,
 * a republish or a dead letter brought to the same queue. A message is remembered only while something holds it that
 * could lead to more work, such as a copy. With a single hold, as most messages have, that takes just a flag.
 */
export class Repeats {
  constructor(
    private readonly copies = new FlagPages(),
    private readonly messages = new FlagPages(),
    private readonly records = new SharedMap<MessageRecord>(),
    /** The publish that a client has last made out of another, and the first publish behind it. */
    private derived = 0,
    private derivedFrom = 0,
  ) {}

  clone(): Repeats {
    return new Repeats(
      this.copies.clone(),
      this.messages.clone(),
      this.records.clone(),
      this.derived,
      this.derivedFrom,
    );
  }

  /** Comes just before `message` is published. */
  derive(message: number, parent: number): void {
    this.derived = message;
    this.derivedFrom = this.recordOf(parent)?.original ?? parent;
  }

  hold(message: number): void {
    if (this.messages.add(message, HELD) !== 0) {
      (this.recordOf(message) ?? this.addRecord(message, message)).holds++;
    } else if (message === this.derived) {
      const original = this.derivedFrom;
      this.hold(original);
      (this.recordOf(original) ?? this.addRecord(original, original)).sentOn = true;
      this.addRecord(message, original);
    }
  }

  release(message: number): void {
    const record = this.recordOf(message);
    if (record && --record.holds > 0) return;
    this.messages.clear(message);
    if (!record) return;
    this.records.delete(message);
    if (record.original !== message) this.release(record.original);
  }

  enqueued({ copy, origin }: EventOf<'enqueued'>): void {
    this.hold(copy.message.id);
    if (origin === 'stream-read') this.copies.add(copy.id, STREAM_READ);
    else if (origin === 'forgotten-ack') this.copies.add(copy.id, this.copies.get(copy.parent!));
    else if (origin === 'dead-letter') {
      const record = this.originalOf(copy.message.id);
      if (record) record.sentOn = true;
    }
  }

  /** Its work may have succeeded when there was no record to note that in. */
  died({ id, message, queue }: Copy): void {
    if ((this.copies.get(id) & PROCESSED) === 0) return;
    markDone(this.originalOf(message.id) ?? this.addRecord(message.id, message.id), queue);
  }

  /** Records that a client's work on a copy succeeded, and tells whether it had before. */
  process({ id, message, queue }: Copy, client: number): boolean {
    const flags = this.copies.add(id, PROCESSED);
    if ((flags & PROCESSED) !== 0) return true;
    const record = this.originalOf(message.id);
    // Every reader of a stream is meant to get every message.
    return record !== undefined && markDone(record, (flags & STREAM_READ) === 0 ? queue : `${queue}\n${client}`);
  }

  private recordOf(message: number): MessageRecord | undefined {
    return (this.messages.get(message) & HAS_RECORD) === 0 ? undefined : this.records.edit(message);
  }

  private originalOf(message: number): MessageRecord | undefined {
    const record = this.recordOf(message);
    return record && record.original !== message ? this.records.edit(record.original) : record;
  }

  /** For a message that is held once. */
  private addRecord(message: number, original: number): MessageRecord {
    const record = { id: message, holds: 1, original, sentOn: false, done: null };
    this.messages.add(message, HAS_RECORD);
    this.records.add(record);
    return record;
  }
}

/** Returns whether it was done there already. */
function markDone(record: MessageRecord, place: string): boolean {
  for (let done = record.sentOn ? record.done : null; done; done = done.earlier) if (done.place === place) return true;
  record.done = { place, earlier: record.done };
  return false;
}
