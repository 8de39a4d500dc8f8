import type { Channel } from '../../channels/Channel';
import type { DeleteConditions, Settlement, Subscription } from '../../channels/commands';
import type { Core } from '../../Core';
import { refuse } from '../../errors';
import type { Delivery, Died, LossReason, RequeueCause } from '../../events';
import { withFailedDelivery, type Copy, type Message } from '../../message';
import type { Setting } from '../../policies/types';
import { getter, newConsumer, subscriber, type Consumer } from '../Consumer';
import { redelivered } from '../copies';
import { Queue, type Publisher } from '../Queue';
import { HeldLetters } from './HeldLetters';
import { inReturnOrder } from './inReturnOrder';
import { inSendingOrder, type Handover } from './inSendingOrder';
import { isLow, PublisherGate } from './PublisherGate';
import { MAX_CREDIT, QuorumConsumers } from './QuorumConsumers';
import { TwoPriorities } from './TwoPriorities';

/** It notices that it has been unused for too long only at a tick. */
const TICK_MS = 5000;

export class QuorumQueue extends Queue {
  ready = new TwoPriorities();
  consumers = new QuorumConsumers(this.settings.singleActiveConsumer?.value ?? false);
  private held = new HeldLetters();
  private gate = new PublisherGate();
  /** Deliveries of channels that went while it had no leader. */
  private abandoned: { readonly deliveries: readonly Delivery[]; readonly cause: RequeueCause }[] = [];
  private idleUntilMs: number | null = null;
  /** Consumers that went with a crashed node. It cannot tell that they have gone until the node is back. */
  private suspects: readonly { readonly node: string; readonly credit: number }[] = [];

  /** Dead letters that nobody confirms pass the gate unseen. */
  offer(core: Core, message: Message, parent: number | null, publisher: Publisher | null): boolean {
    const { id, name } = this.definition;
    if (publisher && !this.gate.admits(id, publisher, this.isRejecting() ? this.overLimit() : null)) {
      core.emit({ type: 'refused', message, parent, queue: name, reason: 'full', setting: this.gate.limit });
      return false;
    }
    const copy = this.makeCopy(core, message, parent, message.failedDeliveries || null);
    this.put(copy);
    this.announce(core, copy);
    if (this.leader !== null) this.checkOut(core, copy);
    return true;
  }

  get(core: Core, channel: Channel, noAck: boolean): Delivery | null {
    if (this.settings.singleActiveConsumer?.value) {
      const explanation = 'basic.get operations are not supported by quorum queues with single active consumer';
      refuse('RESOURCE_LOCKED', `cannot obtain access to locked ${this.subject()}. ${explanation}`);
    }
    this.restartIdleTimer(core);
    const copy = this.take();
    if (!copy) return null;
    const holder = newConsumer(getter(channel, noAck), 1, 0, 0);
    holder.status = 'cancelled';
    holder.unacked = 1;
    if (!noAck) this.consumers.register(holder);
    const delivery = this.deliver(core, copy, holder);
    if (!noAck) this.applyLimits(core);
    this.checkOut(core);
    return delivery;
  }

  /** The `exclusive` flag is ignored. */
  subscribe(core: Core, channel: Channel, subscription: Subscription): void {
    if (channel.sharedPrefetch > 0) refuse('NOT_IMPLEMENTED', `${this.subject()} does not support global qos`);
    this.consumers.add(subscriber(channel, subscription, channel.prefetch || MAX_CREDIT));
    this.run(core);
  }

  cancel(core: Core, consumer: Consumer): void {
    this.consumers.setStatus(consumer, 'cancelled');
    this.restartIdleTimer(core);
    this.run(core);
  }

  settle(core: Core, deliveries: readonly Delivery[], settlement: Settlement): void {
    if (settlement === 'requeue' && deliveries.length > 1 && !this.hasDeliveryLimit()) {
      // Without a limit, each requeue is written to the log as a command of its own.
      for (const delivery of deliveries) this.settle(core, [delivery], settlement);
      return;
    }
    const consumer = this.consumers.all.get(deliveries[0]!.consumerKey)!;
    this.unacked -= deliveries.length;
    for (const delivery of deliveries) {
      const { copy, channel } = delivery;
      if (settlement === 'ack') core.emit({ type: 'acked', copy, channel, by: 'ack' });
      else if (settlement === 'requeue') this.requeue(core, delivery, 'nack');
      else this.die(core, { ...copy, message: withFailedDelivery(copy.message) }, 'rejected', 'unacked', null);
    }
    this.consumers.giveCredit(consumer, deliveries.length);
    if (consumer.status === 'cancelled') this.restartIdleTimer(core);
    this.run(core);
  }

