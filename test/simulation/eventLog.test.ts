import { afterEach, expect, test, vi } from 'vitest';
import { EventLog } from '../../src/worker/log/EventLog';
import { World } from '../../src/simulation/World';
import { runOf } from '../story/reading';

const busy = { queues: [{ name: 'q' }], producers: [{ name: 'p', queues: ['q'], every: '1ms' }] };

afterEach(() => vi.restoreAllMocks());

function newest(log: EventLog, offset: number) {
  for (let asked = 1; ; asked++) {
    const { search, rows } = log.page({ offset, count: 2 });
    if (search !== 'unfinished') return { asked, messages: rows.map(({ message }) => message) };
  }
}

test('the log reads on from where it stopped as the run plays, and starts again when it goes back', () => {
  const run = runOf(busy, 3000);
  const log = new EventLog(run, { kind: 'publish' });
  expect(newest(log, 0).messages).toEqual([3001, 3000]);
  run.seek(3010);
  const steps = vi.spyOn(World.prototype, 'step');
  expect(newest(log, 0).messages).toEqual([3011, 3010]);
  expect(steps).toHaveBeenCalledTimes(10);
  steps.mockRestore();
  for (const atMs of [2000, 20_000, 2500, 30_000]) {
    run.seek(atMs);
    expect(newest(log, 0).messages).toEqual([atMs + 1, atMs]);
    expect(newest(log, atMs - 1).messages).toEqual([2, 1]);
  }
});

test('on a slow machine one stretch is read in several goes', () => {
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 200));
  const { asked, messages } = newest(new EventLog(runOf(busy, 3000), { kind: 'publish' }), 2999);
  expect(messages).toEqual([2, 1]);
  expect(asked).toBeGreaterThan(3);
});
