import type { Severity } from './finding';

/** Every rule, with the most harmful first within each severity. */
export const RULES = {
  'broker-refuses': { severity: 'error', title: 'RabbitMQ refuses this' },
  'redeclare-mismatch': { severity: 'error', title: 'Declared again with other settings' },
  'unknown-delivery-tag': { severity: 'error', title: 'Settles a delivery that is already settled' },
  'dead-letter-unroutable': { severity: 'warning', title: 'Dead letters reach no queue' },
  'dead-letter-cycle': { severity: 'warning', title: 'Dead-letter cycle without a rejection' },
  'loss-without-dlx': { severity: 'warning', title: 'Messages are discarded with no dead-letter exchange' },
  'queue-expires': { severity: 'warning', title: 'Queue is deleted with its messages' },
  'publish-unroutable': { severity: 'warning', title: 'Published messages reach no queue' },
  'exchange-dead-end': { severity: 'warning', title: 'Exchange leads to no queue' },
  'alternate-exchange-misses': { severity: 'warning', title: 'Alternate exchange does not catch everything' },
  'requeue-loop': { severity: 'warning', title: 'A failing message is redelivered for ever' },
  'dead-letter-returns': { severity: 'warning', title: 'Rejected messages come straight back' },
  'retry-fans-out': { severity: 'warning', title: 'Retries reach other subscribers' },
  'ttl-head-of-line': { severity: 'warning', title: 'A short TTL waits behind a long one' },
  'policy-shadowed': { severity: 'warning', title: 'Policy is hidden by a higher one' },
  'policy-tie': { severity: 'warning', title: 'Policies have the same priority' },
  'policy-unsupported-key': { severity: 'warning', title: 'Policy is passed over for this type of queue' },
  'policy-matches-nothing': { severity: 'warning', title: 'Policy matches nothing' },
  'argument-ignored': { severity: 'warning', title: 'Argument has no effect' },
  'headers-criteria-ignored': { severity: 'warning', title: 'Headers binding ignores its criteria' },
  'wildcard-taken-literally': { severity: 'warning', title: 'Wildcard is compared literally' },
  'fanout-key-ignored': { severity: 'warning', title: 'Fanout ignores the binding key' },
  'delayed-counts-as-unroutable': { severity: 'warning', title: 'Delayed messages count as unroutable' },
  'queue-unreachable': { severity: 'warning', title: 'Nothing reaches this queue' },
  'binding-redundant': { severity: 'warning', title: 'Binding is made redundant by others' },
  'direct-could-be-topic': { severity: 'hint', title: 'Direct keys follow a pattern' },
  'competing-services': { severity: 'hint', title: 'Different services share one queue' },
  'not-simulated': { severity: 'hint', title: 'Belongs to a plugin' },
  'too-large-to-check': { severity: 'hint', title: 'Not checked in full' },
} as const satisfies Record<string, { severity: Severity; title: string }>;

export type RuleName = keyof typeof RULES;
