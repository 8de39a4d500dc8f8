import { describe, expect, test } from 'vitest';
import { evaluateChecks } from '../../src/simulation/checks';
import { declareDesign } from '../../src/simulation/declareDesign';
import { readScenario } from '../../src/scenario/readScenario';
import { Run } from '../../src/simulation/Run';
import { actionOutcome } from '../../src/worker/historyQueries';
import { play, scenarioOf } from './play';

const toQueue = (routing_key: string, at = 0) => ({ at, publish: { routing_key } });

describe('the design', () => {
  test('what the broker refuses is reported with advice, and the rest is declared', () => {
    const { broker, refusals } = declareDesign(
      readScenario(
        JSON.stringify({
          exchanges: [{ name: 'odd', type: 'nope' }, { name: 'x' }],
          queues: [{ name: 'bad', durable: false, arguments: { 'x-queue-type': 'quorum' } }, { name: 'q' }],
          bindings: [
            { source: 'x', destination: 'bad' },
            { source: 'x', destination: 'q' },
          ],
          policies: [{ name: 'old', pattern: '', definition: { 'ha-mode': 'all', 'max-length': 3 } }],
        }),
      ).scenario!,
    );
    expect(refusals.map(({ path, advice }) => [path, advice.split(' ').slice(0, 3).join(' ')])).toEqual([
      [['policies', 0], 'Remove that key.'],
      [['exchanges', 0], 'Use direct, topic,'],
      [['queues', 0], 'Quorum queues and'],
      [['bindings', 0], 'Declare that queue,'],
    ]);
    expect(broker.route('x', ['']).queues).toEqual(['q']);
    expect(broker.queue('q')?.settings.maxLength?.value).toBe(3);
  });
});

