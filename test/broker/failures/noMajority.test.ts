import { describe, expect, test } from 'vitest';
import { binding, Lab, QUORUM, table, type Client } from '../Lab';

/** Three nodes, a quorum queue `q` holding m1, a classic queue `local` on n3, and a client there that has published. */
function beforeTheLoss(leader = 'n1'): { lab: Lab; client: Client } {
  const lab = new Lab(3);
  lab.client(leader).declare(QUORUM);
  const client = lab.client('n3');
  client.declare({}, { name: 'local' });
  client.publish('m1');
  return { lab, client };
}

// The lone side of a partition is in the same position as a last survivor.
describe.each(['stop', 'crash', 'partition'] as const)('n3 is left alone by a %s', (how) => {
  const isolate = (lab: Lab): void => {
    if (how === 'partition') lab.broker.partition([['n3']]);
    else lab.takeDown(how, 'n1', 'n2');
  };
  const rejoin = ({ broker }: Lab): void => (how === 'partition' ? broker.heal() : broker.startNode('n2'));

  test('connecting, routing, its own classic queue and redeclaring all work', () => {
    const { lab } = beforeTheLoss();
    isolate(lab);
    const client = lab.client('n3');
    client.publish('m2', { routingKey: 'local' });
    const replies = [
      client.declare(QUORUM),
      client.declare({}, { name: 'local' }),
      lab.broker.declareExchange(client.channel, { name: 'amq.topic', type: 'topic', durable: true }),
    ];
    expect([client.confirms, replies.map(({ status }) => status)]).toEqual([['m2 ack'], ['ok', 'ok', 'ok']]);
  });

  test('a channel that has published to the quorum queue hears nothing, and then an ack', () => {
    const { lab, client } = beforeTheLoss();
    isolate(lab);
    client.publish('m2');
    lab.wait(600_000);
    expect(client.confirms).toEqual(['m1 ack']);
    rejoin(lab);
    expect([client.confirms, lab.ready()]).toEqual([
      ['m1 ack', 'm2 ack'],
      ['m1', 'm2'],
    ]);
  });

  test('a refusal by another queue brings the nack without waiting for it', () => {
    const { lab, client } = beforeTheLoss();
    client.declare({ 'x-max-length': 0, 'x-overflow': 'reject-publish' }, { name: 'full' });
    isolate(lab);
    client.publish('m2', { headers: table({ CC: ['full'] }) });
    expect(client.confirms).toEqual(['m1 ack', 'm2 nack']);
    rejoin(lab);
    expect([client.confirms.length, lab.ready()]).toEqual([2, ['m1', 'm2']]);
  });

  test.each([
    [64_999, 'm2 ack', ['m1', 'm2']],
    [65_000, 'm2 nack', ['m1']],
  ])("a channel's first publish holds it up; after %i ms: %s", (downMs, confirm, ready) => {
    const { lab } = beforeTheLoss();
    isolate(lab);
    const fresh = lab.client('n3');
    fresh.publish('m2');
    fresh.publish('m3', { routingKey: 'local' });
    expect(lab.ready('local')).toEqual([]);
    lab.wait(downMs);
    rejoin(lab);
    expect([fresh.confirms, lab.ready()]).toEqual([[confirm, 'm3 ack'], ready]);
  });

  test('consuming waits, and succeeds if the majority is back in time', () => {
    const { lab, client } = beforeTheLoss();
    isolate(lab);
    expect(client.consume().status).toBe('waiting');
    lab.wait(60_000);
    rejoin(lab);
    expect(client.received).toEqual(['m1']);
  });

  test.each<[string, (lab: Lab, client: Client) => unknown, string, (lab: Lab) => boolean]>([
    [
      'a classic queue',
      (_, client) => client.declare({}, { name: 'new' }),
      "Could not declare queue 'new' in vhost '/' on node 'n3' because the metadata store operation timed out",
      ({ broker }) => broker.queue('new') !== undefined,
    ],
    [
      'a quorum queue',
      (_, client) => client.declare(QUORUM, { name: 'new' }),
      "Could not declare quorum queue 'new' in vhost '/' on node 'n3' because the metadata store operation timed out",
      ({ broker }) => broker.queue('new') !== undefined,
    ],
    [
      'an exchange',
      ({ broker }, { channel }) => broker.declareExchange(channel, { name: 'x', type: 'direct' }),
      "failed to declare exchange 'x' in vhost '/' because the operation timed out",
      ({ broker }) => broker.exchange('x') !== undefined,
    ],
    [
      'a binding',
      ({ broker }, { channel }) => broker.bind(channel, binding('amq.fanout', 'local')),
      'Could not add binding due to timeout',
      ({ broker }) => broker.route('amq.fanout', ['']).queues.length > 0,
    ],
    [
      'a deletion',
      ({ broker }, { channel }) => broker.deleteQueue(channel, 'local'),
      'The operation to delete the queue from the metadata store timed out',
      ({ broker }) => broker.queue('local') === undefined,
    ],
  ])('%s times out after 30 s, and takes effect after all', (_name, change, text, tookEffect) => {
    const { lab, client } = beforeTheLoss();
    isolate(lab);
    change(lab, client);
    lab.wait(29_999);
    expect(client.state).toBe('open');
    lab.wait(1);
    expect([client.state, client.connected, tookEffect(lab)]).toEqual([`541 INTERNAL_ERROR - ${text}`, false, false]);
    rejoin(lab);
    expect(tookEffect(lab)).toBe(true);
  });

  test('a declaration succeeds if the majority is back in time', () => {
    const { lab, client } = beforeTheLoss();
    isolate(lab);
    client.declare({}, { name: 'new', exclusive: true });
    lab.wait(20_000);
    rejoin(lab);
    lab.wait(20_000);
    expect([client.heard('answered').map(({ value }) => value), client.state]).toMatchObject([
      [{ queue: 'new' }],
      'open',
    ]);
  });

  test('a policy takes effect only when the majority is back', () => {
    const { lab } = beforeTheLoss();
    isolate(lab);
    const definition = table({ 'max-length': 1 });
    lab.broker.setPolicy({ name: 'p', pattern: '', applyTo: 'all', priority: 0, definition, operator: false }, 'n3');
    expect(lab.broker.queue('local')?.policy).toBeNull();
    rejoin(lab);
    expect(lab.broker.queue('local')?.policy?.name).toBe('p');
  });
});

