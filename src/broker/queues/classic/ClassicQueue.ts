import type { Channel } from '../../channels/Channel';
import type { DeleteConditions, Settlement, Subscription } from '../../channels/commands';
import type { Core } from '../../Core';
import { refuse } from '../../errors';
import type { Delivery, RequeueCause } from '../../events';
import type { Copy, Message } from '../../message';
import type { QueueSettings } from '../../policies/types';
import { getter, subscriber, type Consumer } from '../Consumer';
import { bodyBytes, redelivered } from '../copies';
import { Queue, type Publisher } from '../Queue';
import { ClassicConsumers } from './ClassicConsumers';
import { DiskWrites } from './DiskWrites';
import { byAge, PriorityLanes } from './PriorityLanes';

/** Stands for no prefetch limit, while staying a small integer. */
const ENDLESS_CREDIT = 500_000_000;

export class ClassicQueue extends Queue {
  ready = new PriorityLanes(this.settings.maxPriority?.value ?? null);
  consumers = new ClassicConsumers(this.definition.id, this.settings.singleActiveConsumer?.value ?? false);
  disk = new DiskWrites(this.definition.durable);
  private hadConsumers = false;
  /** When it will next look at its head. A message of higher priority can become the head without bringing this on. */
  private expiryCheckMs: number | null = null;
  private idleUntilMs: number | null = null;

  offer(core: Core, message: Message, parent: number | null, publisher: Publisher | null): boolean {
    if (this.settings.overflow!.value !== 'drop-head' && this.refuses(core, message, parent)) return false;
    const copy = this.makeCopy(core, message, parent, null);
    if (publisher?.confirms) this.disk.confirm(copy);
    const consumer = this.consumers.choose(core);
    const { messageTtl, deadLetterExchange } = this.settings;
    // RabbitMQ's short cut for what nobody would see again: it does not wait behind older messages, or push them out.
    const skipsQueue = messageTtl?.value === 0 && !deadLetterExchange;
    if (!consumer && !skipsQueue) this.put(copy);
    this.announce(core, copy);
    if (consumer) this.send(core, copy, consumer);
    else if (skipsQueue) this.die(core, copy, 'expired', 'arriving', messageTtl);
    else this.settleIn(core, copy);
    return true;
  }

  get(core: Core, channel: Channel, noAck: boolean): Delivery | null {
    this.restartIdleTimer(core);
    const copy = this.take();
    const delivery = copy ? this.deliver(core, copy, getter(channel, noAck)) : null;
    this.checkExpiry(core);
    return delivery;
  }

  subscribe(core: Core, channel: Channel, subscription: Subscription): void {
    const { exclusive = false } = subscription;
    const inUse = this.settings.singleActiveConsumer?.value
      ? exclusive
      : this.consumers.holder !== null || (exclusive && this.consumerCount() > 0);
    if (inUse) refuse('ACCESS_REFUSED', `${this.subject()} in exclusive use`);
    this.consumers.add(subscriber(channel, subscription, channel.prefetch || ENDLESS_CREDIT), exclusive);
    this.hadConsumers = true;
    this.idleUntilMs = null;
    this.dispatch(core);
  }

  cancel(core: Core, consumer: Consumer): void {
    this.consumers.removeAll([consumer]);
    if (this.shouldAutoDelete()) return;
    this.run(core);
    this.restartIdleTimer(core);
  }

  settle(core: Core, deliveries: readonly Delivery[], settlement: Settlement): void {
    this.unacked -= deliveries.length;
    this.consumers.giveCredit(deliveries[0]!.consumerKey, deliveries.length);
    if (settlement === 'requeue') {
      this.requeue(core, deliveries, 'nack');
      this.run(core);
      return;
    }
    if (settlement === 'reject') this.reject(core, deliveries);
    else for (const delivery of deliveries) this.ack(core, delivery);
    this.dispatch(core);
  }

  release(core: Core, channel: number, deliveries: readonly Delivery[], cause: RequeueCause): void {
    const hadConsumed = this.consumers.removeChannel(channel);
    this.unacked -= deliveries.length;
    this.requeue(core, deliveries, cause);
    if (hadConsumed || deliveries.length > 0) this.restartIdleTimer(core);
  }

  /** The limit is applied before anything is delivered. */
  run(core: Core): void {
    if (this.leader === null) return;
    this.applyLimits(core, this.settings);
    this.checkExpiry(core);
    this.dispatch(core);
  }

  override wake(core: Core): void {
    if (this.expiryCheckMs !== null && this.expiryCheckMs <= core.nowMs) {
      this.expiryCheckMs = null;
      this.checkExpiry(core);
    }
    this.wakeAt(core, this.expiryCheckMs);
    this.wakeAt(core, this.idleUntilMs);
  }

  override resume(core: Core, channel: number): void {
    this.consumers.resume(channel);
    this.dispatch(core);
  }

  override redeclared(core: Core): void {
    this.restartIdleTimer(core);
  }

  override restartIdleTimer(core: Core): void {
    const { expires } = this.settings;
    this.idleUntilMs = expires && this.consumerCount() === 0 ? core.nowMs + expires.value : null;
    this.wakeAt(core, this.idleUntilMs);
  }