describe('actions', () => {
  const queues = [
    { name: 'q', arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' } },
    { name: 'dead' },
  ];
  const outcomeOfLast = (script: object[]) => actionOutcome(play({ queues, script }, 1000).run, script.length - 1);

  test('they happen in time order, whatever their order in the document', () => {
    const { ready } = play({ queues, script: [{ at: 20, purge: 'q' }, toQueue('q', 10), toQueue('q', 20)] }, 20);
    expect(ready('q')).toBe(1);
  });

  test('a publish that waits for a majority holds up no other', () => {
    const cluster = {
      nodes: ['n1', 'n2', 'n3'],
      queues: [{ name: 'classic' }, { name: 'quorum', arguments: { 'x-queue-type': 'quorum' } }],
    };
    const script = [
      { at: '2s', stop_node: 'n2' },
      { at: '3s', stop_node: 'n3' },
      toQueue('quorum', 5000),
      toQueue('quorum', 6000),
      toQueue('classic', 7000),
      { at: '100s', start_node: 'n2' },
    ];
    expect(play({ ...cluster, script }, 7000).ready('classic')).toBe(1);
    const { ready, balance } = play({ ...cluster, script }, 120_000);
    expect([ready('quorum'), balance.fates.refused]).toEqual([0, 2]);
  });

  test('a get that puts messages back takes each once', () => {
    const outcome = outcomeOfLast([toQueue('q'), toQueue('q'), { get: { queue: 'q', count: 5, do: 'requeue' } }]);
    expect(outcome).toMatchObject({ count: 2, got: [{ message: 1 }, { message: 2 }] });
  });

  test('dead letters go back to where they died, and other messages stay', () => {
    const script = [
      toQueue('q'),
      toQueue('dead'),
      { get: { queue: 'q', do: 'reject' } },
      { replay_dead_letters: 'dead' },
    ];
    const { waiting, ready } = play({ queues, script }, 0);
    expect([ready('q'), waiting('dead').map(({ id }) => id)]).toEqual([1, [2]]);
  });

  test('a dead letter that its queue refuses is not lost by being sent back', () => {
    const full = {
      set_policy: { name: 'p', pattern: '^q$', definition: { 'max-length': 0, overflow: 'reject-publish' } },
    };
    const script = [toQueue('q'), { get: { queue: 'q', do: 'reject' } }, full, { replay_dead_letters: 'dead' }];
    expect(play({ queues, script }, 0).ready('dead')).toBe(1);
  });

  test('a dead letter stays while its queue has no majority', () => {
    const quorum = { name: 'q', arguments: { 'x-queue-type': 'quorum', ...queues[0]!.arguments } };
    const stops = [{ stop_node: 'n2' }, { stop_node: 'n3' }];
    const script = [toQueue('q'), { get: { queue: 'q', do: 'reject' } }, ...stops, { replay_dead_letters: 'dead' }];
    const { ready, balance } = play({ nodes: ['n1', 'n2', 'n3'], queues: [quorum, { name: 'dead' }], script }, 90_000);
    expect([ready('dead'), balance.published]).toEqual([1, 1]);
  });

  test.each([
    [[{ declare_queue: { name: 'dead', durable: false } }], 406, "inequivalent arg 'durable'"],
    [[{ publish: { exchange: 'missing' } }], 404, "no exchange 'missing'"],
    [[{ stop_node: 'n1' }, toQueue('q')], 0, 'node "n1" is not running'],
    [[{ stop_node: 'n1' }, { clear_policy: 'p' }], 0, 'No node is running'],
  ])('%j is refused', (script, code, text) => {
    expect(outcomeOfLast(script)?.refusal).toMatchObject({ code, text: expect.stringContaining(text) });
  });
});

describe('checks', () => {
  const design = {
    exchanges: [
      { name: 'x', type: 'topic' },
      { name: 'later', type: 'x-delayed-message', arguments: { 'x-delayed-type': 'fanout' } },
    ],
    queues: [{ name: 'q', arguments: { 'x-message-ttl': 10_000 } }],
    bindings: [
      { source: 'x', destination: 'q', routing_key: 'a.*' },
      { source: 'later', destination: 'q' },
    ],
    producers: [{ name: 'p', queues: ['q'], rate: 1, count: 3 }],
  };

  test.each([
    [{ publish: { exchange: 'x', routing_key: 'a.b' }, reaches: ['q'] }, true, 'It reaches "q".'],
    [{ publish: { exchange: 'x', routing_key: 'a.b.c' }, reaches: ['q'] }, false, 'It reaches no queue.'],
    [{ publish: { exchange: 'x', routing_key: 'a.b' }, reaches: [] }, false, 'It reaches "q".'],
    [{ publish: { exchange: 'later', headers: { 'x-delay': 500 } }, reaches: ['q'] }, true, 'It reaches "q".'],
    [
      { publish: { exchange: 'typo' }, reaches: [] },
      false,
      "The publish is refused: NOT_FOUND - no exchange 'typo' in vhost '/'",
    ],
    [{ at: '2s', queue: 'q', ready: 3 }, true, 'It has 3 ready.'],
    [{ at: '30s', queue: 'q', ready: 3, received: 3 }, false, 'It has 0 ready, 3 received.'],
    [{ at: '5s', lost: 0 }, true, 'Nothing is lost by 5s.'],
    [{ lost: 0 }, false, '3 messages are lost by 1m.'],
  ])('%j passes: %s', (check, passed, detail) => {
    const scenario = readScenario(JSON.stringify({ ...design, checks: [{ at: '1h', lost: 3 }, check] })).scenario!;
    expect(evaluateChecks(scenario, 60_000)[1]).toMatchObject({ index: 1, passed, detail });
  });
});

describe('history', () => {
  test('checkpoints thin out, and every moment and message can still be found', () => {
    // A design with this many clients keeps only a few.
    const idlers = ['a', 'b', 'c'].map((name) => ({ name, instances: 10_000 }));
    const run = new Run(
      scenarioOf({
        queues: [{ name: 'q' }],
        producers: [{ name: 'p', queues: ['q'], rate: 1000 }],
        consumers: [...idlers, { name: 'worker', queues: ['q'], processing_time: 0 }],
      }),
    );
    run.seek(220_000);
    const stretches = run.stretches();
    expect(stretches.length).toBeLessThan(8);
    for (const message of [1, 40_000, 90_000, 219_000]) {
      const holders = stretches.filter(({ index }) => index.mayHave(message));
      expect(holders.map(({ world, untilMs }) => world.timeMs <= message && message <= untilMs)).toEqual([true]);
    }
    run.seek(40_000);
    expect(run.world.ledger.counts).toMatchObject({ published: 40_001, acked: 40_000 });
  });

  test('an idle half hour takes no steps', () => {
    const { run, all } = play(
      { queues: [{ name: 'q', arguments: { 'x-message-ttl': 1_800_000 } }], script: [toQueue('q')] },
      3_600_000,
    );
    expect([run.world.steps, all('died')[0]?.atMs]).toEqual([2, 1_800_000]);
  });
});
