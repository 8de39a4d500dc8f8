import { describe, expect, test } from 'vitest';
import { binding, Lab, QUORUM } from '../Lab';

function queueLedByN1(nodeCount = 3): Lab {
  const lab = new Lab(nodeCount);
  lab.client('n1').declare(QUORUM);
  return lab;
}

describe.each([
  ['stop', 50],
  ['crash', 400],
] as const)('a %s of one node in three', (how, pauseMs) => {
  test('goes unnoticed if it held a follower', () => {
    const lab = queueLedByN1();
    const client = lab.client('n2');
    client.consume();
    lab.takeDown(how, 'n3');
    client.publish('m1');
    expect([client.confirms, client.received]).toEqual([['m1 ack'], ['m1']]);
  });

  test('pauses confirms if it held the leader; nothing is nacked, lost or delivered twice', () => {
    const lab = queueLedByN1();
    const client = lab.client('n2');
    client.consume();
    client.publish('m1');
    lab.takeDown(how, 'n1');
    client.publish('m2');
    client.ack(1);
    lab.wait(pauseMs - 1);
    expect(client.confirms).toEqual(['m1 ack']);
    lab.wait(1);
    expect([client.confirms, client.received]).toEqual([
      ['m1 ack', 'm2 ack'],
      ['m1', 'm2'],
    ]);
    expect(lab.broker.queue('q')).toMatchObject({ leader: 'n2', ready: 0, unacked: 1 });
    expect(client.heard('consumer-cancelled')).toEqual([]);
  });

  test.each(['n1', 'n3'])('passes on the messages of a consumer on %s, the node that was lost', (node) => {
    const lab = queueLedByN1();
    const [doomed, other] = [lab.client(node), lab.client('n2')];
    doomed.consume();
    other.publish('m1');
    other.consume();
    lab.takeDown(how, node);
    lab.wait(node === 'n1' ? pauseMs : 0);
    expect(other.received).toEqual(['m1 again 1']);
  });

  test('does not stop declaring, and the absent node is a member when it returns', () => {
    const lab = new Lab(3);
    lab.takeDown(how, 'n1');
    const client = lab.client('n2');
    client.declare(QUORUM);
    lab.broker.bind(client.channel, binding('amq.fanout', 'q'));
    lab.broker.startNode('n1');
    lab.takeDown(how, 'n3');
    client.publish('m1', { exchange: 'amq.fanout' });
    expect([client.confirms, lab.ready()]).toEqual([['m1 ack'], ['m1']]);
  });

  test('is not undone by its return: the old leader follows', () => {
    const lab = queueLedByN1();
    lab.restart(how, 5000);
    expect(lab.broker.queue('q')?.leader).toBe('n2');
  });
});

describe('five nodes', () => {
  test('a quorum queue has three members by default, so two losses can stall it while the cluster works', () => {
    const lab = queueLedByN1(5);
    const client = lab.client('n5');
    client.declare({ ...QUORUM, 'x-quorum-initial-group-size': 5 }, { name: 'wide' });
    expect(lab.broker.queue('q')?.members).toEqual(['n1', 'n2', 'n3']);
    lab.takeDown('crash', 'n1', 'n2');
    lab.wait(1000);
    expect(client.declare({}, { name: 'new' }).status).toBe('ok');
    client.publish('m1', { routingKey: 'wide' });
    client.publish('m2');
    expect(client.confirms).toEqual(['m1 ack']);
  });
});