  release(core: Core, channel: number, deliveries: readonly Delivery[], cause: RequeueCause): void {
    const consumers = this.consumers.onChannel(channel);
    this.abandoned.push({ deliveries: inReturnOrder(deliveries, consumers), cause });
    for (const consumer of consumers) {
      if (cause === 'cut-off') this.consumers.giveCredit(consumer, consumer.unacked);
      else this.consumers.remove(consumer);
    }
    if (consumers.length > 0) this.restartIdleTimer(core);
  }

  run(core: Core): void {
    if (this.leader === null) return;
    if (this.abandoned.length > 0) this.requeueAbandoned(core);
    this.consumers.activateNext();
    this.checkOut(core);
  }

  override wake(core: Core): void {
    this.held.forward(core, this);
    this.run(core);
    this.wakeAt(core, this.held.retryMs);
    if (this.idleUntilMs !== null && this.idleUntilMs > core.nowMs) this.wakeAt(core, this.idleUntilMs);
  }

  override suspect(node: string, channel: number): void {
    const consumers = this.consumers.onChannel(channel).filter(({ status }) => status !== 'cancelled');
    this.suspects = this.suspects.concat(consumers.map(({ prefetch }) => ({ node, credit: prefetch || MAX_CREDIT })));
  }

  /** It hands the node's old consumers messages before it learns that they have gone, which counts as a delivery. */
  override nodeReturned(core: Core, node: string): void {
    const credit = this.suspects.reduce((sum, suspect) => sum + (suspect.node === node ? suspect.credit : 0), 0);
    this.suspects = this.suspects.filter((suspect) => suspect.node !== node);
    if (this.leader === null || (this.settings.singleActiveConsumer?.value && this.consumerCount() > 0)) return;
    const copies = Array.from({ length: Math.min(credit, this.ready.length) }, () => this.take()!);
    for (const copy of copies) this.takeBack(core, copy, 'node-down', 'ready');
  }

  override setCutOff(channel: number, cutOff: boolean): void {
    for (const consumer of this.consumers.onChannel(channel)) {
      if (consumer.status === 'cancelled' || cutOff === (consumer.status === 'cut-off')) continue;
      this.consumers.setStatus(consumer, cutOff ? 'cut-off' : 'up');
    }
  }

  override restartIdleTimer(core: Core): void {
    const { expires } = this.settings;
    this.idleUntilMs = expires && (Math.floor((core.nowMs + expires.value) / TICK_MS) + 1) * TICK_MS;
    this.wakeAt(core, this.idleUntilMs);
  }

  override hasIdledOut(nowMs: number): boolean {
    if (this.idleUntilMs === null || this.idleUntilMs > nowMs) return false;
    return Array.from(this.consumers.all.values()).every(({ status }) => status === 'cut-off');
  }

  override consumerCount(): number {
    return this.consumers.count() + (this.settings.singleActiveConsumer?.value ? 0 : this.suspects.length);
  }

  override heldCount(): number {
    return this.held.count;
  }

  override heldCopies(): Copy[] {
    return this.held.copies();
  }

  override purge(core: Core): number {
    const count = super.purge(core);
    this.ready = new TwoPriorities();
    this.applyLimits(core);
    return count;
  }

  override loseAll(core: Core, reason: LossReason): void {
    super.loseAll(core, reason);
    this.held.loseAll(core, reason);
    for (const { deliveries } of this.abandoned) for (const { copy } of deliveries) core.lose(copy, reason, 'unacked');
  }

  assertDeletable({ ifUnused, ifEmpty }: DeleteConditions): void {
    if (!ifUnused && !ifEmpty) return;
    const operations = `queue.delete operations with ${ifUnused ? 'if-unused' : 'if-empty'} flag set`;
    refuse('NOT_IMPLEMENTED', `cannot delete ${this.subject()}. ${operations} are not supported by quorum queues`);
  }

