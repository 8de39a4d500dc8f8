import { describe, expect, test } from 'vitest';
import { Broker } from '../../src/broker/Broker';
import { binding, Lab, table, type Table } from './Lab';

describe('streams', () => {
  function streamOfThree(): Lab {
    const lab = new Lab();
    const client = lab.client();
    client.declare({ 'x-queue-type': 'stream' });
    for (const body of ['m1', 'm2', 'm3']) {
      client.publish(body, { expiration: '1', persistent: false });
      lab.wait(10_000);
    }
    return lab;
  }

  test.each<[Table, string[]]>([
    [{}, ['m4']],
    [{ 'x-stream-offset': 'first' }, ['m1', 'm2', 'm3', 'm4']],
    [{ 'x-stream-offset': 'last' }, ['m3', 'm4']],
    [{ 'x-stream-offset': 1 }, ['m2', 'm3', 'm4']],
    [{ 'x-stream-offset': '15s' }, ['m3', 'm4']],
  ])('a consumer with %o reads %s', (fields, bodies) => {
    const lab = streamOfThree();
    const client = lab.client();
    client.consume(10, fields);
    client.publish('m4');
    expect(client.received).toEqual(bodies);
  });

  test('keep everything through acks, nacks, expirations and a crash', () => {
    const lab = streamOfThree();
    const client = lab.client();
    client.consume(1, { 'x-stream-offset': 'first' });
    client.ack(1);
    lab.broker.nack(client.channel, 2, true);
    expect(client.received).toEqual(['m1', 'm2', 'm3']);
    lab.restart('crash');
    expect([lab.ready(), lab.losses()]).toEqual([['m1', 'm2', 'm3'], []]);
  });

  test('refuse a consumer without prefetch, a get and a purge', () => {
    const lab = streamOfThree();
    const replies = [
      lab.client().consume(0),
      lab.broker.get(lab.client().channel, 'q'),
      lab.broker.purge(lab.client().channel, 'q'),
    ];
    expect(replies).toMatchObject([{ error: { code: 406 } }, { error: { code: 540 } }, { error: { code: 540 } }]);
  });
});

describe('x-delayed-message', () => {
  const delayed = { name: 'x', type: 'x-delayed-message', arguments: table({ 'x-delayed-type': 'topic' }) };

  test('routes by its x-delayed-type, with the bindings there are when the delay is over', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare();
    lab.broker.declareExchange(client.channel, delayed);
    client.publish('late', { exchange: 'x', routingKey: 'a.b', headers: table({ 'x-delay': 5000 }) });
    lab.broker.bind(client.channel, binding('x', 'q', 'a.*'));
    client.publish('prompt', { exchange: 'x', routingKey: 'a.b' });
    lab.wait(4999);
    expect([lab.ready(), lab.seen('unroutable')]).toEqual([['prompt'], []]);
    lab.wait(1);
    expect(lab.ready()).toEqual(['prompt', 'late']);
  });

  test('keeps a message that comes due while its node is down', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare();
    lab.broker.declareExchange(client.channel, delayed);
    lab.broker.bind(client.channel, binding('x', 'q', '#'));
    client.publish('m1', { exchange: 'x', headers: table({ 'x-delay': 1000 }) });
    lab.restart('stop', 5000);
    expect(lab.ready()).toEqual(['m1']);
  });

  test('needs an x-delayed-type', () => {
    const lab = new Lab();
    expect(lab.broker.declareExchange(lab.client().channel, { ...delayed, arguments: table() }).status).toBe('refused');
  });
});

describe('x-consistent-hash', () => {
  const keys = Array.from({ length: 4000 }, (_, index) => `user-${index}`);

  function spread(weights: readonly number[]): string[] {
    const lab = new Lab();
    const client = lab.client();
    lab.broker.declareExchange(client.channel, { name: 'x', type: 'x-consistent-hash' });
    weights.forEach((weight, index) => {
      client.declare({}, { name: `q${index}` });
      lab.broker.bind(client.channel, binding('x', `q${index}`, String(weight)));
    });
    return keys.map((key) => lab.broker.route('x', [key]).queues.join());
  }

  test('gives each key one queue, in proportion to the weights', () => {
    const queues = spread([1, 3]);
    expect(new Set(queues)).toEqual(new Set(['q0', 'q1']));
    expect(queues.filter((queue) => queue === 'q1').length / keys.length).toBeCloseTo(0.75, 1);
  });

  test('moves only the keys that go to a new queue', () => {
    const before = spread([1, 1]);
    expect(new Set(spread([1, 1, 1]).filter((queue, index) => queue !== before[index]))).toEqual(new Set(['q2']));
  });

  test('refuses a binding key that is not a weight', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare();
    lab.broker.declareExchange(client.channel, { name: 'x', type: 'x-consistent-hash' });
    lab.broker.bind(client.channel, binding('x', 'q', 'a.b'));
    expect(client.state).toBe('406 PRECONDITION_FAILED - The binding key must be an integer: <<"a.b">>');
  });
});

test.each([
  [true, 'ok'],
  [false, 'refused'],
])("with plugins %s, other plugins' exchange types and policy keys are %s", (plugins, status) => {
  const broker = new Broker(() => {}, { plugins });
  const channel = broker.openChannel(broker.openConnection('client')!)!;
  const definition = table({ 'federation-upstream-set': 'all' });
  const policy = { name: 'p', pattern: '', applyTo: 'all', priority: 0, definition, operator: false };
  expect(broker.setPolicy(policy).status).toBe(status);
  expect(broker.declareExchange(channel, { name: 'x', type: 'x-random' }).status).toBe(status);
  expect(broker.route('x', ['k']).steps).toMatchObject(plugins ? [{ stopped: 'not-simulated' }] : []);
});
