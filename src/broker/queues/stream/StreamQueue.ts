import type { Channel } from '../../channels/Channel';
import type { Settlement, Subscription } from '../../channels/commands';
import { Deque } from '../../collections/Deque';
import type { Core } from '../../Core';
import { refuse } from '../../errors';
import type { Delivery, RequeueCause } from '../../events';
import { integerOf, isTyped, type FieldValue } from '../../fieldValue';
import type { Copy, Message } from '../../message';
import { maxAgeMs } from '../argumentValues';
import { subscriber, type Consumer } from '../Consumer';
import { Consumers } from '../Consumers';
import { Queue, type Publisher } from '../Queue';

/** Keeps all that it receives. Each consumer reads from an offset of its own, and settling only gives credit. */
export class StreamQueue extends Queue {
  ready = new Deque<Copy>();
  consumers = new Consumers();

  offer(core: Core, message: Message, parent: number | null, publisher: Publisher | null): boolean {
    publisher?.tickets.set(this.definition.id, 0);
    const copy = { ...this.makeCopy(core, message, parent, null), expiresMs: null };
    this.put(copy);
    this.announce(core, copy);
    this.run(core);
    return true;
  }

  get(): never {
    refuse('NOT_IMPLEMENTED', `basic.get not supported by stream queues ${this.subject()}`);
  }

  override purge(): never {
    refuse('NOT_IMPLEMENTED', `queue.purge not supported by stream queues ${this.subject()}`);
  }

  subscribe(core: Core, channel: Channel, subscription: Subscription): void {
    const stream = `stream ${this.subject()}`;
    if (channel.prefetch === 0) refuse('PRECONDITION_FAILED', `consumer prefetch count is not set for ${stream}`);
    if (subscription.noAck) refuse('NOT_IMPLEMENTED', `automatic acknowledgement not supported by ${stream}`);
    if (channel.sharedPrefetch > 0) refuse('NOT_IMPLEMENTED', `${this.subject()} does not support global qos`);
    const consumer = subscriber(channel, subscription, channel.prefetch);
    consumer.offset = this.offsetOf(subscription.arguments?.get('x-stream-offset'), core.nowMs);
    this.consumers.register(consumer);
    this.run(core);
  }

  cancel(_core: Core, consumer: Consumer): void {
    this.consumers.remove(consumer);
  }

  settle(core: Core, deliveries: readonly Delivery[], settlement: Settlement): void {
    this.letGo(core, deliveries, settlement === 'ack' ? 'ack' : 'stream');
    this.run(core);
  }

  release(core: Core, channel: number, deliveries: readonly Delivery[], cause: RequeueCause): void {
    this.letGo(core, deliveries, 'stream');
    if (cause !== 'cut-off') for (const consumer of this.consumers.onChannel(channel)) this.consumers.remove(consumer);
  }

  run(core: Core): void {
    if (this.leader === null) return;
    for (const consumer of this.consumers.all.values()) {
      while (consumer.status === 'up' && consumer.credit > 0 && consumer.offset < this.ready.length) {
        this.read(core, consumer);
      }
    }
  }

  assertDeletable(): void {}

  clone(): StreamQueue {
    const twin = this.copyInto(new StreamQueue(this.definition, this.policies, this.settings));
    twin.ready = this.ready.clone();
    twin.consumers = new Consumers().copyFrom(this.consumers);
    return twin;
  }

  private read(core: Core, consumer: Consumer): void {
    const stored = this.ready.at(consumer.offset)!;
    const headers = new Map(stored.message.headers).set('x-stream-offset', consumer.offset++);
    const copy = { ...stored, id: core.nextCopyId++, parent: stored.id, message: { ...stored.message, headers } };
    consumer.credit--;
    consumer.unacked++;
    this.announce(core, copy, 'stream-read');
    this.deliver(core, copy, consumer);
  }

  private letGo(core: Core, deliveries: readonly Delivery[], by: 'ack' | 'stream'): void {
    for (const { copy, channel, consumerKey } of deliveries) {
      const consumer = this.consumers.all.get(consumerKey);
      if (consumer && consumer.unacked > 0) {
        consumer.credit++;
        consumer.unacked--;
      }
      this.unacked--;
      core.emit({ type: 'acked', copy, channel, by });
    }
  }

  /** By default a consumer sees only what arrives after it. */
  private offsetOf(given: FieldValue | undefined, nowMs: number): number {
    const end = this.ready.length;
    if (given === 'first') return 0;
    if (given === 'last') return Math.max(0, end - 1);
    const ageMs = maxAgeMs(given);
    if (ageMs !== null) return this.offsetAt(nowMs - ageMs);
    if (isTyped(given) && given.type === 'timestamp') return this.offsetAt(given.value * 1000);
    return Math.max(0, Math.min(integerOf(given) ?? end, end));
  }

  private offsetAt(timeMs: number): number {
    return this.ready.firstIndexFrom(timeMs, (copy) => copy.enqueuedMs);
  }
}
