import type { JsonValue, Patch } from '../../src/scenario/patch';

export interface Attempt {
  readonly lesson: string;
  /** Which of the lesson's challenges, from 0. */
  readonly challenge?: number;
  readonly idea: string;
  /** What the patches are made to: by default the challenge as given. */
  readonly from?: 'solution';
  readonly patches: readonly Patch[];
}

const pathOf = (path: string) => path.split('/').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
export const set = (path: string, value: JsonValue): Patch => ({ op: 'set', path: pathOf(path), value });
export const add = (path: string, value: JsonValue): Patch => ({ op: 'insert', path: pathOf(path), value });
export const remove = (path: string): Patch => ({ op: 'remove', path: pathOf(path) });

const bind = (source: string, destination: string, routing_key = '') =>
  add('bindings', { source, destination, routing_key });
const deadLetterTo = (queue: string) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });
const republish = (when: JsonValue, routing_key: string, expiration?: number) => ({
  when,
  do: 'republish',
  exchange: '',
  routing_key,
  expiration,
});
const ackGood = { when: { headers: { card: 'good' } }, do: 'ack' };

/** Tempting wrong answers, each with what the learner is told first. */
export const WRONG: readonly (Attempt & { readonly told: RegExp })[] = [
  {
    lesson: 'why-a-queue',
    idea: 'a larger prefetch',
    patches: [set('consumers/0/prefetch', 100)],
    told: /^17 messages got processed/,
  },
  {
    lesson: 'why-a-queue',
    idea: 'three instances',
    patches: [set('consumers/0/instances', 3)],
    told: /^49 messages got processed/,
  },
  {
    lesson: 'why-a-queue',
    idea: 'a length limit',
    patches: [set('queues/0/arguments/x-max-length', 0)],
    told: /never got processed/,
  },
  {
    lesson: 'why-an-exchange',
    idea: 'sharing a queue',
    patches: [set('consumers/2/queues', ['emails'])],
    told: /never got processed by "analytics"/,
  },
  {
    lesson: 'direct',
    idea: 'a wildcard',
    from: 'solution',
    patches: [set('bindings/1/routing_key', '*')],
    told: /"fatal" never entered "pager"/,
  },
  { lesson: 'direct', idea: 'a fanout', patches: [set('exchanges/0/type', 'fanout')], told: /entered "pager"/ },
  {
    lesson: 'fanout',
    idea: 'a queue for each instance',
    from: 'solution',
    patches: [add('queues', { name: 'b' }), bind('signups', 'b'), set('consumers/1/queues', ['b'])],
    told: /3 times/,
  },
  {
    lesson: 'topic',
    idea: 'stars that fit the visible keys',
    patches: [set('bindings/0/routing_key', 'eu.*.*'), set('bindings/1/routing_key', '*.*.failed')],
    told: /"eu.order.payment.failed" never entered "europe"/,
  },
  {
    lesson: 'topic',
    idea: 'the word anywhere',
    from: 'solution',
    patches: [set('bindings/1/routing_key', '#.failed.#')],
    told: /"us.failed.login.reviewed" entered "failures"/,
  },
  {
    lesson: 'headers',
    idea: 'text for a boolean',
    from: 'solution',
    patches: [set('bindings/1/arguments/signed', 'false')],
    told: /"unsigned report" never entered "review"/,
  },
  {
    lesson: 'unroutable',
    idea: 'binding the one visible key',
    patches: [bind('payments', 'strays', 'voucher')],
    told: /3 messages got lost/,
  },
  {
    lesson: 'unroutable',
    idea: 'a direct alternate exchange',
    from: 'solution',
    patches: [set('exchanges/1/type', 'direct')],
    told: /got lost/,
  },
  {
    lesson: 'acks',
    idea: 'requeueing',
    from: 'solution',
    patches: [set('consumers/0/rules/0/do', 'requeue')],
    told: /never got processed/,
  },
  {
    lesson: 'acks',
    idea: 'deleting the rule',
    from: 'solution',
    patches: [remove('consumers/0/rules')],
    told: /did not end up in "failed"/,
  },
  {
    lesson: 'prefetch',
    idea: 'prefetch 0',
    patches: [set('consumers/0/prefetch', 0), set('consumers/1/prefetch', 0)],
    told: /in the first 14s/,
  },
  {
    lesson: 'prefetch',
    idea: 'limiting the fast worker',
    patches: [set('consumers/0/prefetch', 1)],
    told: /in the first 14s/,
  },
  {
    lesson: 'ttl',
    idea: 'a length limit',
    patches: [set('queues/0/arguments/x-max-length', 2)],
    told: /"stale price" went to "trader"/,
  },
  {
    lesson: 'ttl',
    idea: 'a TTL of 5, as if in seconds',
    patches: [set('queues/0/arguments/x-message-ttl', 5)],
    told: /"fresh price" never/,
  },
  { lesson: 'length-limits', idea: 'no limit', patches: [remove('queues/0/arguments')], told: /11 messages remained/ },
  {
    lesson: 'length-limits',
    idea: 'reject-publish alone',
    patches: [set('queues/0/arguments/x-overflow', 'reject-publish')],
    told: /"job 7" never/,
  },
  {
    lesson: 'dead-letters',
    idea: 'binding the one visible key',
    patches: [bind('dlx', 'dead', 'parcel.express')],
    told: /did not end up in "dead"/,
  },
  {
    lesson: 'retry',
    idea: 'returning through the fanout',
    from: 'solution',
    patches: [set('queues/1/arguments/x-dead-letter-exchange', 'orders')],
    told: /entered "emails" 3 times/,
  },
  {
    lesson: 'retry',
    idea: 'a loop with no way out',
    from: 'solution',
    patches: [remove('consumers/0/rules/1')],
    told: /tried by "billing" \d\d+ times/,
  },
  {
    lesson: 'retry',
    idea: 'requeueing without a wait',
    patches: [set('consumers/0/rules', [ackGood, republish({ min_attempt: 3 }, 'parked'), { do: 'requeue' }])],
    told: /next try after 200ms/,
  },
  {
    lesson: 'retry',
    challenge: 1,
    idea: 'expirations in one queue',
    patches: [
      set('queues/1/arguments', deadLetterTo('payments')),
      set('consumers/0/rules', [
        ackGood,
        republish({ max_attempt: 1 }, 'wait', 2000),
        republish({ max_attempt: 2 }, 'wait', 6000),
        republish({}, 'parked'),
      ]),
    ],
    told: /got to try 2 after 5/,
  },
  {
    lesson: 'policies',
    idea: 'an argument',
    patches: [set('queues/0/arguments/x-max-length', 5)],
    told: /closed 1 channel/,
  },
  {
    lesson: 'policies',
    idea: 'a second policy',
    patches: [add('policies', { name: 'cap', pattern: '^orders$', priority: 2, definition: { 'max-length': 5 } })],
    told: /No message remained in "dead"/,
  },
  {
    lesson: 'poison-messages',
    idea: 'a limit of 3',
    from: 'solution',
    patches: [set('policies/0/definition/delivery-limit', 3)],
    told: /4 times/,
  },
  {
    lesson: 'poison-messages',
    idea: 'Spring’s retry',
    from: 'solution',
    patches: [remove('policies/0/definition/delivery-limit'), set('consumers/0/spring/retry', { max_attempts: 3 })],
    told: /"huge invoice" got tried by a consumer 21 times/,
  },
  {
    lesson: 'restart',
    idea: 'no confirms',
    patches: [remove('queues/0/durable'), set('producers/0/persistent', true)],
    told: /1 message got lost/,
  },
  {
    lesson: 'restart',
    idea: 'transient messages',
    from: 'solution',
    patches: [remove('producers/0/persistent')],
    told: /4 messages got lost/,
  },
  {
    lesson: 'clusters',
    idea: 'moving the queue',
    patches: [set('queues/0/node', 'n2')],
    told: /"order 2" never got processed/,
  },
  {
    lesson: 'clusters',
    idea: 'a quorum of one',
    from: 'solution',
    patches: [set('queues/0/arguments/x-quorum-initial-group-size', 1)],
    told: /"order 1" never got processed/,
  },
];

