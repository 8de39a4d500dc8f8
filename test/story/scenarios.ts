const publish = (at: string, exchange: string, routing_key: string, rest = {}) => ({
  at,
  publish: { exchange, routing_key, ...rest },
});

const deadLettersTo = (queue: string) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });

export const topicMiss = {
  exchanges: [{ name: 'orders', type: 'topic' }],
  queues: [{ name: 'audit' }, { name: 'shipping' }, { name: 'alerts' }],
  bindings: [
    { source: 'orders', destination: 'audit', routing_key: 'order.#' },
    { source: 'orders', destination: 'shipping', routing_key: 'order.*' },
    { source: 'orders', destination: 'alerts', routing_key: '#.failed' },
  ],
  script: [publish('1s', 'orders', 'order.payment.failed')],
};

export const typedHeader = {
  exchanges: [{ name: 'trades', type: 'headers' }],
  queues: [{ name: 'large' }, { name: 'europe' }],
  bindings: [
    { source: 'trades', destination: 'large', arguments: { 'x-match': 'all', amount: '1000000', 'x-desk': 'fx' } },
    { source: 'trades', destination: 'europe', arguments: { 'x-match': 'any', region: 'eu', urgent: true } },
  ],
  script: [publish('1s', 'trades', '', { headers: { amount: 1000000, region: 'eu' } })],
};

export const stuckTtl = {
  queues: [{ name: 'delay', arguments: deadLettersTo('due') }, { name: 'due' }],
  script: [publish('0s', '', 'delay', { expiration: 30_000 }), publish('0s', '', 'delay', { expiration: 3000 })],
};

export const lostDeadLetter = {
  exchanges: [{ name: 'dlx', type: 'direct' }],
  queues: [{ name: 'work' }, { name: 'dead' }],
  bindings: [{ source: 'dlx', destination: 'dead', routing_key: 'dead' }],
  policies: [{ name: 'expiry', pattern: '^work$', definition: { 'message-ttl': 2000, 'dead-letter-exchange': 'dlx' } }],
  script: [publish('1s', '', 'work')],
};

/** Each lap takes 100 ms of work and 5 s in `retry`. */
export function retryLoop(laps: number) {
  return {
    queues: [
      { name: 'work', arguments: deadLettersTo('retry') },
      { name: 'retry', arguments: { 'x-message-ttl': 5000, ...deadLettersTo('work') } },
    ],
    consumers: [
      {
        name: 'worker',
        queues: ['work'],
        processing_time: '100ms',
        rules: [{ when: { max_attempt: laps }, do: 'reject' }],
      },
    ],
    script: [publish('1s', '', 'work')],
  };
}
