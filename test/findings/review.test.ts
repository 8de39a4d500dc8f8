import { describe, expect, test } from 'vitest';
import { findMistakes } from '../../src/analysis/findings/findMistakes';
import { groupFindings } from '../../src/analysis/findings/groupFindings';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { bind, bindExchange, deadLetterTo, exchange, policy, queue, scenarioOf, topicDesign } from './designs';

const findingsIn = (design: object) => findMistakes(scenarioOf(design));
const quorum = { 'x-queue-type': 'quorum' };
const delay = { 'x-message-ttl': 5000 };

const SOUND = {
  'a blank document': {},
  'a work queue': {
    queues: [queue('work')],
    producers: [{ name: 'p', queues: ['work'] }],
    consumers: [{ name: 'c', queues: ['work'], instances: 3 }],
  },
  'overlapping patterns': topicDesign([
    ['order.*', 'q'],
    ['*.failed', 'q'],
    ['#', 'audit'],
  ]),
  'quorum queues with a quorum dead-letter queue': {
    exchanges: [exchange('x', 'topic'), exchange('dlx', 'fanout')],
    queues: [queue('q', quorum), queue('dead', { ...quorum, ...delay })],
    bindings: [bind('x', 'q', 'order.#'), bind('dlx', 'dead')],
    policies: [policy('dlx', '^q$', { 'dead-letter-exchange': 'dlx' })],
  },
  'a direct dead-letter exchange bound for every key that arrives': {
    exchanges: [exchange('x', 'direct'), exchange('dlx', 'direct')],
    queues: [queue('q', deadLetterTo('dlx')), queue('dead')],
    bindings: ['a', 'b'].flatMap((key) => [bind('x', 'q', key), bind('dlx', 'dead', key)]),
  },
  'a retry loop through a fanout, which sees only the keys of its work queue': {
    exchanges: [exchange('x', 'topic'), exchange('retry', 'fanout')],
    queues: [queue('q', { ...quorum, ...deadLetterTo('retry') }), queue('wait', { ...delay, ...deadLetterTo('x') })],
    bindings: [bind('x', 'q', 'job.*'), bind('retry', 'wait')],
  },
  'a fanout that gets only some keys from another exchange': {
    exchanges: [exchange('x', 'topic'), exchange('copies', 'fanout'), exchange('dlx', 'topic')],
    queues: [queue('q', deadLetterTo('dlx')), queue('dead')],
    bindings: [bindExchange('x', 'copies', 'order.*'), bind('copies', 'q'), bind('dlx', 'dead', 'order.#')],
  },
  'a delay queue whose dead letters are routed by how they died': {
    exchanges: [exchange('dlx', 'headers')],
    queues: [queue('wait', { ...delay, ...deadLetterTo('dlx') }), queue('due')],
    bindings: [bind('dlx', 'due', '', { 'x-match': 'all-with-x', 'x-first-death-reason': 'expired' })],
  },
  'an exchange whose only way out is its alternate': {
    exchanges: [exchange('x', 'direct', { 'alternate-exchange': 'rest' }), exchange('rest', 'fanout')],
    queues: [queue('q')],
    bindings: [bind('rest', 'q')],
  },
  'a limit that tells the publisher': {
    queues: [queue('q', { 'x-max-length': 5, 'x-overflow': 'reject-publish', description: 'mine' })],
  },
  'a consumer that gives up in the end': {
    queues: [queue('q', deadLetterTo('', 'parked')), queue('parked')],
    consumers: [{ name: 'c', queues: ['q'], rules: [{ when: { min_attempt: 3 }, do: 'reject' }, { do: 'requeue' }] }],
  },
  'a topology that the script builds': {
    exchanges: [exchange('x', 'direct')],
    producers: [{ name: 'p', exchanges: ['x'], start: '2s' }],
    consumers: [{ name: 'c', queues: ['q'], start: '2s' }],
    script: [{ at: '1s', bind: bind('x', 'q') }, { declare_queue: queue('q') }],
  },
};

describe('a sound design gets no warnings', () => {
  test.each(Object.entries(SOUND))('%s', (_, design) => {
    expect(findingsIn(design).filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
});

test('a loss is only a hint on a queue that gets dead letters and no ordinary work', () => {
  const design = {
    exchanges: [exchange('x', 'direct'), exchange('jobs', 'fanout')],
    queues: [
      queue('q', deadLetterTo('x', 'dead')),
      queue('wait', { ...delay, ...deadLetterTo('', 'work') }),
      ...['dead', 'neighbour', 'work'].map((name) => queue(name, quorum)),
    ],
    bindings: [...['q', 'dead', 'neighbour'].map((name) => bind('x', name, name)), bind('jobs', 'work')],
  };
  const losses = findingsIn(design).filter(({ rule }) => rule === 'loss-without-dlx');
  expect(Object.fromEntries(losses.map(({ subject, severity }) => [subject, severity]))).toEqual({
    dead: 'hint',
    neighbour: 'warning',
    work: 'warning',
  });
});

const LOSSY = { queues: ['a', 'b', 'c'].map((name) => queue(name, delay)), bindings: [bind('amq.topic', 'nowhere')] };

test('repeats are grouped, worst first', () => {
  expect(
    groupFindings(findingsIn(LOSSY)).map(({ rule, severity, findings }) => [rule, severity, findings.length]),
  ).toEqual([
    ['broker-refuses', 'error', 1],
    ['loss-without-dlx', 'warning', 3],
    ['queue-unreachable', 'hint', 3],
  ]);
});

test('a rule is silenced for one subject, or for all', () => {
  const silence = [{ rule: 'loss-without-dlx', subject: 'b' }, { rule: 'queue-unreachable' }];
  const heard = findingsIn({ ...LOSSY, silence }).filter(({ silenced }) => !silenced);
  expect(heard.map(({ subject }) => subject)).toEqual(['nowhere', 'a', 'c']);
});

test('a finding points at the setting responsible', () => {
  const design = {
    queues: [queue('q')],
    policies: [policy('other', '^z', { expires: 1 }), policy('cap', 'q', { 'max-length': 1 })],
  };
  expect(findingsIn(design).find(({ rule }) => rule === 'loss-without-dlx')).toMatchObject({
    node: 'queue:q',
    path: ['policies', 1, 'definition', 'max-length'],
  });
});

test('a search that is cut short says so, and accuses nothing', () => {
  const tags = Array.from({ length: 30 }, (_, n) => [`#.tag${n}.#`, 'q'] as const);
  expect(findingsIn(topicDesign([...tags, ['tag1.#', 'q']])).map(({ rule }) => rule)).toEqual(['too-large-to-check']);
});

test('a service that gets its own queue keeps the settings and all the bindings of the shared one', () => {
  const design = {
    exchanges: [exchange('all', 'fanout'), exchange('orders', 'topic')],
    queues: [queue('q', quorum)],
    bindings: [bind('all', 'q'), bind('orders', 'q', 'order.#')],
    consumers: ['email', 'billing'].map((name) => ({ name, queues: ['q'] })),
  };
  const { fix } = findingsIn(design).find(({ rule }) => rule === 'competing-services')!;
  const { queues, bindings } = JSON.parse(applyPatches(JSON.stringify(design), fix!.patches));
  expect(queues.slice(1)).toEqual([{ name: 'billing.inbox', arguments: quorum }]);
  expect(bindings.slice(2)).toEqual([
    { source: 'all', destination: 'billing.inbox' },
    { source: 'orders', destination: 'billing.inbox', routing_key: 'order.#' },
  ]);
});
