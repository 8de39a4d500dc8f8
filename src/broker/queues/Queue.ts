import type { Channel } from '../channels/Channel';
import type { DeleteConditions, Settlement, Subscription } from '../channels/commands';
import type { Stalled } from '../cluster/stalled';
import { Deque } from '../collections/Deque';
import type { Core } from '../Core';
import { deadLetterOf } from '../deadLetters/deadLetterOf';
import { resource } from '../errors';
import type { CopyOrigin, Delivery, Died, LossReason, RequeueCause } from '../events';
import type { Copy, DeathReason, Message } from '../message';
import { queueSettings } from '../policies/settings';
import type { AppliedPolicies, QueueSettings, Setting } from '../policies/types';
import type { QueueDefinition } from '../topology/types';
import type { Consumer, Recipient } from './Consumer';
import type { Consumers } from './Consumers';
import { bodyBytes, hasExpired } from './copies';

/** The ready messages of a queue, in the order it would deliver them. */
export interface ReadyList extends Iterable<Copy> {
  readonly length: number;
  push(copy: Copy): void;
  at(index: 0): Copy | undefined;
  shift(): Copy | undefined;
  clone(): ReadyList;
}

/** Someone who hears when a queue refuses a message: a channel, or at-least-once dead-lettering. */
export interface Publisher {
  readonly confirms: boolean;
  /** By queue id, the number that each replicated queue gave it on its first publish. */
  readonly tickets: Map<number, number>;
  /** If it sends in batches, the ids of the queues that have admitted the present one, and cannot stop it midway. */
  readonly batchTargets?: Set<number>;
}

/** What all queue types share. A queue never calls another: its dead letters go on the core's worklist. */
export abstract class Queue {
  abstract ready: ReadyList;
  abstract consumers: Consumers;
  unacked = 0;
  /** The node that serves it. While this is null it delivers, expires and drops nothing. */
  leader: string | null;
  lastLeader: string;
  electionMs: number | null = null;
  stalled = new Deque<Stalled>();
  /** When the timer that it last asked for is due. */
  wakeMs: number | null = null;
  /** Kept only under a byte limit. */
  protected readyBytes = 0;

  constructor(
    readonly definition: QueueDefinition,
    public policies: AppliedPolicies,
    public settings: QueueSettings = queueSettings(definition, policies),
  ) {
    this.leader = this.lastLeader = definition.members[0]!;
  }

  /** Returns whether it took the message. */
  abstract offer(core: Core, message: Message, parent: number | null, publisher: Publisher | null): boolean;
  abstract get(core: Core, channel: Channel, noAck: boolean): Delivery | null;
  abstract subscribe(core: Core, channel: Channel, subscription: Subscription): void;
  abstract cancel(core: Core, consumer: Consumer): void;
  /** The deliveries are of one consumer, oldest first. */
  abstract settle(core: Core, deliveries: readonly Delivery[], settlement: Settlement): void;
  /** Forgets a channel's consumers and takes back what it held. Nothing is delivered until `run`. */
  abstract release(core: Core, channel: number, deliveries: readonly Delivery[], cause: RequeueCause): void;
  /** Expires, drops and delivers whatever it can. */
  abstract run(core: Core): void;
  abstract assertDeletable(conditions: DeleteConditions): void;
  abstract clone(): Queue;

  /** Acts on the timers that are due, and asks for the next. */
  wake(core: Core): void {
    this.run(core);
  }

  /** A channel's shared prefetch has room again. */
  resume(_core: Core, _channel: number): void {}

  /** A partition has begun or ended between the leader and a channel that stays subscribed. */
  setCutOff(channel: number, cutOff: boolean): void {
    for (const consumer of this.consumers.onChannel(channel)) consumer.status = cutOff ? 'cut-off' : 'up';
  }

  /** A channel is about to vanish in its node's crash. */
  suspect(_node: string, _channel: number): void {}

  /** Called before leaders are elected afresh. */
  nodeReturned(_core: Core, _node: string): void {}

  redeclared(_core: Core): void {}

  restartIdleTimer(_core: Core): void {}

  /** Whether it has been unused for as long as its `expires` allows. */
  hasIdledOut(_nowMs: number): boolean {
    return false;
  }

  shouldAutoDelete(): boolean {
    return false;
  }

  consumerCount(): number {
    return this.consumers.all.size;
  }

  heldCount(): number {
    return 0;
  }

  heldCopies(): Copy[] {
    return [];
  }

  /** The channels that consume from it or hold its messages. */
  channelIds(core: Core): Set<number> {
    const consumers = Array.from(this.consumers.all.values());
    const accountedFor = consumers.reduce((sum, { unacked }) => sum + unacked, 0) === this.unacked;
    const ids = accountedFor ? consumers.map(({ channel }) => channel) : core.channels.readAll().map(({ id }) => id);
    return new Set(ids);
  }

  /** Its name in error texts. */
  subject(): string {
    return resource('queue', this.definition.name);
  }

  applyPolicies(core: Core, policies: AppliedPolicies): void {
    const before = this.settings;
    this.policies = policies;
    this.settings = queueSettings(this.definition, policies);
    if (!before.maxLengthBytes !== !this.settings.maxLengthBytes) {
      this.readyBytes = 0;
      for (const copy of this.ready) this.readyBytes += this.weigh(copy);
    }
    this.settingsChanged(core, before);
  }

