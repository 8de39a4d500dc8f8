import type { Wait } from '../cluster/waits';
import { Deque } from '../collections/Deque';
import type { Core } from '../Core';
import type { Delivery } from '../events';
import type { Copy } from '../message';
import type { Recipient } from '../queues/Consumer';
import type { Publisher } from '../queues/Queue';
import type { Command } from './commands';
import { Unacked } from './Unacked';

/** A channel looks for overdue acks once a minute, counted from when it opened. */
const TIMEOUT_CHECK_MS = 60_000;

export class Channel implements Publisher {
  nextTag = 1;
  lastSequence = 0;
  lastQueue = '';
  /** For consumers that start from now on. */
  prefetch = 0;
  /** The prefetch set with `global`, and how much of it is in use. */
  sharedPrefetch = 0;
  sharedUsed = 0;
  /** Ids of the queues that the shared prefetch has turned away. */
  suspendedQueues = new Set<number>();
  /** Queue ids, by consumer tag. */
  consumers = new Map<string, number>();
  unacked = new Unacked();
  /** Tags that the client may still settle, though their queue has taken the copy back or lost it. */
  revoked = new Set<number>();
  tickets = new Map<number, number>();
  /** By sequence number, how many queues have yet to answer a publish. */
  unconfirmed = new Map<number, number>();
  /** Ids of the queues where its publishes or acks may be stalled, or that remember a consumer of its. */
  linkedQueues = new Set<number>();
  /** First publishes to queues without a leader. The channel does nothing else until they are through. */
  firstPublishes = 0;
  /** What holds up the first of the waiting commands. */
  wait: Wait | null = null;
  waiting = new Deque<Command>();
  timeoutCheckSet = false;

  constructor(
    readonly id: number,
    readonly connection: number,
    readonly number: number,
    readonly node: string,
    readonly confirms: boolean,
    readonly openedMs: number,
  ) {}

  deliver(core: Core, copy: Copy, to: Recipient, queueId: number): Delivery {
    const delivery: Delivery = {
      type: 'delivered',
      copy,
      channel: this.id,
      consumerTag: to.tag,
      deliveryTag: this.nextTag++,
      autoAck: to.autoAck,
      timeMs: core.nowMs,
      queueId,
      consumerKey: to.key,
    };
    if (!to.autoAck) this.unacked.add(delivery);
    core.emit(delivery);
    if (to.autoAck) core.emit({ type: 'acked', copy, channel: this.id, by: 'auto-ack' });
    else if (!this.timeoutCheckSet) this.setTimeoutCheck(core);
    return delivery;
  }

  setTimeoutCheck(core: Core): void {
    this.timeoutCheckSet = true;
    const dueMs = core.nowMs + TIMEOUT_CHECK_MS - ((core.nowMs - this.openedMs) % TIMEOUT_CHECK_MS);
    core.timers.add(dueMs, { kind: 'check-consumer-timeout', channel: this.id });
  }

  /** Even an auto-ack consumer is turned away when the shared prefetch is full, though it uses none. */
  claimShared(queueId: number, autoAck: boolean): boolean {
    if (this.sharedIsFull()) {
      this.suspendedQueues.add(queueId);
      return false;
    }
    if (!autoAck) this.sharedUsed++;
    return true;
  }

  sharedIsFull(): boolean {
    return this.sharedPrefetch > 0 && this.sharedUsed >= this.sharedPrefetch;
  }

  /** The unsettled deliveries that their queues still count on. */
  liveDeliveries(): Delivery[] {
    return this.unacked.all().filter(({ deliveryTag }) => !this.revoked.has(deliveryTag));
  }

  clone(): Channel {
    const { id, connection, number, node, confirms, openedMs } = this;
    const twin = Object.assign(new Channel(id, connection, number, node, confirms, openedMs), this);
    twin.suspendedQueues = new Set(this.suspendedQueues);
    twin.consumers = new Map(this.consumers);
    twin.unacked = this.unacked.clone();
    twin.revoked = new Set(this.revoked);
    twin.tickets = new Map(this.tickets);
    twin.unconfirmed = new Map(this.unconfirmed);
    twin.linkedQueues = new Set(this.linkedQueues);
    twin.waiting = this.waiting.clone();
    return twin;
  }
}