describe.each(['stop', 'crash'] as const)('a %s of two nodes in three', (how) => {
  test('leaves a consumer subscribed; its acks count later, and nothing is redelivered', () => {
    const { lab, client } = beforeTheLoss();
    client.publish('m2');
    client.consume(1);
    lab.takeDown(how, 'n1', 'n2');
    client.ack(1);
    lab.wait(10_000);
    expect([client.received, client.heard('consumer-cancelled')]).toEqual([['m1'], []]);
    lab.broker.startNode('n1');
    expect(client.received).toEqual(['m1', 'm2']);
  });

  test.each([
    ['n3', "541 INTERNAL_ERROR - failed consuming from quorum queue 'q' in vhost '/': nodedown"],
    ['n1', "541 INTERNAL_ERROR - timed out consuming from quorum queue 'q'"],
  ])('makes consuming fail after 65 s (leader on %s)', (leader, error) => {
    const { lab, client } = beforeTheLoss(leader);
    lab.takeDown(how, 'n1', 'n2');
    client.consume();
    lab.wait(65_000);
    expect(client.state).toContain(error);
  });

  test.each([
    ['n1', 0, 'nodedown'],
    ['n3', 65_000, '{timeout,'],
  ])('makes a get fail (leader on %s) after %i ms', (leader, waitMs, reason) => {
    const { lab, client } = beforeTheLoss(leader);
    lab.takeDown(how, 'n1', 'n2');
    expect(lab.broker.get(client.channel, 'q').status).toBe(waitMs > 0 ? 'waiting' : 'refused');
    lab.wait(waitMs);
    expect(client.state).toContain(
      `541 INTERNAL_ERROR - Cannot get a message from queue 'queue 'q' in vhost '/'': ${reason}`,
    );
  });
});

describe('after all three were down', () => {
  test('one node alone refuses connections; any second one will do, and the messages are intact', () => {
    const { lab } = beforeTheLoss();
    lab.takeDown('stop', 'n1', 'n2', 'n3');
    lab.broker.startNode('n1');
    expect(lab.broker.openConnection('early', 'n1')).toBeNull();
    lab.broker.startNode('n2');
    const client = lab.client('n1');
    client.consume();
    expect(client.received).toEqual(['m1']);
  });

  test('one node alone gives up after five minutes', () => {
    const lab = new Lab(3);
    lab.takeDown('crash', 'n1', 'n2', 'n3');
    lab.broker.startNode('n1');
    lab.wait(299_999);
    expect(lab.broker.nodes()[0]?.state).toBe('booting');
    lab.wait(1);
    expect(lab.broker.nodes()[0]?.state).toBe('stopped');
  });
});
