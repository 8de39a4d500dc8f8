import {
  argumentWins,
  byDefault,
  policyWins,
  type Precedence,
  type SettingSources,
} from '../../policies/SettingSources';
import type { Overflow, Setting } from '../../policies/types';
import { commonSettings } from '../commonSettings';
import type { TypeRules } from '../typeRules';

const DEFAULT_DELIVERY_LIMIT = 20;

/** A negative limit means none, so it loses to any other. */
const stricterWins: Precedence<number> = (later, earlier) =>
  later < 0 || earlier < 0 ? later > earlier : later < earlier;

/** An argument of the wrong type stands for the default, which beats only a policy of no limit. */
function deliveryLimit(sources: SettingSources): Setting<number> {
  const limit = sources.number('delivery-limit', stricterWins);
  if (limit && (limit.value >= 0 || !sources.isMistyped('delivery-limit'))) return limit;
  return byDefault('delivery-limit', DEFAULT_DELIVERY_LIMIT, limit);
}

export const QUORUM_RULES: TypeRules = {
  module: 'rabbit_quorum_queue',
  applyTo: 'quorum_queues',
  arguments: [
    'x-dead-letter-exchange',
    'x-dead-letter-routing-key',
    'x-dead-letter-strategy',
    'x-expires',
    'x-max-length',
    'x-max-length-bytes',
    'x-max-in-memory-length',
    'x-max-in-memory-bytes',
    'x-overflow',
    'x-single-active-consumer',
    'x-queue-type',
    'x-quorum-initial-group-size',
    'x-delivery-limit',
    'x-message-ttl',
    'x-queue-leader-locator',
  ],
  consumerArguments: ['x-priority'],
  unsupportedPolicyKeys: [
    'initial-cluster-size',
    'max-age',
    'queue-master-locator',
    'queue-mode',
    'stream-max-segment-size-bytes',
  ],
  members: { argument: 'x-quorum-initial-group-size', byDefault: 3 },
  settings(sources) {
    const common = commonSettings(sources);
    const given = sources.text<Overflow>('overflow', policyWins);
    const overflow = given && given.value !== 'reject-publish-dlx' ? given : byDefault('overflow', 'drop-head', given);
    const strategy = sources.text<'at-most-once' | 'at-least-once'>('dead-letter-strategy', argumentWins);
    const canHold = overflow.value === 'reject-publish' && common.deadLetterExchange;
    return {
      ...common,
      overflow,
      deadLetterStrategy:
        strategy && (canHold || strategy.value === 'at-most-once')
          ? strategy
          : byDefault('dead-letter-strategy', 'at-most-once', strategy),
      deliveryLimit: deliveryLimit(sources),
    };
  },
};
