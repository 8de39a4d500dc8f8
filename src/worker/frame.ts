import type { Edge, EdgeId, NodeId } from '../scenario/graphIds';
import type { Refusal } from '../simulation/declareDesign';
import type { Storm } from '../simulation/ledger/Storms';

export type { Refusal };

/** What the page shows of a run at one moment. */
export interface Frame {
  /** Changes whenever the run starts again or jumps, so that dots from before can be cleared. */
  readonly epoch: number;
  readonly timeMs: number;
  /** The furthest moment simulated so far. */
  readonly horizonMs: number;
  /** Set while the future up to this moment is being simulated again. Ask for frames until it is gone. */
  readonly scoutingToMs?: number;
  /** Only what changed since the previous frame of this epoch; null marks a queue that no longer exists. */
  readonly queues: ReadonlyMap<string, QueueView | null>;
  readonly consumers: ReadonlyMap<string, ConsumerView>;
  readonly producers: ReadonlyMap<string, ProducerView>;
  /** Present whenever the running broker's topology differs from that of the previous frame. */
  readonly topology?: TopologyView;
  readonly totals: Totals;
  readonly storms: readonly Storm[];
  /** What moved since the previous frame: everything when there is little, otherwise a sample. */
  readonly journeys: readonly Journey[];
  /** Set while a long jump is under way: from 0 to 1. Ask for frames until it is gone. */
  readonly progress?: number;
  /** Set when the run has stopped at a limit: a sentence saying which, and what to do. */
  readonly halted?: string;
  /** Set when the clock stopped early because of a pause condition: a sentence saying which. */
  readonly pausedBy?: string;
}

export interface Totals {
  readonly published: number;
  readonly unroutable: number;
  /** By a full or unavailable queue, or with a channel error. */
  readonly refused: number;
  readonly deadLettered: number;
  readonly lost: number;
}

export interface QueueView {
  readonly ready: number;
  readonly unacked: number;
  /** The first few ready messages, next to be delivered first. */
  readonly head: readonly MessageView[];
  readonly available: boolean;
  /** A classic queue's home, or else its leader if it has one. */
  readonly node: string | null;
}

export interface MessageView {
  readonly message: number;
  readonly copy: number;
  readonly routingKey: string;
  readonly enqueuedMs: number;
  readonly expiresMs: number | null;
  readonly redelivered: boolean;
}

export interface ConsumerView {
  readonly instances: number;
  readonly state: 'idle' | 'busy' | 'paused' | 'standby' | 'disconnected' | 'cancelled';
  readonly unacked: number;
  readonly acked: number;
  /** The first few messages in hand. */
  readonly holding: readonly Pick<MessageView, 'message' | 'copy' | 'routingKey'>[];
  /** Why it has no channel: RabbitMQ's error, and what to do. */
  readonly problem?: string;
}

export interface ProducerView {
  readonly state: 'sending' | 'done' | 'paused' | 'blocked' | 'disconnected';
  readonly published: number;
  /** The error that its latest publish met, and what to do. */
  readonly problem?: string;
}

/** The running broker's topology, which policies and the script can make differ from the design. */
export interface TopologyView {
  readonly exchanges: ReadonlyMap<string, { readonly type: string }>;
  readonly queues: ReadonlyMap<string, QueueSummary>;
  /** Bindings, and the dead-letter and alternate-exchange paths in effect. */
  readonly edges: readonly Edge[];
  /** RabbitMQ's error for each part of the design that it refused, with a plain sentence saying what to do. */
  readonly refusals: readonly Refusal[];
  readonly runningNodes: readonly string[];
}

/** A queue's effective settings, as far as its node shows them. */
export interface QueueSummary {
  readonly type: 'classic' | 'quorum' | 'stream';
  readonly ttlMs: number | null;
  readonly maxLength: number | null;
  readonly deliveryLimit: number | null;
  readonly maxPriority: number | null;
  readonly policy: string | null;
}

/** Everything that one happening (a publish, an expiry, a consumer's answer) set moving. */
export interface Journey {
  /** True for a publish by hand or a single step: the clock is held while the page plays it. */
  readonly followed: boolean;
  readonly hops: readonly Hop[];
}

export interface Hop {
  readonly kind: 'publish' | 'route' | 'deliver' | 'requeue' | 'dead-letter' | 'return' | 'ack' | 'expire' | 'drop';
  /** Hops of one stage play together, after those of the stage before. */
  readonly stage: number;
  readonly message: number;
  /** The queue's copy that this hop creates, carries or ends. */
  readonly copy: number | null;
  readonly routingKey: string;
  /** Null for a publish by hand. `ack`, `expire` and `drop` happen in place, so they start where they end. */
  readonly from: NodeId | null;
  readonly to: NodeId;
  /** The line it travels along; `requeue` and `return` travel it backwards. */
  readonly edge: EdgeId | null;
  /** A few words for a `drop`, `expire`, `dead-letter` or `return`, such as "no binding matched". */
  readonly label?: string;
}
