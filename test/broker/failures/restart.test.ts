import { describe, expect, test } from 'vitest';
import { binding, Lab, QUORUM, table } from '../Lab';

describe.each(['stop', 'crash'] as const)('a single node restarts after a %s', (how) => {
  const crashed = how === 'crash';

  test('clients are cut off, and cannot connect until it is back', () => {
    const lab = new Lab();
    const client = lab.client();
    lab.takeDown(how, 'n1');
    const shutdown = "320 CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";
    expect(client.state).toBe(crashed ? 'node-crashed' : shutdown);
    expect(lab.broker.openConnection('late')).toBeNull();
    lab.broker.startNode('n1');
    expect(lab.client().state).toBe('open');
  });

  test.each([
    [true, 'classic', true, ['persistent']],
    [true, 'classic', false, null],
    [true, 'quorum', true, ['persistent', 'transient']],
    [false, 'classic', true, ['persistent']],
    [false, 'classic', false, null],
    [false, 'quorum', true, ['persistent', 'transient']],
  ])('exchange durable: %s, %s queue durable: %s', (exchangeDurable, type, durable, kept) => {
    const lab = new Lab();
    const { broker } = lab;
    const client = lab.client();
    broker.declareExchange(client.channel, { name: 'x', type: 'fanout', durable: exchangeDurable });
    client.declare({ 'x-queue-type': type }, { durable });
    broker.bind(client.channel, binding('x', 'q'));
    client.publish('persistent', { exchange: 'x' });
    client.publish('transient', { exchange: 'x', persistent: false });
    expect(broker.survival('n1', how)).toMatchObject([
      { queueKept: durable, kept: kept?.length ?? 0, available: false },
    ]);
    expect(lab.losses()).toEqual([]);
    lab.restart(how);
    expect(broker.exchange('x')?.bindings.size).toBe(kept ? 1 : 0);
    expect(broker.queue('q') ? broker.browse('q', 9).map(({ message }) => message.body) : null).toEqual(kept);
  });

  test('a lost queue is not found, and declaring it again does not bring back its bindings', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare({}, { durable: false });
    lab.broker.bind(client.channel, binding('amq.fanout', 'q'));
    lab.restart(how);
    expect(lab.client().consume()).toMatchObject({ error: { text: "NOT_FOUND - no queue 'q' in vhost '/'" } });
    lab.client().declare({}, { durable: false });
    expect(lab.broker.route('amq.fanout', ['']).queues).toEqual([]);
  });

  test('a transient exchange stays, still transient, with its bindings to other exchanges', () => {
    const lab = new Lab();
    const { broker } = lab;
    const { channel } = lab.client();
    broker.declareExchange(channel, { name: 'x', type: 'fanout' });
    broker.bind(channel, { ...binding('x', 'amq.fanout'), destinationType: 'exchange' });
    lab.restart(how);
    expect(broker.route('x', ['']).steps.map(({ exchange }) => exchange)).toEqual(['x', 'amq.fanout']);
    const reply = broker.declareExchange(lab.client().channel, { name: 'x', type: 'fanout', durable: true });
    expect(reply).toMatchObject({ error: { text: expect.stringContaining("received 'true' but current is 'false'") } });
  });

  test.each([
    ['classic', {}, ['m1 again', 'm2 again', crashed ? 'm3 again' : 'm3']],
    ['lazy classic', { 'x-queue-mode': 'lazy' }, ['m1 again', 'm2 again', crashed ? 'm3 again' : 'm3']],
    ['quorum', QUORUM, ['m1 again 1', 'm2 again 1', 'm3']],
  ])('unacked messages of a %s queue come back in order', (_type, fields, expected) => {
    const lab = new Lab();
    const client = lab.client();
    client.declare(fields);
    for (const body of ['m1', 'm2', 'm3']) client.publish(body);
    client.consume(2);
    lab.restart(how);
    expect(lab.ready()).toEqual(expected);
  });

  test('a write that nobody confirmed is lost only if it is recent and the node crashed', () => {
    const lab = new Lab();
    const client = lab.client('n1', false);
    client.declare();
    client.publish('old');
    lab.wait(1000);
    client.publish('recent');
    lab.wait(30);
    lab.restart(how);
    expect([lab.ready(), lab.losses()]).toEqual(
      crashed ? [['old again'], ['recent unflushed']] : [['old', 'recent'], []],
    );
  });

  test('an ack is forgotten only if it is recent and the node crashed', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare();
    for (const body of ['m1', 'm2', 'm3']) client.publish(body);
    client.consume();
    client.ack(1);
    lab.wait(1000);
    client.ack(2);
    lab.wait(30);
    expect(lab.broker.survival('n1', how)).toMatchObject([{ kept: 1, revived: Number(crashed) }]);
    lab.restart(how);
    expect(lab.ready()).toEqual(crashed ? ['m2 again', 'm3 again'] : ['m3 again']);
  });

  test.each(['classic', 'quorum'])('downtime counts towards a TTL in a %s queue, which acts at boot', (type) => {
    const lab = new Lab();
    const client = lab.client();
    const deadLetters = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' };
    client.declare({ 'x-queue-type': type, 'x-message-ttl': 1000, ...deadLetters });
    client.declare({}, { name: 'dead' });
    client.publish('m1');
    lab.takeDown(how, 'n1');
    lab.wait(5000);
    expect(lab.seen('died')).toEqual([]);
    lab.broker.startNode('n1');
    expect(lab.broker.browse('dead', 9)).toMatchObject([{ message: { deaths: [{ reason: 'expired' }] } }]);
  });

  test('the idle timer of x-expires starts again at boot', () => {
    const lab = new Lab();
    lab.client().declare({ 'x-expires': 3000 });
    lab.restart(how, 10_000);
    lab.wait(2999);
    expect(lab.broker.queue('q')).toBeDefined();
    lab.wait(1);
    expect(lab.broker.queue('q')).toBeUndefined();
  });

  test('policies are still enforced', () => {
    const lab = new Lab();
    lab.client().declare();
    const definition = table({ 'max-length': 1 });
    lab.broker.setPolicy({ name: 'p', pattern: 'q', applyTo: 'queues', priority: 0, definition, operator: false });
    lab.restart(how);
    for (const body of ['m1', 'm2']) lab.client().publish(body);
    expect(lab.ready()).toEqual(['m2']);
  });

  test('an exclusive queue is lost with its bindings, even if declared durable', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare({}, { exclusive: true });
    lab.broker.bind(client.channel, binding('amq.fanout', 'q'));
    lab.restart(how);
    expect([lab.broker.queue('q'), lab.broker.exchange('amq.fanout')?.bindings.size]).toEqual([undefined, 0]);
  });

  test('a durable auto-delete queue goes only if its consumer had time to leave', () => {
    const lab = new Lab();
    const client = lab.client();
    client.declare({}, { autoDelete: true, name: 'unused' });
    client.declare({}, { autoDelete: true });
    client.publish('m1');
    client.consume();
    lab.restart(how);
    expect(lab.broker.queues().map(({ name, ready }) => `${name} ${ready}`)).toEqual(
      crashed ? ['unused 0', 'q 1'] : ['unused 0'],
    );
  });
});
