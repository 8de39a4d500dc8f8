import type { Command, CommandResult } from './channels/commands';
import type { AmqpError } from './errors';
import type { Copy, DeathReason, Message } from './message';
import type { Policy, QueueSettings, Setting } from './policies/types';
import type { Binding, ExchangeDefinition, QueueDefinition, Route } from './topology/types';
import type { NodeState } from './views';

/**
 * Everything that happens, in order, at the broker's `nowMs`. A sink may read the broker but must not change it:
 * a client keeps what it wants to do until the call that caused the event has returned.
 *
 * Every copy starts with one `enqueued` and has at most one ending: `acked`, `dead-lettered` or `lost`. Between calls,
 * a copy without an ending is ready, unacked, or `held`.
 */
export type BrokerEvent = PublishEvent | CopyEvent | ClientEvent | TopologyEvent | ClusterEvent;
export type EventSink = (event: BrokerEvent) => void;
export type EventOf<T extends BrokerEvent['type']> = Extract<BrokerEvent, { readonly type: T }>;

/** In these, `parent` is the copy whose dead letter is travelling, or null for a client's publish. */
export type PublishEvent =
  // `sequence` counts a channel's publishes from 1 in confirm mode, and is otherwise 0.
  | { readonly type: 'published'; readonly message: Message; readonly channel: number; readonly sequence: number }
  | { readonly type: 'routed'; readonly message: Message; readonly parent: number | null; readonly route: Route }
  // Follows `routed` when a publish, or a message whose delay is over, reaches no queue.
  | { readonly type: 'unroutable'; readonly message: Message; readonly returned: boolean }
  // The publish was never routed: it caused a channel error, or the channel closed while it waited.
  | { readonly type: 'discarded'; readonly message: Message; readonly error: AmqpError | null }
  | { readonly type: 'delayed'; readonly message: Message; readonly exchange: string; readonly dueMs: number }
  // Sent to a replicated queue that has no leader within reach. `enqueued` or `refused` follows when that is settled.
  | { readonly type: 'stalled'; readonly message: Message; readonly queue: string }
  // Ends each `delayed`, each `stalled` and a publish's `waiting`, after the events that tell what became of it.
  | { readonly type: 'released'; readonly messageId: number }
  | {
      readonly type: 'refused';
      readonly message: Message;
      readonly parent: number | null;
      readonly queue: string;
      readonly reason: 'full' | 'unavailable' | 'cycle';
      /** The length limit, when `full`. */
      readonly setting: Setting | null;
    };

export type CopyEvent =
  | { readonly type: 'enqueued'; readonly copy: Copy; readonly origin: CopyOrigin }
  | Delivery
  | { readonly type: 'requeued'; readonly copy: Copy; readonly cause: RequeueCause; readonly channel: number }
  | Died
  // At-least-once dead-lettering keeps the copy until every target has taken it, and tries again.
  | { readonly type: 'held'; readonly copy: Copy; readonly reason: DeadLetterLoss }
  | {
      readonly type: 'acked';
      readonly copy: Copy;
      readonly channel: number;
      /** `stream`: a reader let go of its copy in some other way, which loses nothing. */
      readonly by: 'ack' | 'auto-ack' | 'stream';
    }
  // Comes after the `routed` and `enqueued` events of the dead letter.
  | { readonly type: 'dead-lettered'; readonly copy: Copy }
  | { readonly type: 'lost'; readonly copy: Copy; readonly reason: LossReason; readonly from: Place };

/** A stream keeps its own copy and makes one for each reader. A crash can bring an acked message back as a new copy. */
export type CopyOrigin = 'publish' | 'dead-letter' | 'stream-read' | 'forgotten-ack';

/** `dead`: after `died`. */
export type Place = 'ready' | 'unacked' | 'dead';

export interface Delivery {
  readonly type: 'delivered';
  readonly copy: Copy;
  readonly channel: number;
  /** Null for `basic.get`. */
  readonly consumerTag: string | null;
  readonly deliveryTag: number;
  readonly autoAck: boolean;
  readonly timeMs: number;
  readonly queueId: number;
  /** Identifies the holder within the queue. */
  readonly consumerKey: string;
}

/** `cut-off`: the queue can no longer reach the consumer, which may still be working on the message. */
export type RequeueCause = 'nack' | 'channel-closed' | 'node-down' | 'cut-off';

