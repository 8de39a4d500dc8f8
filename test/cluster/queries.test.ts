import { describe, expect, test } from 'vitest';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { rename } from '../../src/scenario/edits/rename';
import { resizeCluster } from '../../src/ui/cluster/resizeCluster';
import { connections, forecast, placements, restartTable } from '../../src/worker/clusterQueries';
import { play, scenarioOf } from '../simulation/play';

const nodes = ['n1', 'n2', 'n3'];
const quorum = (name: string, node?: string) => ({ name, node, arguments: { 'x-queue-type': 'quorum' } });

describe('a forecast', () => {
  const names = ['durable', 'transient', 'quorum'];
  const design = {
    exchanges: [{ name: 'all', type: 'fanout', durable: false }],
    queues: [{ name: 'durable' }, { name: 'transient', durable: false }, quorum('quorum')],
    bindings: names.map((destination) => ({ source: 'all', destination })),
    producers: [
      { name: 'careful', exchanges: ['all'], persistent: true, rate: 2 },
      { name: 'hasty', exchanges: ['all'], rate: 1 },
    ],
    consumers: [{ name: 'worker', queues: ['durable'], processing_time: '1s', prefetch: 2 }],
  };

  test.each([
    ['stop', 'Queue kept, 5 messages stay (1 redelivered), 3 lost', { ready: 5, flagged: 1, lost: 14 }],
    [
      'crash',
      'Queue kept, 4 messages stay (4 redelivered), 4 lost, 1 back after an ack',
      { ready: 5, flagged: 5, lost: 15 },
    ],
  ] as const)('of a %s is what then happens', (how, durable, after) => {
    const { queues, summary, reasons } = forecast(play(design, 3100).run, { node: 'n1', how });
    expect(queues.map(({ text }) => text)).toEqual([
      durable,
      'Queue lost, with 11 messages',
      'Queue kept, 11 messages stay',
    ]);
    expect(summary).toBe(`1 queue and ${after.lost} messages would be lost, and 3 clients disconnected.`);
    expect(reasons.at(-1)).toMatch(/transient exchange survives.*Mnesia/);

    const script = [
      { at: 3100, [`${how}_node`]: 'n1' },
      { at: 3100, start_node: 'n1' },
    ];
    const { run, ready, balance } = play({ ...design, script }, 3100);
    const flagged = run.broker.browse('durable', 99).filter(({ redelivered }) => redelivered).length;
    expect({ ready: ready('durable'), flagged, lost: balance.lost }).toEqual(after);
    expect([ready('transient'), ready('quorum')]).toEqual([undefined, 11]);
  });

  test('covers queues elsewhere whose consumer is on the node', () => {
    const queues = [
      { name: 'leaving', node: 'n2', auto_delete: true },
      { name: 'staying', node: 'n2' },
      { name: 'home' },
      quorum('led'),
      { name: 'apart', node: 'n3' },
    ];
    const consumers = [{ name: 'c', queues: ['leaving', 'staying'], processing_time: '1h' }];
    const { run } = play({ nodes, queues, consumers, script: [{ publish: { routing_key: 'staying' } }] }, 1000);
    const affected = forecast(run, { node: 'n1', how: 'crash' }).queues.filter((queue) => queue.affected);
    expect(affected.map(({ text }) => text)).toEqual([
      'Queue lost',
      'Carries on, 1 message stays (1 redelivered)',
      'Unavailable',
      'New leader',
    ]);
  });
});

test('a publish is stored on the replicas in reach, and waits without a majority', () => {
  const design = {
    nodes,
    queues: [quorum('q', 'n2')],
    producers: [{ name: 'p', queues: ['q'], confirms: true, rate: 1 }],
    script: [
      { at: 500, crash_node: 'n3' },
      { at: 1500, partition: ['n1'] },
      { at: 3500, heal: true },
    ],
  };
  const at = (ms: number) => placements(play(design, ms).run, '').items[0]!;
  expect(at(0).latest).toMatchObject({ message: 1, storedOn: ['n2', 'n1', 'n3'], answer: 'ack' });
  expect(at(1000).latest).toMatchObject({ message: 2, storedOn: ['n2', 'n1'], answer: 'ack' });
  expect(at(3000)).toMatchObject({
    leader: null,
    stalled: new Map([['n1', 2]]),
    latest: { message: 4, state: 'stalled', answer: null },
  });
  expect(at(3500).latest).toMatchObject({ message: 4, state: 'stored', answer: 'ack' });
  expect(at(3500).stalled.size).toBe(0);
});

test('the consumer timeout is remembered after the consumer has come back', () => {
  const design = {
    queues: [{ name: 'q', arguments: { 'x-consumer-timeout': 2000 } }],
    consumers: [{ name: 'c', queues: ['q'], rules: [{ do: 'hold' }] }],
    script: [{ publish: { routing_key: 'q' } }],
  };
  const at = (ms: number) => connections(play(design, ms).run, '').items[0]!.links[0];
  const closing = { timeMs: 60_000, error: { code: 406 }, why: expect.stringContaining('unacked for too long') };
  expect(at(61_000)).toMatchObject({ channel: null, connectsAtMs: 65_000, closing });
  expect(at(66_000)).toMatchObject({ channel: 1, facts: ['prefetch 1', '1 unacked'], connectsAtMs: null, closing });
});

test('long lists are cut, and a search reaches the rest', () => {
  const { run } = play({ nodes, queues: Array.from({ length: 100 }, (_, index) => ({ name: `Q${index}` })) }, 0);
  expect(placements(run, '').unlisted).toBe(60);
  expect(placements(run, 'q99')).toMatchObject({ items: [{ name: 'Q99' }], unlisted: 0 });
});

test('the restart table is left out once trying it would hold up the clock', () => {
  const rowsFor = (length: number) =>
    restartTable(play({ queues: Array.from({ length }, (_, index) => ({ name: `q${index}` })) }, 0).run, 'n1', '');
  expect(rowsFor(500)?.unlisted).toBe(460);
  expect(rowsFor(501)).toBeNull();
});

test('a smaller cluster leaves nothing on the nodes that went', () => {
  const text = JSON.stringify({
    nodes,
    queues: [{ name: 'q', node: 'n3' }],
    consumers: [{ name: 'c', node: 'n2' }],
    script: [{ crash_node: 'n2' }, { stop_node: 'n1' }, { partition: ['n1'] }, { publish: { node: 'n3', body: 'x' } }],
  });
  const { patches, actionsRemoved } = resizeCluster(scenarioOf(text), 1);
  expect(actionsRemoved).toBe(2);
  expect(JSON.parse(applyPatches(text, patches))).toEqual({
    queues: [{ name: 'q' }],
    consumers: [{ name: 'c' }],
    script: [{ stop_node: 'n1' }, { publish: { body: 'x' } }],
  });
});

test("dropping one instance's connection still does so after a rename", () => {
  const text = JSON.stringify({
    queues: [{ name: 'q' }],
    consumers: [{ name: 'c', queues: ['q'], instances: 2 }],
    script: [{ at: 100, drop_connection: 'consumer c #2' }],
  });
  const renaming = rename(scenarioOf(text), 'consumer:c', 'billing');
  if ('refused' in renaming) throw new Error(renaming.refused);
  const { run } = play(JSON.parse(applyPatches(text, renaming.patches)), 200);
  expect(connections(run, '').items.map(({ name, node }) => [name, node])).toEqual([
    ['consumer billing', 'n1'],
    ['consumer billing #2', null],
  ]);
});
