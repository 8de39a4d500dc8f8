import { describe, expect, test } from 'vitest';
import { binding, Client, Lab, QUORUM, table } from '../Lab';

describe('confirms and channel errors', () => {
  test('an unroutable publish is acked, after its return if it was mandatory', () => {
    const lab = new Lab();
    const client = lab.client();
    client.publish('m1');
    client.publish('m2', { mandatory: true });
    const heard = lab.events.filter(({ type }) => type === 'returned' || type === 'confirmed');
    expect(heard.map(({ type }) => type)).toEqual(['confirmed', 'returned', 'confirmed']);
    expect(client.confirms).toEqual(['m1 ack', 'm2 ack']);
  });

  test('a publish to a missing exchange gets no confirm, and closes only its channel', () => {
    const lab = new Lab();
    const client = lab.client();
    const sibling = new Client(lab, client.connection);
    client.declare();
    client.publish('m1');
    client.consume();
    client.publish('m2', { exchange: 'x' });
    expect(client.confirms).toEqual(['m1 ack']);
    expect(client.state).toBe("404 NOT_FOUND - no exchange 'x' in vhost '/'");
    expect(sibling.state).toBe('open');
    expect(lab.ready()).toEqual(['m1 again']);
  });

  test('one full queue makes it a nack, with no return, no dead letter and no rollback', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare({}, { name: 'roomy' });
    client.declare({ 'x-max-length': 0, 'x-overflow': 'reject-publish', 'x-dead-letter-exchange': 'amq.fanout' });
    client.publish('m1', { mandatory: true, headers: table({ CC: ['roomy'] }) });
    expect(client.confirms).toEqual(['m1 nack']);
    expect([...lab.seen('returned'), ...lab.seen('died')]).toEqual([]);
    expect(lab.ready('roomy')).toEqual(['m1']);
  });

  test('a dropped connection requeues, and its tags mean nothing after reconnecting', () => {
    const lab = new Lab();
    const before = lab.client();
    before.declare();
    before.publish('m1');
    before.consume();
    lab.broker.closeConnection(before.connection, 'dropped');
    const after = lab.client();
    after.ack(1);
    expect(lab.ready()).toEqual(['m1 again']);
    expect(after.state).toBe('406 PRECONDITION_FAILED - unknown delivery tag 1');
  });
});

describe('memory alarm', () => {
  test('blocks only connections that publish, on any node, until it clears', () => {
    const lab = new Lab(3);
    const [producer, consumer] = [lab.client('n1'), lab.client('n1')];
    producer.declare();
    producer.publish('m1');
    lab.broker.setMemoryAlarm('n2', true);
    producer.publish('m2');
    consumer.consume();
    expect(lab.seen('connection-blocked')).toMatchObject([{ connection: producer.connection }]);
    expect([producer.confirms, consumer.received]).toEqual([['m1 ack'], ['m1']]);
    lab.broker.setMemoryAlarm('n2', false);
    expect([producer.confirms, consumer.received]).toEqual([
      ['m1 ack', 'm2 ack'],
      ['m1', 'm2'],
    ]);
    expect(lab.events.filter(({ type }) => /unblocked|confirmed/.test(type)).at(-2)?.type).toBe('connection-unblocked');
  });

  test('also holds up the acks of a consumer that shares the connection', () => {
    const lab = new Lab();
    const producer = lab.client();
    const consumer = new Client(lab, producer.connection);
    producer.declare();
    producer.publish('m1');
    consumer.consume();
    lab.broker.setMemoryAlarm('n1', true);
    producer.publish('m2', { routingKey: 'nowhere' });
    consumer.ack(1);
    expect(lab.broker.queue('q')?.unacked).toBe(1);
    lab.broker.setMemoryAlarm('n1', false);
    expect(lab.broker.queue('q')?.unacked).toBe(0);
  });
});

describe('dead-letter strategies', () => {
  function expireWithNowhereToGo(strategy: string): { lab: Lab; client: Client } {
    const lab = new Lab();
    const client = lab.client();
    const deadLetters = { 'x-dead-letter-exchange': 'amq.fanout', 'x-dead-letter-strategy': strategy };
    client.declare({ ...QUORUM, ...deadLetters, 'x-overflow': 'reject-publish', 'x-message-ttl': 10 });
    client.publish('m1');
    lab.wait(10);
    client.declare({}, { name: 'dead' });
    lab.broker.bind(client.channel, binding('amq.fanout', 'dead'));
    return { lab, client };
  }

  test('at most once loses a dead letter that has nowhere to go', () => {
    const { lab } = expireWithNowhereToGo('at-most-once');
    lab.wait(600_000);
    expect([lab.losses(), lab.ready('dead')]).toEqual([['m1 dead-letter-unroutable'], []]);
  });

  test('at least once holds it, and tries again after three minutes', () => {
    const { lab } = expireWithNowhereToGo('at-least-once');
    lab.wait(179_999);
    expect([lab.broker.queue('q')?.held, lab.ready('dead')]).toEqual([1, []]);
    lab.wait(1);
    expect([lab.broker.queue('q')?.held, lab.ready('dead'), lab.losses()]).toEqual([0, ['m1'], []]);
  });
});

describe('consumer timeout', () => {
  const timedOut = (ms: number): string =>
    `406 PRECONDITION_FAILED - delivery acknowledgement on channel 1 timed out. Timeout value used: ${ms} ms. ` +
    'This timeout value can be configured, see consumers doc guide to learn more';

  test.each([
    ['classic', 'consume', 'm1 again'],
    ['classic', 'get', 'm1 again'],
    ['quorum', 'consume', 'm1 again 1'],
  ])('%s, %s: noticed a minute after the channel opened', (type, method, requeued) => {
    const lab = new Lab();
    lab.wait(7000);
    const client = lab.client();
    client.declare({ 'x-queue-type': type, 'x-consumer-timeout': 2000 });
    lab.wait(20_000);
    client.publish('m1');
    if (method === 'get') lab.broker.get(client.channel, 'q');
    else client.consume();
    lab.wait(39_999);
    expect(client.state).toBe('open');
    lab.wait(1);
    expect([client.state, lab.ready()]).toEqual([timedOut(2000), [requeued]]);
  });

  test.each([
    [null, 1_800_000],
    [120_000, 120_000],
  ])('with a policy of %s it is %i ms, whatever the consumer asks for', (policyMs, timeoutMs) => {
    const lab = new Lab();
    const client = lab.client();
    client.declare();
    const definition = table({ 'consumer-timeout': policyMs });
    if (policyMs)
      lab.broker.setPolicy({ name: 'p', pattern: 'q', applyTo: 'all', priority: 0, definition, operator: false });
    client.publish('m1');
    client.consume(0, { 'x-consumer-timeout': 1 });
    lab.wait(timeoutMs);
    expect(client.state).toBe('open');
    lab.wait(60_000);
    expect(client.state).toBe(timedOut(timeoutMs));
  });
});
