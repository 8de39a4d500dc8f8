import { expect, test } from 'vitest';
import type { Policy } from '../../src/broker/policies/types';
import { policyError } from '../../src/broker/policies/validatePolicy';
import { binding, Lab, QUORUM, table, type Table } from './Lab';

function policy(name: string, priority: number, fields: Table, rest: Partial<Policy> = {}): Policy {
  return { name, pattern: '^q$', applyTo: 'all', priority, definition: table(fields), operator: false, ...rest };
}

test('a setting names its source and the values that lost', () => {
  const lab = new Lab();
  lab.client().declare({ 'x-max-length': 10 });
  lab.broker.setPolicy(policy('own', 0, { 'max-length': 7 }));
  lab.broker.setPolicy(policy('cap', 0, { 'max-length': 5 }, { operator: true }));
  expect(lab.broker.queue('q')?.settings.maxLength).toEqual({
    key: 'max-length',
    value: 5,
    source: 'operator-policy',
    policy: 'cap',
    overridden: [
      { value: 10, source: 'argument', policy: null },
      { value: 7, source: 'policy', policy: 'own' },
    ],
  });
});

test('a value that a quorum queue accepts but cannot use shows as overridden by the default', () => {
  const lab = new Lab();
  lab.client().declare({ ...QUORUM, 'x-overflow': 'reject-publish-dlx', 'x-dead-letter-strategy': 'at-least-once' });
  expect(lab.broker.queue('q')?.settings).toMatchObject({
    overflow: { value: 'drop-head', source: 'default', overridden: [{ value: 'reject-publish-dlx' }] },
    deadLetterStrategy: { value: 'at-most-once', source: 'default', overridden: [{ value: 'at-least-once' }] },
    deliveryLimit: { value: 20, source: 'default' },
  });
});

test('each policy that matches the name says why it lost', () => {
  const lab = new Lab();
  lab.client().declare();
  const limit = { 'max-length': 1 };
  const policies = [
    policy('low', 0, limit),
    policy('b', 1, limit),
    policy('a', 1, limit),
    policy('quorum', 2, { 'delivery-limit': 1 }),
    policy('exchanges', 3, limit, { applyTo: 'exchanges' }),
    policy('elsewhere', 4, limit, { pattern: 'other' }),
  ];
  for (const each of policies) lab.broker.setPolicy(each);
  expect(lab.broker.policyOutcomes('queue', 'q').map((each) => `${each.policy.name} ${each.outcome}`)).toEqual([
    'exchanges apply-to',
    'quorum unsupported-key',
    'a won',
    'b tie',
    'low lower-priority',
  ]);
});

test('a route tells the bindings and the alternate exchanges that it took', () => {
  const lab = new Lab();
  const client = lab.client();
  client.declare();
  lab.broker.declareExchange(client.channel, {
    name: 'x',
    type: 'direct',
    arguments: table({ 'alternate-exchange': 'amq.topic' }),
  });
  for (const key of ['a.*', '#', 'b']) lab.broker.bind(client.channel, binding('amq.topic', 'q', key));
  const { queues, steps } = lab.broker.route('x', ['a.b']);
  expect(queues).toEqual(['q']);
  expect(
    steps.map((step) => [step.exchange, step.alternate, step.bindings.map(({ routingKey }) => routingKey).sort()]),
  ).toEqual([
    ['x', 'amq.topic', []],
    ['amq.topic', null, ['#', 'a.*']],
  ]);
});

test("an expiry blames the queue's TTL or the message's own, whichever was shorter", () => {
  const lab = new Lab();
  const client = lab.client();
  client.declare({ 'x-message-ttl': 100 });
  client.publish('m1', { expiration: '50' });
  client.publish('m2', { expiration: '500' });
  lab.wait(100);
  expect(lab.seen('died').map(({ setting }) => setting?.source ?? 'own')).toEqual(['own', 'argument']);
});

test.each<[Table, string]>([
  [{}, 'no-dead-letter-exchange'],
  [{ 'x-dead-letter-exchange': 'nope' }, 'dead-letter-exchange-missing'],
  [{ 'x-dead-letter-exchange': 'amq.direct' }, 'dead-letter-unroutable'],
  [{ 'x-dead-letter-exchange': '' }, 'dead-letter-cycle'],
  [{ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'full' }, 'dead-letter-refused'],
])('a message that expires in a queue with %o is lost as %s', (fields, reason) => {
  const lab = new Lab();
  const client = lab.client();
  client.declare({ 'x-max-length': 0, 'x-overflow': 'reject-publish' }, { name: 'full' });
  client.declare(fields);
  client.publish('m1', { expiration: '0' });
  expect(lab.losses()).toEqual([`m1 ${reason}`]);
});

test('dead letters that multiply without end are stopped, and every copy is accounted for', () => {
  const lab = new Lab();
  const client = lab.client();
  for (let index = 0; index < 12; index++) {
    client.declare({ 'x-max-length': 0, 'x-dead-letter-exchange': 'amq.fanout' }, { name: `q${index}` });
    lab.broker.bind(client.channel, binding('amq.fanout', `q${index}`));
  }
  const counts = new Map<string, number>();
  lab.broker.sink = ({ type }) => void counts.set(type, (counts.get(type) ?? 0) + 1);
  client.publish('m1', { exchange: 'amq.fanout' });
  expect(counts.get('halted')).toBe(1);
  expect(counts.get('enqueued')).toBe(counts.get('dead-lettered')! + counts.get('lost')!);
});

test.each<[Table, string | undefined]>([
  [{ 'ha-mode': 'all' }, 'Validation failed\n\n[{<<"ha-mode">>,<<"all">>}] are not recognised policy settings'],
  [{ 'max-length': -1 }, 'Validation failed\n\n-1 is not a valid maximum length'],
  [{ 'queue-master-locator': 'zz' }, 'Validation failed\n\n<<"zz">> is not a valid master locator'],
  [{ 'queue-master-locator': 'min-masters' }, undefined],
])("a policy of %o gets RabbitMQ's answer", (fields, text) => {
  expect(policyError(policy('p', 0, fields), false)?.text).toBe(text);
});

test('an unknown queue type closes the connection if the queue has no name', () => {
  const client = new Lab().client();
  client.declare({ 'x-queue-type': 'zz' }, { name: '' });
  expect([client.state, client.connected]).toEqual(['541 INTERNAL_ERROR', false]);
});
