import { describe, expect, test } from 'vitest';
import { CASCADE_LIMITS } from '../../src/broker/tasks';
import { HALT_REASONS, RUN_LIMITS } from '../../src/simulation/limits';
import { Run } from '../../src/simulation/Run';
import { play, scenarioOf } from './play';

function fanout(count: number, table: object = {}) {
  const queues = Array.from({ length: count }, (_, index) => ({ name: `q${index}`, arguments: table }));
  return { queues, bindings: queues.map(({ name }) => ({ source: 'amq.fanout', destination: name })) };
}

describe('a run halts', () => {
  test('at a backlog without end, and can still go back', () => {
    const run = new Run(
      scenarioOf({ ...fanout(100), producers: [{ name: 'p', exchanges: ['amq.fanout'], rate: 1000 }] }),
    );
    run.seek(3_600_000);
    expect([run.timeMs, run.halted]).toEqual([20_000, HALT_REASONS.waitingMessages]);
    run.seek(9);
    expect([run.halted, run.broker.queue('q7')?.ready]).toEqual([null, 10]);
  });

  // Each publish is 302 events: itself, its routing, and in each queue an arrival, a death and a loss.
  const dropping = fanout(100, { 'x-max-length': 0 });

  test('at too many events in one millisecond', () => {
    const producers = [{ name: 'p', exchanges: ['amq.fanout'], burst: 100_000, start: '1s' }];
    const run = new Run(scenarioOf({ ...dropping, producers }));
    run.seek(5000);
    expect([run.timeMs, run.halted]).toEqual([1000, HALT_REASONS.eventsAtOneInstant]);
    expect(run.world.ledger.counts.published).toBe(Math.ceil(RUN_LIMITS.eventsAtOneInstant / 302));
  }, 60_000);

  test('at too many events in all', () => {
    const run = new Run(scenarioOf({ ...dropping, producers: [{ name: 'p', exchanges: ['amq.fanout'], rate: 1 }] }));
    run.seek(0);
    // Playing them all would take many seconds.
    run.world.events = RUN_LIMITS.events - 3 * 302;
    run.seek(60_000);
    expect([run.timeMs, run.halted]).toEqual([4000, HALT_REASONS.events]);
  });

  test('at too many clients, from the start or by scaling', () => {
    const consumers = Array.from({ length: RUN_LIMITS.clients / 10_000 }, (_, index) => ({
      name: `c${index}`,
      instances: 10_000,
    }));
    expect(new Run(scenarioOf({ consumers, producers: [{ name: 'p' }] })).halted).toBe(HALT_REASONS.clients);
    const script = [9999, 10_000].map((instances, at) => ({ at, scale_consumer: { name: 'c0', instances } }));
    const run = new Run(
      scenarioOf({ consumers: consumers.with(0, { name: 'c0', instances: 1 }), producers: [{ name: 'p' }], script }),
    );
    run.seek(0);
    expect([run.world.clients.length, run.halted]).toEqual([RUN_LIMITS.clients, null]);
    run.seek(1);
    expect(run.halted).toBe(HALT_REASONS.clients);
  }, 60_000);

  test('at dead letters that multiply without end', () => {
    const design = fanout(12, { 'x-max-length': 0, 'x-dead-letter-exchange': 'amq.fanout' });
    const run = new Run(scenarioOf({ ...design, script: [{ at: '1s', publish: { exchange: 'amq.fanout' } }] }));
    run.seek(5000);
    expect([run.timeMs, run.halted, run.world.ledger.open]).toEqual([1000, HALT_REASONS.deadLetters, 0]);
    const beyondLimit = run.world.ledger.counts.copies - (12 + CASCADE_LIMITS.copies + 12 * CASCADE_LIMITS.morePerTask);
    expect(beyondLimit).toBeGreaterThan(0);
    expect(beyondLimit).toBeLessThan(12);
  }, 60_000);
});

describe('messages that wait outside any queue count towards the limit, until they are let in', () => {
  const exchanges = [{ name: 'later', type: 'x-delayed-message', arguments: { 'x-delayed-type': 'fanout' } }];
  const sending = (target: object) => [{ name: 'p', headers: { 'x-delay': 5000 }, burst: 7, ...target }];

  test.each([
    ['delayed publishes', { exchanges, producers: sending({ exchanges: ['later'] }) }],
    [
      'delayed dead letters',
      {
        exchanges,
        queues: [{ name: 'q', arguments: { 'x-max-length': 0, 'x-dead-letter-exchange': 'later' } }, { name: 'dead' }],
        bindings: [{ source: 'later', destination: 'dead' }],
        producers: sending({ queues: ['q'] }),
      },
    ],
    [
      'publishes to a queue without a majority',
      {
        nodes: ['n1', 'n2', 'n3'],
        queues: [{ name: 'q', arguments: { 'x-queue-type': 'quorum' } }],
        producers: sending({ queues: ['q'], every: '3s', count: 14 }),
        script: [
          { at: '1s', partition: ['n1'] },
          { at: '5s', heal: true },
        ],
      },
    ],
    [
      'publishes behind a first one to a queue without a majority',
      {
        nodes: ['n1', 'n2', 'n3'],
        queues: [{ name: 'q', arguments: { 'x-queue-type': 'quorum' } }],
        producers: sending({ queues: ['q'], start: '3s' }),
        script: [
          { at: '1s', partition: ['n1'] },
          { at: '5s', heal: true },
        ],
      },
    ],
    [
      'publishes on a blocked connection that then closes',
      {
        script: [
          { at: 0, memory_alarm: true },
          ...Array.from({ length: 7 }, () => ({ at: '1s', publish: { exchange: 'amq.fanout' } })),
          { at: '5s', crash_node: 'n1' },
        ],
      },
    ],
  ])('%s', (_, document) => {
    const detainedAt = (atMs: number) => play(document, atMs).run.world.ledger.counts.detained;
    expect([detainedAt(4999), detainedAt(5000)]).toEqual([7, 0]);
  });
});
