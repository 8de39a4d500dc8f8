import { OPERATOR_KEYS } from '../../broker/policies/operatorKeys';
import { STOCK_TYPES } from '../../broker/routing/exchangeTypes';

/** An argument or a policy key that RabbitMQ knows. Others may be written too: the broker decides about them. */
export interface KnownKey {
  readonly type: 'string' | 'integer' | 'boolean';
  readonly help: string;
  readonly values?: readonly string[];
  readonly unit?: 'ms';
}

const text = (help: string, ...values: string[]): KnownKey => ({
  type: 'string',
  help,
  ...(values.length > 0 && { values }),
});
const integer = (help: string): KnownKey => ({ type: 'integer', help });

const time = (help: string): KnownKey => ({ ...integer(help), unit: 'ms' });

const alternateExchange = text('Gets the messages that match no binding here, instead of their being dropped.');

export const POLICY_KEYS = {
  'message-ttl': time('How long a message may wait in the queue before it expires.'),
  expires: time('How long the queue may go unused before it is deleted, with its messages.'),
  'max-length': integer('The most ready messages that the queue holds.'),
  'max-length-bytes': integer('The most bytes of ready message bodies that the queue holds.'),
  overflow: text(
    'At the limit, either the oldest message is pushed out or the new one is refused.',
    'drop-head',
    'reject-publish',
    'reject-publish-dlx',
  ),
  'dead-letter-exchange': text(
    'Gets messages that expire, are rejected or are pushed out. Empty is the default exchange.',
  ),
  'dead-letter-routing-key': text('Replaces the routing key of dead letters. Without it they keep their own.'),
  'dead-letter-strategy': text(
    'Quorum queues: at-least-once keeps a dead letter until its target has it, and needs reject-publish.',
    'at-most-once',
    'at-least-once',
  ),
  'delivery-limit': integer('Quorum queues: how often a message may be redelivered. By default 20; -1 means no limit.'),
  'consumer-timeout': time("How long a delivery may stay unacked before the consumer's channel is closed."),
  'queue-mode': text('Accepted, but without effect since RabbitMQ 3.12.', 'default', 'lazy'),
  'queue-version': integer('Classic queues: the storage format. It does not change routing or delivery.'),
  'queue-leader-locator': text("Which node becomes a new queue's home or leader.", 'client-local', 'balanced'),
  'max-age': text('Streams: how long messages are kept, such as "7D".'),
  'stream-max-segment-size-bytes': integer('Streams: the size of each file on disk.'),
  'stream-filter-size-bytes': integer('Streams: the size of the filter that lets consumers skip chunks.'),
  'initial-cluster-size': integer('Streams: how many nodes hold a replica at first.'),
  'target-group-size': integer('Quorum queues: how many replicas the cluster should keep.'),
  'max-in-memory-length': integer('Accepted, but without effect since RabbitMQ 3.10.'),
  'max-in-memory-bytes': integer('Accepted, but without effect since RabbitMQ 3.10.'),
  'alternate-exchange': alternateExchange,
} satisfies Record<string, KnownKey>;

export const OPERATOR_POLICY_KEYS = Object.keys(POLICY_KEYS).filter((key) => OPERATOR_KEYS.has(key));

export const QUEUE_ARGUMENTS = {
  'x-queue-type': text(
    'Classic lives on one node, quorum is replicated, and a stream keeps messages after they are read.',
    'classic',
    'quorum',
    'stream',
  ),
  'x-message-ttl': POLICY_KEYS['message-ttl'],
  'x-expires': POLICY_KEYS.expires,
  'x-max-length': POLICY_KEYS['max-length'],
  'x-max-length-bytes': POLICY_KEYS['max-length-bytes'],
  'x-overflow': POLICY_KEYS.overflow,
  'x-dead-letter-exchange': POLICY_KEYS['dead-letter-exchange'],
  'x-dead-letter-routing-key': POLICY_KEYS['dead-letter-routing-key'],
  'x-dead-letter-strategy': POLICY_KEYS['dead-letter-strategy'],
  'x-delivery-limit': POLICY_KEYS['delivery-limit'],
  'x-max-priority': integer('Classic queues: the highest message priority that counts, up to 255.'),
  'x-single-active-consumer': { type: 'boolean', help: 'One consumer gets every message, and the others stand by.' },
  'x-consumer-timeout': POLICY_KEYS['consumer-timeout'],
  'x-quorum-initial-group-size': integer('Quorum queues: how many nodes hold a replica. By default 3.'),
  'x-queue-leader-locator': POLICY_KEYS['queue-leader-locator'],
  'x-queue-mode': POLICY_KEYS['queue-mode'],
  'x-queue-version': POLICY_KEYS['queue-version'],
  'x-max-age': POLICY_KEYS['max-age'],
  'x-stream-max-segment-size-bytes': POLICY_KEYS['stream-max-segment-size-bytes'],
  'x-stream-filter-size-bytes': POLICY_KEYS['stream-filter-size-bytes'],
  'x-initial-cluster-size': POLICY_KEYS['initial-cluster-size'],
} satisfies Record<string, KnownKey>;

export const EXCHANGE_ARGUMENTS = {
  'alternate-exchange': alternateExchange,
  'x-delayed-type': text('For x-delayed-message: how it routes once the "x-delay" header has run out.', ...STOCK_TYPES),
  'hash-header': text('For x-consistent-hash: the header to hash, instead of the routing key.'),
  'hash-property': text(
    'For x-consistent-hash: the property to hash, instead of the routing key.',
    'message_id',
    'correlation_id',
    'timestamp',
  ),
} satisfies Record<string, KnownKey>;

export const BINDING_ARGUMENTS = {
  'x-match': text(
    'Whether all or any of the headers must match. Those that begin with "x-" count only in the -with-x forms.',
    'all',
    'any',
    'all-with-x',
    'any-with-x',
  ),
} satisfies Record<string, KnownKey>;

export const EXCHANGE_TYPES: readonly string[] = [...STOCK_TYPES, 'x-delayed-message', 'x-consistent-hash'];

export const APPLY_TO: readonly string[] = ['all', 'queues', 'classic_queues', 'quorum_queues', 'streams', 'exchanges'];