export interface Died {
  readonly type: 'died';
  readonly copy: Copy;
  readonly reason: DeathReason;
  /** `arriving`: turned away by `reject-publish-dlx` or a TTL of 0, so it was counted as ready for no time at all. */
  readonly from: 'ready' | 'unacked' | 'arriving';
  /** The setting responsible. Null for a rejection, and when the message's own `expiration` ran out. */
  readonly setting: Setting | null;
  /** The queue's settings at that moment, for the dead-letter exchange and key. */
  readonly settings: QueueSettings;
  /** The message as it will be routed, or null if the queue has no dead-letter exchange. */
  readonly deadLetter: Message | null;
}

export type DeadLetterLoss =
  | 'no-dead-letter-exchange'
  | 'dead-letter-exchange-missing'
  | 'dead-letter-unroutable'
  | 'dead-letter-cycle'
  | 'dead-letter-refused';

export type LossReason =
  | DeadLetterLoss
  | 'purged'
  | 'queue-deleted'
  | 'transient-message'
  | 'transient-queue'
  | 'unflushed'
  | 'strategy-changed'
  | 'halted';

/** `dropped`: the network connection ended without a word, as when the client's process dies. */
export type CloseCause = 'client' | 'error' | 'consumer-timeout' | 'dropped' | 'node-stopped' | 'node-crashed';

export type ClientEvent =
  | {
      readonly type: 'confirmed';
      readonly channel: number;
      readonly sequence: number;
      readonly message: Message;
      /** False for a nack. */
      readonly ack: boolean;
    }
  | { readonly type: 'returned'; readonly channel: number; readonly message: Message }
  | {
      readonly type: 'consumer-cancelled';
      readonly channel: number;
      readonly consumerTag: string;
      readonly queue: string;
      readonly cause: 'queue-deleted' | 'queue-unavailable';
    }
  // An ack or nack for a copy that its queue had already taken back or lost.
  | { readonly type: 'ack-ignored'; readonly channel: number; readonly copy: Copy }
  // The command, and all that follow it on its channel, must wait.
  | { readonly type: 'waiting'; readonly channel: number; readonly command: Command; readonly reason: WaitReason }
  | { readonly type: 'answered'; readonly channel: number; readonly command: Command; readonly value: CommandResult }
  | {
      readonly type: 'channel-closed';
      readonly channel: number;
      readonly cause: CloseCause;
      readonly error: AmqpError | null;
    }
  | {
      readonly type: 'connection-closed';
      readonly connection: number;
      readonly cause: CloseCause;
      readonly error: AmqpError | null;
    }
  | { readonly type: 'connection-blocked' | 'connection-unblocked'; readonly connection: number };

export type WaitReason = 'memory-alarm' | 'no-majority' | 'no-leader' | 'home-unreachable';

export type QueueDeleteCause = 'client' | 'auto-delete' | 'expired' | 'owner-closed' | 'transient';

/** Bindings that go with an exchange or a queue each get an `unbound`. */
export type TopologyEvent =
  | { readonly type: 'exchange-declared'; readonly exchange: ExchangeDefinition }
  | {
      readonly type: 'exchange-deleted';
      readonly exchange: ExchangeDefinition;
      readonly cause: 'client' | 'auto-delete';
    }
  | { readonly type: 'queue-declared'; readonly queue: QueueDefinition }
  | { readonly type: 'queue-deleted'; readonly queue: QueueDefinition; readonly cause: QueueDeleteCause }
  | { readonly type: 'bound' | 'unbound'; readonly binding: Binding }
  | { readonly type: 'policy-set' | 'policy-cleared'; readonly policy: Policy };

export type ClusterEvent =
  | { readonly type: 'node-changed'; readonly node: string; readonly state: NodeState }
  // One side means healed.
  | { readonly type: 'network-changed'; readonly sides: readonly (readonly string[])[] }
  | { readonly type: 'alarm-changed'; readonly node: string; readonly on: boolean }
  // For a classic queue the leader is its home. Null: the queue is unavailable.
  | { readonly type: 'leader-changed'; readonly queue: string; readonly leader: string | null }
  // Dead letters multiplied without end at one instant. Those still travelling were lost as `halted`.
  | { readonly type: 'halted'; readonly copies: number };
