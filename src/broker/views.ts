import type { Delivery, LossReason, WaitReason } from './events';
import type { AppliedPolicies, QueueSettings, Setting } from './policies/types';
import type { Binding, ExchangeDefinition, QueueDefinition } from './topology/types';

export interface ExchangeView extends ExchangeDefinition, AppliedPolicies {
  readonly alternate: Setting<string> | null;
  /** Those that it is the source of, oldest first, by `bindingIdentity`. */
  readonly bindings: ReadonlyMap<string, Binding>;
}

export interface QueueView extends QueueDefinition, AppliedPolicies {
  readonly settings: QueueSettings;
  readonly ready: number;
  readonly unacked: number;
  /** Dead letters that at-least-once dead-lettering has yet to hand over. */
  readonly held: number;
  /** The node that serves it: its home or its leader. Null while it is unavailable. */
  readonly leader: string | null;
}

export interface ConsumerView {
  readonly channel: number;
  readonly consumerTag: string;
  readonly autoAck: boolean;
  /** 0 for no limit. */
  readonly prefetch: number;
  readonly priority: number;
  readonly unacked: number;
  /** `standby`: another is the single active consumer. `full`: at its own or its channel's prefetch. */
  readonly state: 'ready' | 'full' | 'standby' | 'cut-off';
}

/** `booting`: started, but refusing connections until a majority of the cluster is running. */
export type NodeState = 'running' | 'booting' | 'stopped' | 'crashed';

export interface NodeView {
  readonly name: string;
  readonly state: NodeState;
  /** Nodes reach each other when this is equal. */
  readonly side: number;
  readonly memoryAlarm: boolean;
  readonly hasMajority: boolean;
}

export interface ConnectionView {
  readonly id: number;
  readonly name: string;
  readonly node: string;
  readonly blocked: boolean;
  readonly channels: readonly ChannelView[];
}

export interface ChannelView {
  readonly id: number;
  /** Its number within the connection, from 1. */
  readonly number: number;
  readonly confirms: boolean;
  readonly unacked: number;
  readonly oldestUnacked: Delivery | null;
  readonly unconfirmed: number;
  readonly consumers: readonly { readonly consumerTag: string; readonly queue: string }[];
  readonly waiting: WaitReason | null;
}

/** What would become of a queue if a node stopped or crashed now, and later came back. */
export interface Survival {
  readonly queue: string;
  readonly queueKept: boolean;
  /** Whether clients on the other nodes could use it meanwhile. */
  readonly available: boolean;
  readonly kept: number;
  readonly lost: ReadonlyMap<LossReason, number>;
  /** How many of those kept would be given the `redelivered` flag. */
  readonly redelivered: number;
  /** Messages acked so recently that a crash would bring them back. */
  readonly revived: number;
}
