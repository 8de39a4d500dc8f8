import { describe, expect, test } from 'vitest';
import { binding, Lab, type Client } from '../Lab';

const STOPPED = "404 NOT_FOUND - queue 'q' in vhost '/' process is stopped by supervisor";
const TIMED_OUT = "404 NOT_FOUND - failed to perform operation on queue 'q' in vhost '/' due to timeout";

/** Three nodes, and one message in a classic queue whose home is n1. */
function queueOnN1(durable = true): { lab: Lab; remote: Client } {
  const lab = new Lab(3);
  const owner = lab.client('n1');
  owner.declare({}, { durable });
  lab.broker.bind(owner.channel, binding('amq.fanout', 'q'));
  owner.publish('m1');
  return { lab, remote: lab.client('n2') };
}

const OPERATIONS: [string, (lab: Lab, client: Client) => { status: string }][] = [
  ['declare', (_, client) => client.declare()],
  ['passive declare', (_, client) => client.declare({}, { passive: true })],
  ['consume', (_, client) => client.consume()],
  ['get', ({ broker }, client) => broker.get(client.channel, 'q')],
  ['purge', ({ broker }, client) => broker.purge(client.channel, 'q')],
];

describe.each(['stop', 'crash'] as const)("after a %s of a classic queue's home", (how) => {
  test('its consumer is cancelled for good, and a late ack does nothing', () => {
    const { lab, remote } = queueOnN1();
    remote.consume();
    lab.takeDown(how, 'n1');
    remote.ack(1);
    lab.broker.startNode('n1');
    expect(remote.heard('consumer-cancelled')).toHaveLength(1);
    expect([remote.state, remote.received, lab.ready()]).toEqual(['open', ['m1'], ['m1 again']]);
  });

  test('a publish is nacked and lost, but not returned; the queue comes back where it was, still bound', () => {
    const { lab, remote } = queueOnN1();
    lab.takeDown(how, 'n1');
    remote.publish('m2', { mandatory: true });
    lab.broker.startNode('n1');
    remote.publish('m3', { exchange: 'amq.fanout' });
    expect([remote.confirms, remote.heard('returned')]).toEqual([['m2 nack', 'm3 ack'], []]);
    expect(lab.ready()).toEqual([how === 'crash' ? 'm1 again' : 'm1', 'm3']);
    expect(lab.broker.queue('q')?.leader).toBe('n1');
  });

  test('a transient queue keeps its name until the home boots', () => {
    const { lab, remote } = queueOnN1(false);
    lab.takeDown(how, 'n1');
    expect(remote.declare({}, { durable: false }).status).toBe(how === 'stop' ? 'refused' : 'waiting');
    lab.broker.closeChannel(remote.channel);
    lab.broker.startNode('n1');
    expect([lab.broker.queue('q'), lab.losses()]).toEqual([undefined, ['m1 transient-queue']]);
  });

  test('binding still works', () => {
    const { lab, remote } = queueOnN1();
    lab.takeDown(how, 'n1');
    lab.broker.bind(remote.channel, binding('amq.direct', 'q', 'k'));
    expect(lab.broker.route('amq.direct', ['k']).queues).toEqual(['q']);
  });

  test("when it is the consumer's node instead, what it held is requeued", () => {
    const { lab, remote } = queueOnN1();
    remote.consume();
    lab.takeDown(how, 'n2');
    expect([remote.connected, lab.ready()]).toEqual([false, ['m1 again']]);
  });
});

describe.each(OPERATIONS)('%s while the home is down', (_name, operate) => {
  test('fails at once after a stop', () => {
    const { lab, remote } = queueOnN1();
    lab.broker.stopNode('n1');
    operate(lab, remote);
    expect(remote.state).toBe(STOPPED);
  });

  test('hangs after a crash, and times out', () => {
    const { lab, remote } = queueOnN1();
    lab.broker.crashNode('n1');
    operate(lab, remote);
    lab.wait(60_000);
    expect(remote.state).toBe('open');
    lab.wait(10_000);
    expect(remote.state).toBe(TIMED_OUT);
  });

  test('completes if the home returns, and then so does what waited behind it', () => {
    const { lab, remote } = queueOnN1();
    lab.broker.crashNode('n1');
    expect(operate(lab, remote).status).toBe('waiting');
    remote.publish('m2');
    lab.broker.startNode('n1');
    lab.wait(100_000);
    expect([remote.heard('answered').length, remote.confirms, remote.state]).toEqual([1, ['m2 ack'], 'open']);
  });
});

test('deleting works after a crash, with a count of 0', () => {
  const { lab, remote } = queueOnN1();
  lab.broker.crashNode('n1');
  expect(lab.broker.deleteQueue(remote.channel, 'q')).toEqual({ status: 'ok', value: 0 });
  lab.broker.startNode('n1');
  expect(lab.broker.queue('q')).toBeUndefined();
});

test('deleting after a stop closes the connection, and the queue stays', () => {
  const { lab, remote } = queueOnN1();
  lab.broker.stopNode('n1');
  lab.broker.deleteQueue(remote.channel, 'q');
  expect([remote.state, remote.connected, lab.ready()]).toEqual(['541 INTERNAL_ERROR', false, ['m1']]);
});

test('the exclusive queue of a client on a crashed node lingers until it boots', () => {
  const lab = new Lab(3);
  lab.client('n1').declare({}, { exclusive: true });
  lab.broker.crashNode('n1');
  expect(lab.broker.queue('q')).toBeDefined();
  lab.broker.startNode('n1');
  expect(lab.broker.queue('q')).toBeUndefined();
});
