import type { RuleName } from '../../src/analysis/findings/catalogue';
import { bind, bindExchange, deadLetterTo, exchange, policy, queue } from './designs';

export interface Case {
  readonly name: string;
  readonly rule: RuleName;
  readonly subject: string;
  readonly design: object;
  /** What playing the demonstration must come to, in the words of `harmsIn`. Absent where there is none. */
  readonly harm?: string;
  /** What must not have happened by then. */
  readonly never?: string;
  readonly unfixable?: true;
}

const ttl = (ms: number) => ({ 'x-message-ttl': ms });

/** An exchange `x` that routes to `q`, with more added or replaced. */
function simple(type: string, key: string, table = {}, more: Record<string, object[]> = {}) {
  const { exchanges = [], queues = [], bindings = [], ...rest } = more;
  return {
    exchanges: [exchange('x', type), ...exchanges],
    queues: [queue('q', table), ...queues],
    bindings: [bind('x', 'q', key), ...bindings],
    ...rest,
  };
}

const withDlx = (type: string, key: string) => ({
  exchanges: [exchange('dlx', type)],
  queues: [queue('dead')],
  bindings: [bind('dlx', 'dead', key)],
});
const byDeath = (table: object) => ({
  ...withDlx('headers', ''),
  bindings: [bind('dlx', 'dead', '', { 'x-match': 'all-with-x', ...table })],
});
const worker = (fields: object) => ({ consumers: [{ name: 'worker', queues: ['q'], ...fields }] });
const headersBinding = (table: object, key = '') => ({
  ...simple('headers', ''),
  bindings: [bind('x', 'q', key, table)],
});
const delayed = (table = {}) => exchange('later', 'x-delayed-message', { 'x-delayed-type': 'fanout', ...table });

function cases(
  rule: RuleName,
  subject: string,
  byName: Record<string, Omit<Case, 'name' | 'rule' | 'subject'> & { subject?: string }>,
): Case[] {
  return Object.entries(byName).map(([name, rest]) => ({ name, rule, subject, ...rest }));
}

