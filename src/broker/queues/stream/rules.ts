import type { TypeRules } from '../typeRules';

export const STREAM_RULES: TypeRules = {
  module: 'rabbit_stream_queue',
  applyTo: 'streams',
  arguments: [
    'x-max-length-bytes',
    'x-queue-type',
    'x-max-age',
    'x-stream-max-segment-size-bytes',
    'x-initial-cluster-size',
    'x-queue-leader-locator',
  ],
  consumerArguments: ['x-stream-offset', 'x-stream-filter', 'x-stream-match-unfiltered'],
  unsupportedPolicyKeys: [
    'dead-letter-exchange',
    'dead-letter-routing-key',
    'dead-letter-strategy',
    'delivery-limit',
    'expires',
    'max-in-memory-bytes',
    'max-in-memory-length',
    'max-length',
    'message-ttl',
    'overflow',
    'queue-master-locator',
    'queue-mode',
    'target-group-size',
  ],
  members: { argument: 'x-initial-cluster-size', byDefault: Infinity },
  // Retention drops whole segments, 500 MB each by default, so at a playground's sizes a stream keeps everything.
  settings: () => ({}),
};