  clone(): QuorumQueue {
    const twin = this.copyInto(new QuorumQueue(this.definition, this.policies, this.settings));
    twin.ready = this.ready.clone();
    twin.consumers = this.consumers.clone();
    twin.held = this.held.clone();
    twin.gate = this.gate.clone();
    twin.abandoned = this.abandoned.slice();
    return twin;
  }

  protected override settingsChanged(core: Core): void {
    if (this.settings.deadLetterStrategy!.value !== 'at-least-once') this.held.loseAll(core, 'strategy-changed');
    this.held.policyChanged = this.held.count > 0;
    if (this.held.policyChanged) this.wakeAt(core, core.nowMs);
    this.restartIdleTimer(core);
    this.run(core);
  }

  protected override sendDeadLetter(core: Core, died: Died, message: Message): void {
    if (this.settings.deadLetterStrategy!.value === 'at-most-once') return super.sendDeadLetter(core, died, message);
    this.held.add(died.copy, died.reason, core.nowMs);
    this.wakeAt(core, core.nowMs);
  }

  /** It delivers first and applies the limit afterwards. A copy with a TTL of 0 gets its chance on `arriving`. */
  private checkOut(core: Core, arriving?: Copy): void {
    let autoAcked: Consumer[] | undefined;
    do {
      // The channel acks for an auto-ack consumer, so the credit comes back only after the limit has been applied.
      for (const consumer of autoAcked ?? []) this.consumers.giveCredit(consumer, 1);
      if (autoAcked) this.consumers.activateNext();
      autoAcked = undefined;
      const handovers: Handover[] = [];
      for (let consumer; this.expireHeads(core, arriving) && (consumer = this.consumers.choose());) {
        handovers.push({ copy: this.take()!, consumer });
      }
      for (const { copy, consumer } of inSendingOrder(handovers, this.consumers)) {
        this.deliver(core, copy, consumer);
        if (consumer.autoAck) (autoAcked ??= []).push(consumer);
      }
      this.applyLimits(core);
    } while (autoAcked);
    this.wakeAt(core, this.ready.at()?.expiresMs ?? null);
  }

  private applyLimits(core: Core): void {
    const { maxLength, maxLengthBytes } = this.settings;
    if (!maxLength && !maxLengthBytes) return this.gate.removeLimit();
    if (!this.isRejecting()) this.dropHeads(core);
    const { count, bytes } = this.held;
    const low = isLow(this.ready.length + count, maxLength) && isLow(this.readyBytes + bytes, maxLengthBytes);
    this.gate.update(this.isRejecting(), this.overLimit(), low);
  }

  private requeueAbandoned(core: Core): void {
    for (const { deliveries, cause } of this.abandoned.splice(0)) {
      this.unacked -= deliveries.length;
      for (const delivery of deliveries) this.requeue(core, delivery, cause);
    }
  }

  private requeue(core: Core, { copy: before, channel }: Delivery, cause: RequeueCause): void {
    const copy = this.takeBack(core, before, cause, 'unacked');
    if (copy) core.emit({ type: 'requeued', copy, cause, channel });
  }

  /** Returns the copy unless it has died. A limit of N allows N + 1 deliveries. */
  private takeBack(core: Core, before: Copy, cause: RequeueCause, from: Died['from']): Copy | null {
    const requeues = before.requeues + 1;
    const message = cause === 'nack' ? before.message : withFailedDelivery(before.message);
    const copy = redelivered(before, requeues, requeues, message);
    const limit = this.hasDeliveryLimit() ? this.settings.deliveryLimit : null;
    if (limit && requeues > limit.value) {
      this.die(core, copy, 'delivery_limit', from, limit);
      return null;
    }
    if (!limit && cause === 'nack') this.ready.requeueAtBack(copy);
    else this.ready.requeueAtFront(copy);
    this.readyBytes += this.weigh(copy);
    return copy;
  }

  private hasDeliveryLimit(): boolean {
    return this.settings.deliveryLimit!.value >= 0;
  }

  private isRejecting(): boolean {
    return this.settings.overflow!.value === 'reject-publish';
  }

  private overLimit(): Setting | null {
    return this.exceededLimit(this.held.count, this.held.bytes);
  }
}
