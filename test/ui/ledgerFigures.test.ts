import { expect, test } from 'vitest';
import { Run } from '../../src/simulation/Run';
import { accountsOf, type Figure } from '../../src/ui/ledger/figures';
import { browse, events, ledger } from '../../src/worker/historyQueries';
import { scenarioOf } from '../simulation/play';

const scenario = scenarioOf({
  exchanges: [
    { name: 'x', type: 'fanout' },
    { name: 'dead', type: 'fanout' },
  ],
  queues: [
    { name: 'careless' },
    { name: 'full', arguments: { 'x-max-length': 5, 'x-overflow': 'reject-publish' } },
    {
      name: 'holding',
      arguments: {
        'x-queue-type': 'quorum',
        'x-message-ttl': 100,
        'x-overflow': 'reject-publish',
        'x-dead-letter-exchange': 'dead',
        'x-dead-letter-strategy': 'at-least-once',
      },
    },
  ],
  bindings: ['careless', 'full', 'holding'].map((destination) => ({ source: 'x', destination })),
  producers: [{ name: 'p', exchanges: ['x'], rate: 20 }],
  consumers: [{ name: 'c', queues: ['careless'], ack: 'auto', processing_time: '60ms' }],
  script: [
    { at: '100s', crash_consumer: 'c' },
    { at: '150s', bind: { source: 'dead', destination: 'careless' } },
    { at: '200s', unbind: { source: 'dead', destination: 'careless' } },
    { at: '210s', crash_consumer: 'c' },
  ],
});

function listed(run: Run, { source }: Figure): number {
  if (typeof source === 'string') return browse(run, null, source, 0, Infinity).messages.length;
  for (;;) {
    const { rows, search } = events(run, { entry: source }, { offset: 0, count: Infinity });
    if (search === 'complete') return rows.length;
  }
}

test('each figure lists as many messages as it counts, though acks are undone and held letters leave', () => {
  const run = new Run(scenario);
  for (const atMs of [99_000, 220_000, 120_000]) {
    run.seek(atMs);
    const figures = accountsOf(ledger(run)).flatMap((account) => account.figures);
    const acked = figures.find(({ label }) => label === 'Acked')!;
    // Last, so that what was found for it is still remembered at the next moment.
    for (const figure of [acked, ...figures, acked]) {
      expect([atMs, figure.label, listed(run, figure)]).toEqual([atMs, figure.label, figure.count]);
    }
    expect(figures.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Held for dead-lettering', 'Not queued']),
    );
  }
  expect(ledger(run).losses.map(({ reason }) => reason)).toEqual(['auto-acked-then-crashed']);
});
