import type { Core } from '../../Core';
import type { Consumer } from '../Consumer';
import { Consumers } from '../Consumers';

interface ChannelRecord {
  /** Keys of the consumers that have left the rotation, in the order they left. */
  blocked: string[];
  /** Whether the channel's shared prefetch has turned the queue away, until it says otherwise. */
  suspended: boolean;
}

/** A classic queue takes a consumer out of the rotation only when its turn comes while it is full. */
export class ClassicConsumers extends Consumers {
  /** The key of the exclusive or the single active consumer. */
  holder: string | null = null;
  private readonly channels = new Map<number, ChannelRecord>();

  constructor(
    private readonly queueId: number,
    private readonly singleActive: boolean,
  ) {
    super();
  }

  add(consumer: Consumer, exclusive: boolean): void {
    if (exclusive || (this.singleActive && this.holder === null)) this.holder = consumer.key;
    consumer.standby = this.singleActive && this.holder !== consumer.key;
    this.channels.getOrInsert(consumer.channel, { blocked: [], suspended: false });
    this.register(consumer);
    this.join(consumer);
  }

  /** Priority picks the successor of a single active consumer, but never unseats one. */
  removeAll(consumers: readonly Consumer[]): void {
    for (const consumer of consumers) {
      this.remove(consumer);
      const record = this.channels.get(consumer.channel)!;
      record.blocked = record.blocked.filter((key) => key !== consumer.key);
    }
    if (this.holder === null || this.all.has(this.holder)) return;
    const successor = this.next();
    this.holder = successor?.key ?? null;
    if (successor) successor.standby = false;
  }

  /** Returns whether the channel has ever had a consumer here. */
  removeChannel(channel: number): boolean {
    this.removeAll(this.onChannel(channel));
    return this.channels.delete(channel);
  }

  /** The consumer that gets the next message, with its credit already spent. */
  choose(core: Core): Consumer | undefined {
    for (;;) {
      const consumer = this.singleActive && this.holder !== null ? this.all.get(this.holder) : this.next();
      if (!consumer?.inRotation) return undefined;
      if (consumer.credit > 0 && this.channelHasRoom(core, consumer)) {
        if (!consumer.autoAck) consumer.credit--;
        if (!this.singleActive) this.sendToBack(consumer);
        return consumer;
      }
      this.leave(consumer);
      this.channels.get(consumer.channel)!.blocked.push(consumer.key);
    }
  }

  /** Credit goes by tag, so a new consumer gains from acks owed to a cancelled one of the same tag. */
  giveCredit(key: string, count: number): void {
    const consumer = this.all.get(key);
    if (!consumer) return;
    consumer.unacked = Math.max(0, consumer.unacked - count);
    consumer.credit += count;
    if (consumer.credit === count) this.unblock(this.channels.get(consumer.channel)!);
  }

  resume(channel: number): void {
    const record = this.channels.get(channel);
    if (!record?.suspended) return;
    record.suspended = false;
    this.unblock(record);
  }

  clone(): ClassicConsumers {
    const twin = new ClassicConsumers(this.queueId, this.singleActive).copyFrom(this);
    twin.holder = this.holder;
    for (const [channel, { blocked, suspended }] of this.channels) {
      twin.channels.set(channel, { blocked: blocked.slice(), suspended });
    }
    return twin;
  }

  private channelHasRoom(core: Core, consumer: Consumer): boolean {
    const channel = core.channels.edit(consumer.channel)!;
    if (channel.sharedPrefetch === 0) return true;
    const record = this.channels.get(consumer.channel)!;
    record.suspended ||= !channel.claimShared(this.queueId, consumer.autoAck);
    return !record.suspended;
  }

  private unblock(record: ChannelRecord): void {
    if (record.blocked.length === 0) return;
    record.blocked = record.blocked.filter((key) => {
      const consumer = this.all.get(key)!;
      if (consumer.credit > 0) this.join(consumer);
      return consumer.credit === 0;
    });
  }
}
