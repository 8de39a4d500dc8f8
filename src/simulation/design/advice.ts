import type { AmqpError } from '../../broker/errors';

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^NOT_FOUND - no exchange/, 'Declare that exchange, or correct the name.'],
  [/^NOT_FOUND - no queue/, 'Declare that queue, or correct the name.'],
  [
    /^NOT_FOUND - .*(stopped by supervisor|due to timeout)$/,
    'Start the node that holds the queue, or use a quorum queue.',
  ],
  [/^ACCESS_REFUSED - .*reserved prefix/, 'Choose a name that does not start with "amq.".'],
  [/^ACCESS_REFUSED - .*default exchange/, 'The default exchange cannot be changed or bound. Use a named exchange.'],
  [
    /^ACCESS_REFUSED - .*internal exchange/,
    'Publish to another exchange that is bound to this one, or turn "internal" off.',
  ],
  [
    /^ACCESS_REFUSED - .*in exclusive use/,
    'An exclusive consumer must be the only one. Turn "exclusive" off, or remove the others.',
  ],
  [/^RESOURCE_LOCKED/, 'An exclusive queue belongs to one connection. Turn "exclusive" off, or share the connection.'],
  [
    /^PRECONDITION_FAILED - inequivalent arg/,
    'Declare it with the same settings, delete it first, or put the setting in a policy.',
  ],
  [
    /^PRECONDITION_FAILED - invalid property/,
    'Quorum queues and streams must be durable, and neither exclusive nor auto-delete.',
  ],
  [
    /^PRECONDITION_FAILED - invalid arg .* of queue type/,
    'This type of queue has no such argument. Remove it, or change the type.',
  ],
  [/^PRECONDITION_FAILED - invalid arg/, 'Correct the value of that argument, or remove it.'],
  [/^PRECONDITION_FAILED - invalid expiration/, 'Give the expiration as a whole number of milliseconds.'],
  [/^PRECONDITION_FAILED - unknown delivery tag/, 'Answer each delivery once, and not at all under auto ack.'],
  [/^PRECONDITION_FAILED - delivery acknowledgement/, 'Ack sooner, lower the prefetch, or raise the consumer timeout.'],
  [/x-match/, 'Set x-match to all, any, all-with-x or any-with-x.'],
  [/exchange type/, 'Use direct, topic, fanout or headers.'],
  [/not recognised policy settings/, 'Remove that key. Policy keys have no "x-" in front, and 4.x has no "ha-" keys.'],
  [/no policy provided/, 'Give the policy at least one key.'],
  [/regular expression/, 'Correct the pattern.'],
  [/^CONNECTION_FORCED/, 'Start the node again, or connect to another.'],
  [/^INTERNAL_ERROR/, "Bring a majority of the cluster's nodes back within reach."],
];

/** One plain sentence on what to do about RabbitMQ's error. */
export function adviceFor({ text }: AmqpError): string {
  return ADVICE.find(([pattern]) => pattern.test(text))?.[1] ?? 'Correct what the error names, or remove it.';
}