/** Right answers that are not the lesson's own. */
export const ALSO_RIGHT: readonly Attempt[] = [
  {
    lesson: 'why-an-exchange',
    idea: 'a fanout, and another name',
    patches: [
      set('exchanges/0/type', 'fanout'),
      add('queues', { name: '통계' }),
      bind('orders', '통계'),
      set('consumers/2/queues', ['통계']),
    ],
  },
  {
    lesson: 'unroutable',
    idea: 'a topic alternate exchange, set by policy',
    patches: [
      add('exchanges', { name: 'rest', type: 'topic' }),
      bind('rest', 'strays', '#'),
      add('policies', { name: 'rest', pattern: '^payments$', definition: { 'alternate-exchange': 'rest' } }),
    ],
  },
  { lesson: 'prefetch', idea: 'limiting only the slow worker', patches: [set('consumers/1/prefetch', 2)] },
  {
    lesson: 'ttl',
    idea: 'a policy',
    patches: [add('policies', { name: 'fresh', pattern: '^quotes$', definition: { 'message-ttl': 5000 } })],
  },
  {
    lesson: 'dead-letters',
    idea: 'a dead-letter key',
    patches: [set('queues/0/arguments/x-dead-letter-routing-key', 'dead')],
  },
  {
    lesson: 'retry',
    idea: 'republishing to wait, and rejecting to park',
    from: 'solution',
    patches: [
      set('queues/0/arguments', deadLetterTo('parked')),
      set('consumers/0/rules', [ackGood, republish({ max_attempt: 2 }, 'wait'), { do: 'reject' }]),
    ],
  },
];
