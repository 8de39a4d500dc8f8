import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Agenda } from '../../src/simulation/Agenda';

const CLIENTS = 20;

test('the first client is the earliest, and of those the one with the lowest id', async () => {
  const change = fc.tuple(fc.nat(CLIENTS - 1), fc.option(fc.nat(10), { nil: Infinity, freq: 3 }));
  await fc.assert(
    fc.property(fc.array(change, { minLength: 100, maxLength: 200 }), (changes) => {
      const agenda = new Agenda();
      const duesMs = Array.from({ length: CLIENTS }, () => Infinity);
      duesMs.forEach(() => agenda.grow());
      for (const [id, dueMs] of changes) {
        agenda.set(id, (duesMs[id] = dueMs));
        const firstDueMs = Math.min(...duesMs);
        expect(agenda.firstDueMs).toBe(firstDueMs);
        if (firstDueMs < Infinity) expect(agenda.first).toBe(duesMs.indexOf(firstDueMs));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