  purge(core: Core): number {
    const count = this.ready.length;
    this.loseReady(core, 'purged');
    return count;
  }

  /** Loses everything that is not in a channel's hands. */
  loseAll(core: Core, reason: LossReason): void {
    this.loseReady(core, reason);
  }

  protected settingsChanged(_core: Core, _before: QueueSettings): void {}

  protected copyInto<T extends Queue>(twin: T): T {
    Object.assign(twin, this);
    twin.stalled = this.stalled.clone();
    return twin;
  }

  /** The deadline is fixed here: later changes of the TTL do not touch it. */
  protected makeCopy(core: Core, message: Message, parent: number | null, deliveryCount: number | null): Copy {
    const queueTtl = this.settings.messageTtl;
    const ttlMs = queueTtl ? Math.min(queueTtl.value, message.expirationMs ?? Infinity) : message.expirationMs;
    return {
      id: core.nextCopyId++,
      parent,
      queue: this.definition.name,
      message,
      enqueuedMs: core.nowMs,
      expiresMs: ttlMs === null ? null : core.nowMs + ttlMs,
      redelivered: deliveryCount !== null,
      requeues: 0,
      deliveryCount,
    };
  }

  protected announce(core: Core, copy: Copy, origin?: CopyOrigin): void {
    core.emit({ type: 'enqueued', copy, origin: origin ?? (copy.parent === null ? 'publish' : 'dead-letter') });
  }

  protected weigh(copy: Copy): number {
    return this.settings.maxLengthBytes ? bodyBytes(copy.message) : 0;
  }

  protected put(copy: Copy): void {
    this.ready.push(copy);
    this.readyBytes += this.weigh(copy);
  }

  protected take(): Copy | undefined {
    const copy = this.ready.shift();
    if (copy) this.readyBytes -= this.weigh(copy);
    return copy;
  }

  protected deliver(core: Core, copy: Copy, to: Recipient): Delivery {
    if (!to.autoAck) this.unacked++;
    return core.channels.edit(to.channel)!.deliver(core, copy, to, this.definition.id);
  }

  /** The length limit that it would be over with this much more. */
  protected exceededLimit(moreMessages: number, moreBytes: number, settings = this.settings): Setting | null {
    const { maxLength, maxLengthBytes } = settings;
    if (maxLength && this.ready.length + moreMessages > maxLength.value) return maxLength;
    return maxLengthBytes && this.readyBytes + moreBytes > maxLengthBytes.value ? maxLengthBytes : null;
  }

  /** Drops what would be delivered next until it is within its limits. Returns whether it dropped any. */
  protected dropHeads(core: Core, settings = this.settings): boolean {
    const before = this.ready.length;
    for (let limit; (limit = this.exceededLimit(0, 0, settings));) {
      this.die(core, this.take()!, 'maxlen', 'ready', limit);
    }
    return this.ready.length < before;
  }

  /** Only the head expires. Returns the head that is left. */
  protected expireHeads(core: Core, spared?: Copy): Copy | undefined {
    let head = this.ready.at(0);
    for (; head && head !== spared && hasExpired(head, core.nowMs); head = this.ready.at(0)) {
      this.take();
      this.die(core, head, 'expired', 'ready', this.ttlBehind(head));
    }
    return head;
  }

  protected die(core: Core, copy: Copy, reason: DeathReason, from: Died['from'], setting: Setting | null): void {
    const { settings } = this;
    const deadLetter = deadLetterOf(copy, reason, settings, core.nowMs);
    const died: Died = { type: 'died', copy, reason, from, setting, settings, deadLetter };
    core.emit(died);
    if (deadLetter) this.sendDeadLetter(core, died, deadLetter);
    else core.lose(copy, 'no-dead-letter-exchange', 'dead');
  }

  protected sendDeadLetter(core: Core, { copy }: Died, message: Message): void {
    core.worklist.push({ kind: 'dead-letter', copy, message, node: this.lastLeader });
  }

  protected wakeAt(core: Core, dueMs: number | null): void {
    if (dueMs === null || (this.wakeMs !== null && this.wakeMs <= dueMs)) return;
    this.wakeMs = dueMs;
    const timer = { kind: 'wake', queue: this.definition.id, dueMs } as const;
    if (dueMs <= core.nowMs) core.worklist.push(timer);
    else core.timers.add(dueMs, timer);
  }

  private loseReady(core: Core, reason: LossReason): void {
    for (let copy; (copy = this.take());) core.lose(copy, reason, 'ready');
  }

  /** The queue's TTL, unless the message's own ran out. A TTL policy that has changed since is told by value alone. */
  private ttlBehind(copy: Copy): Setting<number> | null {
    const value = copy.expiresMs! - copy.enqueuedMs;
    const { messageTtl } = this.settings;
    if (value === copy.message.expirationMs) return null;
    if (value === messageTtl?.value) return messageTtl;
    return { key: 'message-ttl', value, source: 'policy', policy: null, overridden: [] };
  }
}
