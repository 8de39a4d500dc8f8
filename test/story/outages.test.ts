import { expect, test } from 'vitest';
import { read } from './reading';

function cluster(script: object[], rest: object = {}) {
  return {
    nodes: ['n1', 'n2', 'n3'],
    queues: [{ name: 'q', arguments: { 'x-queue-type': 'quorum' } }],
    script,
    ...rest,
  };
}

const publish = { at: 100, publish: { routing_key: 'q', node: 'n2' } };

test('an election is told apart from a lost majority', () => {
  const elected = read(cluster([{ crash_node: 'n1' }, publish]), 1000).text;
  expect(elected).toMatch(/electing a new one[^]*A majority of the replicas of q has stored it/);
  expect(elected).not.toContain('Mnesia');

  const stranded = read(cluster([{ crash_node: 'n1' }, { crash_node: 'n3' }, publish]), 70_000).text;
  expect(stranded).toMatch(/takes a majority of its replicas[^]*waits only 65 s[^]*Nacked/);
  expect(stranded).not.toMatch(/electing|mirrored/);
});

test('an ack that is held up is not told as one that was never sent', () => {
  const consumers = [{ name: 'c', queues: ['q'], connection: 'app' }];
  const split = cluster([publish, { at: 200, stop_node: 'n2' }, { at: 200, stop_node: 'n3' }], { consumers });
  expect(read(split, 1000).text).toContain('no answer counts until the queue has a leader');

  const producers = [{ name: 'p', queues: ['q'], connection: 'app', start: 300 }];
  const alarmed = cluster([publish, { at: 200, memory_alarm: true }], { consumers, producers });
  expect(read(alarmed, 1000).text).toContain('the memory alarm holds up its acks too');
});

test('a scripted publish that names no node goes to the first, even when that is down', () => {
  const script = [{ stop_node: 'n1' }, { at: 100, publish: { routing_key: 'q' } }];
  expect(read(cluster(script), 1000).message).toBeNull();
});
