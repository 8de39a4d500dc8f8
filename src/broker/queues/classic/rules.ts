import { argumentWins, byDefault } from '../../policies/SettingSources';
import type { Overflow } from '../../policies/types';
import { commonSettings } from '../commonSettings';
import type { TypeRules } from '../typeRules';

const DROP_HEAD = byDefault<Overflow>('overflow', 'drop-head');

export const CLASSIC_RULES: TypeRules = {
  module: 'rabbit_classic_queue',
  applyTo: 'classic_queues',
  arguments: [
    'x-expires',
    'x-message-ttl',
    'x-dead-letter-exchange',
    'x-dead-letter-routing-key',
    'x-max-length',
    'x-max-length-bytes',
    'x-max-priority',
    'x-overflow',
    'x-queue-mode',
    'x-queue-version',
    'x-single-active-consumer',
    'x-queue-type',
    'x-queue-master-locator',
    'x-queue-leader-locator',
  ],
  consumerArguments: ['x-priority'],
  unsupportedPolicyKeys: [
    'dead-letter-strategy',
    'delivery-limit',
    'initial-cluster-size',
    'max-age',
    'max-in-memory-bytes',
    'max-in-memory-length',
    'stream-max-segment-size-bytes',
    'target-group-size',
  ],
  members: { argument: null, byDefault: 1 },
  settings: (sources) => ({
    ...commonSettings(sources),
    overflow: sources.text<Overflow>('overflow', argumentWins) ?? DROP_HEAD,
    maxPriority: sources.number('max-priority'),
  }),
};