  override hasIdledOut(nowMs: number): boolean {
    return this.idleUntilMs !== null && this.idleUntilMs <= nowMs;
  }

  override shouldAutoDelete(): boolean {
    return this.definition.autoDelete && this.hadConsumers && this.consumerCount() === 0 && this.leader !== null;
  }

  assertDeletable({ ifEmpty, ifUnused }: DeleteConditions): void {
    const subject = this.subject();
    if (ifEmpty && this.ready.length > 0) refuse('PRECONDITION_FAILED', `${subject} not empty`);
    if (ifUnused && this.consumerCount() > 0) refuse('PRECONDITION_FAILED', `${subject} in use`);
  }

  /** Its home has gone down, and all deliveries have been taken back. It keeps only what it will find on disk. */
  shutDown(core: Core, crash: boolean): void {
    const copies = Array.from(this.ready);
    while (this.take());
    for (const acked of crash ? this.disk.unflushedAcks(core.nowMs).sort(byAge) : []) {
      const copy = redelivered({ ...acked, id: core.nextCopyId++, parent: acked.id }, acked.requeues, null);
      this.put(copy);
      this.announce(core, copy, 'forgotten-ack');
    }
    for (const copy of copies) {
      const loss = this.disk.lossOf(copy, crash, core.nowMs);
      if (loss) core.lose(copy, loss, 'ready');
      // After a crash it cannot know what it had delivered, so it flags everything.
      else this.put(crash ? redelivered(copy, copy.requeues, null) : copy);
    }
    this.disk.restart(core.nextCopyId - 1);
    this.hadConsumers = false;
    this.expiryCheckMs = null;
  }

  clone(): ClassicQueue {
    const twin = this.copyInto(new ClassicQueue(this.definition, this.policies, this.settings));
    twin.ready = this.ready.clone();
    twin.consumers = this.consumers.clone();
    twin.disk = this.disk.clone();
    return twin;
  }

  /** The new length limit, then the new byte limit, each take effect under the old overflow mode. */
  protected override settingsChanged(core: Core, before: QueueSettings): void {
    if (this.leader === null) return;
    const { settings } = this;
    this.restartIdleTimer(core);
    this.applyLimits(core, { ...settings, overflow: before.overflow });
    this.applyLimits(core, settings);
    this.expiryCheckMs = null;
    this.checkExpiry(core);
  }

  private refuses(core: Core, message: Message, parent: number | null): boolean {
    const { overflow, maxLengthBytes } = this.settings;
    const setting = this.exceededLimit(1, maxLengthBytes ? bodyBytes(message) : 0);
    if (!setting) return false;
    if (overflow!.value === 'reject-publish') {
      core.emit({ type: 'refused', message, parent, queue: this.definition.name, reason: 'full', setting });
    } else {
      const copy = this.makeCopy(core, message, parent, null);
      this.announce(core, copy);
      this.die(core, copy, 'maxlen', 'arriving', setting);
    }
    return true;
  }

  private settleIn(core: Core, copy: Copy): void {
    const dropped = this.applyLimits(core, this.settings);
    const alone = this.ready.length === 1;
    if (dropped ? !alone || copy.expiresMs !== null : alone) this.checkExpiry(core);
  }

  private applyLimits(core: Core, settings: QueueSettings): boolean {
    return settings.overflow!.value === 'drop-head' && this.dropHeads(core, settings);
  }

  private checkExpiry(core: Core): void {
    const dueMs = this.expireHeads(core)?.expiresMs ?? null;
    if (dueMs === null || (this.expiryCheckMs !== null && this.expiryCheckMs <= dueMs)) return;
    this.expiryCheckMs = dueMs;
    this.wakeAt(core, dueMs);
  }

  private dispatch(core: Core): void {
    for (let consumer; this.ready.length > 0 && (consumer = this.consumers.choose(core));) {
      this.send(core, this.take()!, consumer);
      this.checkExpiry(core);
    }
  }

  private send(core: Core, copy: Copy, consumer: Consumer): void {
    if (!consumer.autoAck) consumer.unacked++;
    consumer.served = true;
    this.deliver(core, copy, consumer);
  }

  private ack(core: Core, delivery: Delivery): void {
    this.disk.ack(delivery, core.nowMs);
    core.emit({ type: 'acked', copy: delivery.copy, channel: delivery.channel, by: 'ack' });
  }

  private reject(core: Core, deliveries: readonly Delivery[]): void {
    const { ready } = this;
    const ordered = this.settings.maxPriority
      ? deliveries.toSorted((a, b) => ready.priorityOf(b.copy) - ready.priorityOf(a.copy))
      : deliveries;
    for (const { copy } of ordered) this.die(core, copy, 'rejected', 'unacked', null);
  }

  private requeue(core: Core, deliveries: readonly Delivery[], cause: RequeueCause): void {
    const copies = deliveries.map(({ copy }) => redelivered(copy, copy.requeues + 1, null));
    this.ready.restore(copies);
    for (const copy of copies) {
      this.readyBytes += this.weigh(copy);
      core.emit({ type: 'requeued', copy, cause, channel: deliveries[0]!.channel });
    }
  }
}