export const MISTAKES: readonly Case[] = [
  ...cases('broker-refuses', 'ha', {
    'a mirroring key': {
      design: { queues: [queue('q')], policies: [policy('ha', '', { 'ha-mode': 'all', 'queue-version': 2 })] },
    },
    'a policy of nothing else': { design: { policies: [policy('ha', '', { 'ha-mode': 'all' })] } },
    'a misspelt queue': {
      subject: 'paymnets',
      design: { queues: [queue('payments')], bindings: [bind('amq.topic', 'paymnets', 'order.*')] },
      harm: 'unroutable',
    },
    'an undeclared exchange': {
      subject: 'nowhere',
      design: { queues: [queue('q')], bindings: [bind('nowhere', 'q')] },
    },
    'an argument of another queue type': { subject: 'q', design: { queues: [queue('q', { 'x-delivery-limit': 3 })] } },
    'a consumer without its queue': { subject: 'worker', design: worker({}) },
    'a producer on an internal exchange': {
      subject: 'p',
      design: { exchanges: [{ name: 'x', internal: true }], producers: [{ name: 'p', exchanges: ['x'], start: '1h' }] },
      harm: 'error 403',
      unfixable: true,
    },
  }),
  ...cases('redeclare-mismatch', 'q', {
    'listed twice': { design: { queues: [queue('q'), queue('q', ttl(5))] } },
    'another TTL': { design: { queues: [queue('q')], script: [{ at: '1s', declare_queue: queue('q', ttl(5)) }] } },
  }),
  ...cases('unknown-delivery-tag', 'worker', {
    'rejecting under auto ack': {
      design: simple('direct', 'k', {}, worker({ ack: 'auto', rules: [{ do: 'reject' }] })),
      harm: 'error 406',
    },
    'acking twice': { design: simple('direct', 'k', {}, worker({ rules: [{ do: 'ack_twice' }] })), harm: 'error 406' },
  }),
  ...cases('dead-letter-unroutable', 'q', {
    'an undeclared exchange': {
      design: simple('direct', 'k', deadLetterTo('dlx')),
      harm: 'lost dead-letter-exchange-missing in q',
    },
    'a binding for the deaths of another queue': {
      design: simple('direct', 'k', deadLetterTo('dlx'), byDeath({ 'x-first-death-queue': 'other' })),
      harm: 'lost dead-letter-unroutable in q',
    },
    'a binding for rejections only, behind a TTL': {
      design: simple(
        'direct',
        'k',
        { ...ttl(50), ...deadLetterTo('dlx') },
        byDeath({ 'x-last-death-reason': 'rejected' }),
      ),
      harm: 'lost dead-letter-unroutable in q',
    },
    'an unbound fanout': {
      design: simple('direct', 'k', deadLetterTo('dlx'), { exchanges: [exchange('dlx', 'fanout')] }),
      harm: 'lost dead-letter-unroutable in q',
    },
    'a pattern wider than the dead-letter binding, with busy clients': {
      design: simple('topic', 'order.#', deadLetterTo('dlx'), {
        ...withDlx('topic', 'order.*.#'),
        ...worker({ prefetch: 10 }),
        producers: [{ name: 'p', exchanges: ['x'], routing_key: 'order.paid', rate: 50 }],
      }),
      harm: 'lost dead-letter-unroutable in q',
    },
    'a dead-letter key that is not bound': {
      design: simple('direct', 'k', deadLetterTo('dlx', 'typo'), withDlx('direct', 'k')),
      harm: 'lost dead-letter-unroutable in q',
    },
    'the default exchange without a key': {
      design: simple('direct', 'k', deadLetterTo('')),
      harm: 'lost dead-letter-unroutable in q',
    },
    'a dead letter that queues up behind a copy of its own': {
      design: simple('direct', 'k', deadLetterTo('dlx'), {
        exchanges: [exchange('dlx', 'direct')],
        queues: [queue('first', deadLetterTo('', 'q')), queue('dead')],
        bindings: [bind('x', 'first', 'k'), bind('dlx', 'dead', 'k')],
      }),
      harm: 'lost dead-letter-unroutable in q',
    },
    'the second lap of a retry, which comes back under another key': {
      design: simple('direct', 'k', deadLetterTo('retry'), {
        exchanges: [exchange('retry', 'direct')],
        queues: [queue('wait', { ...ttl(1000), ...deadLetterTo('', 'q') })],
        bindings: [bind('retry', 'wait', 'k')],
      }),
      harm: 'lost dead-letter-unroutable in q',
    },
  }),
  ...cases('dead-letter-cycle', 'q', {
    'two TTL queues': {
      design: simple(
        'direct',
        'k',
        { ...ttl(1000), ...deadLetterTo('', 'wait') },
        {
          queues: [queue('wait', { ...ttl(500), ...deadLetterTo('', 'q') })],
        },
      ),
      harm: 'lost dead-letter-cycle in wait',
    },
  }),
  ...cases('dead-letter-returns', 'dead', {
    'a policy that catches the dead-letter queue': {
      design: simple(
        'direct',
        'k',
        {},
        { ...withDlx('fanout', ''), policies: [policy('dlx', 'q|dead', { 'dead-letter-exchange': 'dlx' })] },
      ),
      harm: 'dead letter from dead in dead',
    },
  }),
  ...cases('retry-fans-out', 'wait', {
    'a delay queue that returns to the shared exchange': {
      design: simple('topic', 'order.*', deadLetterTo('', 'wait'), {
        queues: [queue('audit'), queue('wait', { ...ttl(1000), ...deadLetterTo('x', 'order.retried') })],
        bindings: [bind('x', 'audit', '#')],
      }),
      harm: 'dead letter from wait in audit',
    },
    'a consumer that republishes to it': {
      subject: 'worker',
      design: simple(
        'fanout',
        '',
        {},
        {
          queues: [queue('audit')],
          bindings: [bind('x', 'audit')],
          ...worker({ rules: [{ when: { max_attempt: 1 }, do: 'republish', exchange: 'x' }] }),
        },
      ),
      harm: '2 in audit',
    },
  }),
  ...cases('loss-without-dlx', 'q', {
    'a TTL': { design: simple('direct', 'k', ttl(60_000), worker({})), harm: 'lost no-dead-letter-exchange in q' },
    'a length limit by policy': {
      design: simple('direct', 'k', {}, { policies: [policy('cap', 'q', { 'max-length': 3 })] }),
      harm: 'lost no-dead-letter-exchange in q',
    },
    'a byte limit': {
      design: simple('direct', 'k', { 'x-max-length-bytes': 10 }),
      harm: 'lost no-dead-letter-exchange in q',
    },
    'the default delivery limit': {
      design: simple('direct', 'k', { 'x-queue-type': 'quorum' }),
      harm: 'lost no-dead-letter-exchange in q',
    },
    "a producer's expiration": {
      design: { queues: [queue('q')], producers: [{ name: 'p', queues: ['q'], expiration: 50, start: '1h' }] },
      harm: 'lost no-dead-letter-exchange in q',
    },
  }),
  ...cases('queue-expires', 'q', {
    'an argument': { design: simple('direct', 'k', { 'x-expires': 60_000 }), harm: 'lost queue-deleted in q' },
    "a policy's only key": {
      design: simple('direct', 'k', {}, { policies: [policy('tidy', 'q', { expires: 60_000 })] }),
      harm: 'lost queue-deleted in q',
    },
  }),
  ...cases('ttl-head-of-line', 'q', {
    'two delays in one queue': {
      design: simple('direct', 'k', deadLetterTo('dlx'), {
        ...withDlx('fanout', ''),
        producers: [1000, 30_000].map((expiration) => ({
          name: `p${expiration}`,
          queues: ['q'],
          expiration,
          start: '1h',
        })),
      }),
      harm: '2 in q',
      never: 'dead letter from q in dead',
      unfixable: true,
    },
  }),
  ...cases('publish-unroutable', 'p', {
    'one choice of a template': {
      design: simple(
        'topic',
        'order.paid',
        {},
        { producers: [{ name: 'p', exchanges: ['x'], routing_key: 'order.{paid|failed}', start: '1h' }] },
      ),
      harm: 'unroutable',
    },
  }),
  ...cases('exchange-dead-end', 'lone', {
    'no bindings': { design: { exchanges: [exchange('lone', 'direct')] }, harm: 'unroutable' },
    'keys that exclude each other on the way': {
      design: simple(
        'topic',
        'b.*',
        {},
        {
          exchanges: [exchange('lone', 'topic')],
          bindings: [bindExchange('lone', 'x', 'a.*')],
        },
      ),
      harm: 'unroutable',
    },
  }),
  ...cases('alternate-exchange-misses', 'x', {
    undeclared: {
      design: { ...simple('direct', 'k'), exchanges: [exchange('x', 'direct', { 'alternate-exchange': 'rest' })] },
      harm: 'unroutable',
    },
    'direct, by policy': {
      design: simple(
        'direct',
        'k',
        {},
        { ...withDlx('direct', 'k'), policies: [policy('ae', '^x$', { 'alternate-exchange': 'dlx' }, 0, 'exchanges')] },
      ),
      harm: 'unroutable',
    },
  }),
  ...cases('requeue-loop', 'worker', {
    'requeueing one key': {
      design: simple('topic', 'job.*', {}, worker({ rules: [{ when: { routing_key: '*.bad' }, do: 'requeue' }] })),
      harm: 'attempt 3',
    },
    crashing: { design: simple('direct', 'k', {}, worker({ rules: [{ do: 'crash' }] })), harm: 'attempt 3' },
    "Spring's default": {
      design: simple('direct', 'k', {}, worker({ spring: {}, rules: [{ do: 'throw' }] })),
      harm: 'attempt 3',
    },
  }),
  ...cases('policy-shadowed', 'low', {
    'two halves': {
      design: {
        queues: [queue('q')],
        policies: [policy('low', '', { 'dead-letter-exchange': 'x' }), policy('high', 'q', { 'max-length': 5 }, 1)],
      },
      harm: 'lost no-dead-letter-exchange in q',
    },
    'a length limit that no script could reach': {
      design: {
        queues: [queue('q')],
        policies: [policy('low', '', { 'max-length': 5000 }), policy('high', 'q', { 'message-ttl': 5 }, 1)],
      },
    },
  }),
  ...cases('policy-tie', 'b', {
    'one priority': {
      design: {
        queues: [queue('q')],
        policies: [policy('a', '', { 'max-length': 1 }), policy('b', 'q', { 'max-length': 5 })],
      },
    },
    'one priority, and different keys': {
      design: {
        queues: [queue('q')],
        policies: [policy('a', '', { 'max-length': 1 }), policy('b', 'q', { 'message-ttl': 5 })],
      },
      harm: '1 in q',
    },
  }),
  ...cases('policy-unsupported-key', 'p', {
    'a delivery limit on a classic queue': {
      design: { queues: [queue('q')], policies: [policy('p', 'q', { 'delivery-limit': 1, 'max-length': 5 })] },
      harm: '6 in q',
    },
  }),
  ...cases('policy-matches-nothing', 'p', {
    'by pattern': { design: { queues: [queue('q')], policies: [policy('p', '^orders', { 'max-length': 5 })] } },
    'by apply-to': {
      design: { queues: [queue('q')], policies: [policy('p', '^q', { 'max-length': 5 }, 0, 'quorum_queues')] },
    },
  }),
  ...cases('argument-ignored', 'q', {
    mirroring: { design: { queues: [queue('q', { 'ha-mode': 'all' })] } },
    'a policy key': { design: { queues: [queue('q', { 'message-ttl': 5 })] }, harm: '1 in q' },
    'an x- too many': {
      subject: 'x',
      design: { exchanges: [exchange('x', 'direct', { 'x-alternate-exchange': 'y' })] },
      harm: 'unroutable',
    },
  }),
  ...cases('headers-criteria-ignored', 'x', {
    'all on x- names': { design: headersBinding({ 'x-type': 'a' }), harm: '1 in q' },
    'any on x- names': { design: headersBinding({ 'x-match': 'any', 'x-type': 'a' }), harm: 'unroutable' },
    'a key in place of criteria': { design: headersBinding({}, 'type=a'), harm: '1 in q', unfixable: true },
  }),
  ...cases('wildcard-taken-literally', 'x', {
    'on a direct exchange': { design: simple('direct', 'order.*'), harm: 'unroutable' },
    'in a publish': {
      subject: 'p',
      design: simple(
        'topic',
        'order.paid',
        {},
        { producers: [{ name: 'p', exchanges: ['x'], routing_key: 'order.*', start: '1h' }] },
      ),
      harm: 'unroutable',
      unfixable: true,
    },
  }),
  ...cases('fanout-key-ignored', 'x', {
    'two keys': { design: simple('fanout', 'a', {}, { bindings: [bind('x', 'q', 'b')] }), harm: '1 in q' },
  }),
  ...cases('delayed-counts-as-unroutable', 'later', {
    'with an alternate exchange': {
      design: simple(
        'fanout',
        '',
        {},
        { exchanges: [delayed({ 'alternate-exchange': 'x' })], bindings: [bind('later', 'q')] },
      ),
      harm: '1 in q',
    },
    'with mandatory': {
      harm: 'returned',
      subject: 'p',
      design: {
        exchanges: [delayed()],
        queues: [queue('q')],
        bindings: [bind('later', 'q')],
        producers: [{ name: 'p', exchanges: ['later'], mandatory: true }],
      },
    },
  }),
  ...cases('queue-unreachable', 'orphan', {
    unbound: {
      design: { queues: [queue('q'), queue('orphan')], producers: [{ name: 'p', queues: ['q'] }] },
      unfixable: true,
    },
    'behind an internal exchange that nothing feeds': {
      design: {
        exchanges: [{ name: 'x', internal: true }],
        queues: [queue('orphan')],
        bindings: [bind('x', 'orphan')],
      },
      unfixable: true,
    },
  }),
  ...cases('binding-redundant', 'x', {
    'covered only by two others together': {
      design: simple('topic', 'a.#.b', {}, { bindings: [bind('x', 'q', '*.b'), bind('x', 'q', 'a.*.*.#')] }),
    },
    'written twice': { design: simple('direct', 'k', {}, { bindings: [bind('x', 'q', 'k')] }) },
    'equal to another, of which one must stay': {
      design: simple('topic', '*.#', {}, { bindings: [bind('x', 'q', '#.*')] }),
    },
    'by headers': {
      design: {
        ...simple('headers', ''),
        bindings: [bind('x', 'q', '', { a: 1, b: 2 }), bind('x', 'q', '', { a: 1 })],
      },
    },
    'by a path through another exchange': {
      design: simple(
        'topic',
        'a.b',
        {},
        { exchanges: [exchange('y', 'fanout')], bindings: [bindExchange('x', 'y', 'a.*'), bind('y', 'q')] },
      ),
    },
  }),
  ...cases('direct-could-be-topic', 'x', {
    'five regions': {
      design: simple(
        'direct',
        'sale.eu',
        {},
        { bindings: ['us', 'uk', 'jp', 'br'].map((to) => bind('x', 'q', `sale.${to}`)) },
      ),
      unfixable: true,
    },
  }),
  ...cases('competing-services', 'q', {
    'two behind a fanout': {
      design: simple('fanout', '', {}, { consumers: ['email', 'billing'].map((name) => ({ name, queues: ['q'] })) }),
      harm: 'delivery 1',
      never: 'delivery 2',
    },
  }),
  ...cases('not-simulated', 'federate', {
    federation: {
      design: { queues: [queue('q')], policies: [policy('federate', '', { 'federation-upstream-set': 'all' })] },
      unfixable: true,
    },
  }),
];
