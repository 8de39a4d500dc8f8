import { expect, test } from 'vitest';
import { Run } from '../../src/simulation/Run';
import { series, timeline } from '../../src/worker/chartQueries';
import { RunHost } from '../../src/worker/RunHost';
import { finished, scenarioOf } from '../simulation/play';

const withScript = (...script: object[]) =>
  scenarioOf({
    queues: [{ name: 'q', arguments: { 'x-message-ttl': 3000 } }],
    producers: [{ name: 'p', queues: ['q'], rate: 500, random: true }],
    consumers: [{ name: 'c', queues: ['q'], prefetch: 10, processing_time: '1ms' }],
    script,
  });

test('after acting in the past, the timeline and the charts show the new future while the clock stays', () => {
  const host = new RunHost();
  finished(host, host.load(withScript(), { atMs: 50_000 }));
  finished(host, host.seek(10_000));
  const pause = { at: '10s', pause_consumer: 'c' };
  finished(host, host.load(withScript(pause), { atMs: 10_000, follow: true }));
  host.advance(0);

  // A second action, made before the future is whole again.
  const acted = withScript(pause, { at: '10s', purge: 'q' });
  let frame = finished(host, host.load(acted, { atMs: 10_000, follow: true }));
  while (frame.scoutingToMs !== undefined) frame = host.advance(0);
  expect([frame.timeMs, frame.horizonMs]).toEqual([10_000, 50_000]);

  const straight = new Run(acted);
  straight.seek(50_000);
  straight.seek(10_000);
  expect(timeline(host.run).deaths.at(-1)!.atMs).toBeGreaterThan(49_000);
  expect([timeline(host.run), series(host.run, 'q')]).toEqual([timeline(straight), series(straight, 'q')]);

  straight.seek(40_000);
  finished(host, host.seek(40_000));
  expect(host.run.world.ledger.counts).toEqual(straight.world.ledger.counts);
});
