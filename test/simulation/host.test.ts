import { describe, expect, test } from 'vitest';
import { Run } from '../../src/simulation/Run';
import { series, timeline } from '../../src/worker/chartQueries';
import type { Frame } from '../../src/worker/frame';
import { browse, events } from '../../src/worker/historyQueries';
import type { LogFilter } from '../../src/worker/log/logFilter';
import { RunHost } from '../../src/worker/RunHost';
import { finished, scenarioOf } from './play';

const design = (key: string, rest: object = {}) =>
  scenarioOf({
    exchanges: [{ name: 'x', type: 'topic' }],
    queues: [
      {
        name: 'q',
        arguments: { 'x-message-ttl': 60_000, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' },
      },
      { name: 'dead' },
    ],
    bindings: [{ source: 'x', destination: 'q', routing_key: key }],
    script: [{ at: '2s', publish: { exchange: 'x', routing_key: 'a.b.c' } }],
    ...rest,
  });

const hopsOf = ({ journeys }: Frame) =>
  journeys.flatMap(({ hops }) => hops.map(({ stage, kind, to }) => `${stage} ${kind} ${to}`));

function hosting(key: string, atMs: number, rest?: object): [RunHost, Frame] {
  const host = new RunHost();
  return [host, finished(host, host.load(design(key, rest), { atMs }))];
}

describe('editing and doing', () => {
  test('fixing a binding sends the last publish again, in view', () => {
    const [host, missed] = hosting('a.*', 9000);
    const fixed = host.load(design('a.#'), { followLastPublish: true });
    expect([missed.totals.unroutable, fixed.totals.unroutable, fixed.timeMs]).toEqual([1, 0, 2000]);
    expect([fixed.journeys[0]?.followed, hopsOf(fixed)]).toEqual([true, ['0 publish exchange:x', '1 route queue:q']]);
  });

  test('an edit before any publish starts from the beginning', () => {
    expect(hosting('a.*', 1000)[0].load(design('a.#'), { followLastPublish: true }).timeMs).toBe(0);
  });

  test('moving a node restarts nothing and sends nothing', () => {
    const [host, before] = hosting('a.#', 9000);
    const after = host.load(design('a.#', { layout: { 'queue:q': [1, 2] } }), { followLastPublish: true });
    expect(after).toMatchObject({ epoch: before.epoch, timeMs: 9000, topology: undefined, queues: new Map() });
  });

  test('an action shows where it ends and why, and sends only what changed', () => {
    const [host, before] = hosting('a.*', 2000, { script: [] });
    const after = host.load(design('a.*'), { atMs: 2000, follow: true });
    expect(after).toMatchObject({ epoch: before.epoch, topology: undefined, queues: new Map() });
    expect(after.journeys[0]?.hops.at(-1)).toMatchObject({
      kind: 'drop',
      to: 'exchange:x',
      label: 'no binding matched',
    });
  });

  test('what is sent at the very start is seen', () => {
    const clients = { producers: [{ name: 'p', queues: ['q'] }], consumers: [{ name: 'c', queues: ['q'] }] };
    expect(hopsOf(hosting('a.#', 0, clients)[1])).toEqual(['0 publish queue:q', '1 deliver consumer:c']);
  });
});

describe('the clock', () => {
  test('fractions of a millisecond add up', () => {
    const [host] = hosting('a.#', 0);
    for (let frame = 0; frame < 10; frame++) host.advance(0.5);
    expect(host.run.timeMs).toBe(5);
  });

  test('it jumps to the next expiry, and stays put when there is none', () => {
    const [host] = hosting('a.#', 0);
    const expiry = finished(host, host.jump('expiry'));
    expect([expiry.timeMs, hopsOf(expiry)]).toEqual([62_000, ['0 expire queue:q', '1 dead-letter queue:dead']]);
    expect(finished(host, host.jump('expiry'))).toMatchObject({
      timeMs: 62_000,
      pausedBy: 'No message expires from here on.',
    });
    expect(host.step(1)).toMatchObject({ timeMs: 62_000, pausedBy: expect.stringContaining('Nothing more') });
  });

  test.each([
    ['a.*', { drop: true }, 2000],
    ['a.#', { deadLetter: true }, 62_000],
    ['a.#', { routingKey: '#.c' }, 2000],
    ['a.#', { drop: true, routingKey: 'other' }, 100_000],
  ])('with %s and %j it stops at %i', (key, pauseOn, timeMs) => {
    const [host] = hosting(key, 0);
    let frame = host.advance(0);
    while (!frame.pausedBy && frame.timeMs < 100_000) frame = host.advance(100_000 - frame.timeMs, pauseOn);
    expect(frame.timeMs).toBe(timeMs);
  });

  test('long work shows progress and can be cancelled', () => {
    const [host] = hosting('a.#', 0, { producers: [{ name: 'p', exchanges: ['x'], rate: 1000 }] });
    expect(host.seek(36_000_000).progress).toBeLessThan(1);
    const { timeMs, progress } = host.cancel();
    expect([progress, host.advance(0).timeMs]).toEqual([undefined, timeMs]);
  });
});

describe('questions about the past', () => {
  const run = new Run(
    scenarioOf({
      queues: [{ name: 'fast' }, { name: 'slow' }],
      producers: [{ name: 'p', queues: ['fast', 'slow'], rate: 50, stop: '200s' }],
      consumers: [{ name: 'c', queues: ['fast'], processing_time: '10ms' }],
      script: [{ at: '50s', get: { queue: 'slow', do: 'reject' } }],
    }),
  );
  run.seek(300_000);

  function page(filter: LogFilter, offset: number, count: number) {
    for (;;) {
      const answer = events(run, filter, { offset, count });
      if (answer.search !== 'unfinished') return answer;
    }
  }

  test('the log has every event once, newest first, across checkpoints', () => {
    expect(run.checkpoints.list.length).toBeGreaterThan(3);
    const { rows } = page({ kind: 'publish' }, 0, Infinity);
    expect(rows.map(({ message }) => message)).toEqual(Array.from({ length: 20_000 }, (_, row) => 20_000 - row));
    expect(page({ kind: 'publish' }, 12_345, 3).rows).toEqual(rows.slice(12_345, 12_348));
  });

  test('it filters by message, node, text and figure', () => {
    const texts = (filter: LogFilter) => page(filter, 0, 9).rows.map(({ text }) => text);
    expect(texts({ message: 1, node: 'consumer:c' })).toEqual(['Acked by c in fast', 'Delivered from fast to c']);
    expect(texts({ text: 'DIED' })).toEqual(['Died in slow: rejected']);
    expect(texts({ entry: { loss: 'any' } })).toEqual(['Lost from slow: no dead-letter exchange']);
    expect(page({ entry: { fate: 'lost-unnoticed' } }, 0, 9).rows).toMatchObject([{ message: 2 }]);
  });

  test('a queue can be browsed from any place', () => {
    expect(browse(run, 'slow', 'ready', 5000, 2)).toMatchObject({
      total: 9999,
      messages: [{ message: 10_004 }, { message: 10_006 }],
    });
  });

  test('the charts show depth, rates and waiting', () => {
    const at = (queue: string | null, seconds: number) => {
      const data = series(run, queue);
      const point = data.seconds.indexOf(seconds);
      return [data.ready[point], data.enqueued[point], data.acked[point], data.waitSeconds[point]];
    };
    expect(at('slow', 160)).toEqual([7999, 50, 0, null]);
    expect(at('fast', 160)).toEqual([0, 50, 50, 0]);
    expect(at(null, 240)).toEqual([9999, 0, 0, null]);
  });

  test('the timeline has all the traffic, and each death at its moment', () => {
    const { traffic, deaths } = timeline(run);
    expect(traffic.reduce((sum, count) => sum + count)).toBe(20_000 + 10_001);
    expect(deaths).toEqual([{ atMs: 50_000, kind: 'drop', count: 1 }]);
  });
});
