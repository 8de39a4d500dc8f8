const deadLetters = (exchange: string) => ({ 'x-dead-letter-exchange': exchange });

/**
 * Chance, timers and failures of every kind, so that any difference between two engines grows. Every queue is bounded,
 * so it can run for ever.
 */
export const busyScenario = {
  seed: 7,
  nodes: ['n1', 'n2', 'n3'],
  exchanges: [
    { name: 'orders', type: 'topic', arguments: { 'alternate-exchange': 'dead' } },
    { name: 'shards', type: 'x-consistent-hash' },
    { name: 'regions', type: 'headers' },
    { name: 'retry', type: 'fanout' },
    { name: 'dead', type: 'fanout' },
  ],
  queues: [
    { name: 'payments', arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': 2, ...deadLetters('retry') } },
    { name: 'wait', arguments: { 'x-message-ttl': 3000, ...deadLetters('shards') } },
    { name: 'urgent', node: 'n2', arguments: { 'x-max-priority': 5, ...deadLetters('dead') } },
    { name: 'shard-a' },
    { name: 'Shard-B', node: 'n3' },
    { name: '서울' },
    { name: 'parked' },
  ],
  bindings: [
    { source: 'orders', destination: 'payments', routing_key: 'order.paid.*' },
    { source: 'orders', destination: 'urgent', routing_key: '*.failed.#' },
    { source: 'orders', destination: 'regions', destination_type: 'exchange', routing_key: 'order.#' },
    { source: 'regions', destination: '서울', arguments: { region: '서울' } },
    { source: 'retry', destination: 'wait' },
    { source: 'shards', destination: 'shard-a', routing_key: '2' },
    { source: 'shards', destination: 'Shard-B', routing_key: '3' },
    { source: 'dead', destination: 'parked' },
  ],
  policies: [{ name: 'cap', pattern: '(?i)^(?!wait)', 'apply-to': 'queues', definition: { 'max-length': 200 } }],
  producers: [
    {
      name: 'checkout',
      exchanges: ['orders'],
      routing_key: '{order|refund}.{paid|failed}.{1..999}',
      headers: { region: '{서울|Lima}' },
      rate: 13.7,
      random: true,
      persistent: true,
      confirms: true,
      resend: { timeout: '2s' },
    },
    { name: 'alarms', queues: ['urgent'], every: '1700ms', burst: 5, priority: 4, expiration: 900, node: 'n2' },
  ],
  consumers: [
    {
      name: 'billing',
      queues: ['payments'],
      instances: 3,
      prefetch: 4,
      processing_time: ['50ms', '700ms'],
      rules: [
        { when: { probability: 0.2 }, do: 'requeue' },
        { when: { probability: 0.2 }, do: 'reject' },
        { when: { probability: 0.01 }, do: 'crash' },
      ],
    },
    { name: 'triage', queues: ['urgent', '서울'], processing_time: ['20ms', '200ms'] },
    { name: 'sharded', queues: ['shard-a', 'Shard-B'], processing_time: ['500ms', '3s'] },
  ],
  script: [
    { at: '60s', crash_node: 'n1' },
    { at: '80s', start_node: 'n1' },
    { at: '120s', partition: ['n2'] },
    { at: '150s', heal: true },
    { at: '200s', memory_alarm: true },
    { at: '210s', memory_alarm: false },
  ],
};
