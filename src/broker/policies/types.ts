import type { FieldTable } from '../fieldValue';

export interface Policy {
  readonly name: string;
  readonly pattern: string;
  /** `all`, `exchanges`, `queues`, `classic_queues`, `quorum_queues` or `streams`. */
  readonly applyTo: string;
  readonly priority: number;
  readonly definition: FieldTable;
  readonly operator: boolean;
}

/** How a policy whose pattern matches a name fared. Policies and operator policies each have one winner. */
export type PolicyOutcome = { readonly policy: Policy } & (
  | { readonly outcome: 'won' }
  // On a `tie` the real broker's choice is unspecified.
  | { readonly outcome: 'lower-priority' | 'tie'; readonly winner: Policy }
  | { readonly outcome: 'unsupported-key'; readonly key: string }
  | { readonly outcome: 'apply-to' }
);

export type SettingSource = 'argument' | 'policy' | 'operator-policy' | 'default';
export type SettingValue = string | number | boolean;

export interface SourcedValue<T extends SettingValue = SettingValue> {
  readonly value: T;
  readonly source: SettingSource;
  /** The name of the policy or operator policy that it came from. */
  readonly policy: string | null;
}

export interface Setting<T extends SettingValue = SettingValue> extends SourcedValue<T> {
  /** As a policy spells it, such as `message-ttl`. The argument has `x-` in front, except `alternate-exchange`. */
  readonly key: string;
  /** Values that were also given, but lost or cannot take effect. */
  readonly overridden: readonly SourcedValue<T>[];
}

export type Overflow = 'drop-head' | 'reject-publish' | 'reject-publish-dlx';

/** What is in effect on a queue. Null means not set. Times are in milliseconds. */
export interface QueueSettings {
  readonly messageTtl: Setting<number> | null;
  readonly expires: Setting<number> | null;
  readonly maxLength: Setting<number> | null;
  readonly maxLengthBytes: Setting<number> | null;
  readonly overflow: Setting<Overflow> | null;
  readonly deadLetterExchange: Setting<string> | null;
  readonly deadLetterRoutingKey: Setting<string> | null;
  readonly deadLetterStrategy: Setting<'at-most-once' | 'at-least-once'> | null;
  /** Negative for no limit. */
  readonly deliveryLimit: Setting<number> | null;
  readonly maxPriority: Setting<number> | null;
  readonly singleActiveConsumer: Setting<boolean> | null;
  readonly consumerTimeout: Setting<number>;
}

/** The one policy and the one operator policy that apply to an exchange or a queue. */
export interface AppliedPolicies {
  readonly policy: Policy | null;
  readonly operatorPolicy: Policy | null;
}
