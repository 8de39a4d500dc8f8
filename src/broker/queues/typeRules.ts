import type { SettingSources } from '../policies/SettingSources';
import type { QueueSettings } from '../policies/types';
import type { QueueType } from '../topology/types';
import { CLASSIC_RULES } from './classic/rules';
import { QUORUM_RULES } from './quorum/rules';
import { STREAM_RULES } from './stream/rules';

/** What a queue type accepts when it is declared, and how it settles arguments against policies. */
export interface TypeRules {
  /** Its name in error texts. */
  readonly module: string;
  /** The `apply-to` that picks this type alone. */
  readonly applyTo: string;
  /** In the order that a redeclaration compares them. */
  readonly arguments: readonly string[];
  readonly consumerArguments: readonly string[];
  readonly unsupportedPolicyKeys: readonly string[];
  /** How many nodes hold a queue, if the cluster has that many. */
  readonly members: { readonly argument: string | null; readonly byDefault: number };
  settings(sources: SettingSources): Partial<QueueSettings>;
}

export const QUEUE_TYPES: readonly QueueType[] = ['classic', 'quorum', 'stream'];

export const TYPE_RULES: Readonly<Record<QueueType, TypeRules>> = {
  classic: CLASSIC_RULES,
  quorum: QUORUM_RULES,
  stream: STREAM_RULES,
};
