import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addAction, removeActions } from '../../src/scenario/edits/actions';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { readScenario } from '../../src/scenario/readScenario';
import { messageIdOf, type RunEvent } from '../../src/simulation/events';
import { balanceOf } from '../../src/simulation/ledger/balance';
import { Run } from '../../src/simulation/Run';
import { series, timeline } from '../../src/worker/chartQueries';
import type { Frame, QueueView } from '../../src/worker/frame';
import { queueView } from '../../src/worker/frames/views';
import { RunHost } from '../../src/worker/RunHost';
import { finished, observable, scenarioOf } from './play';
import { action, fault, randomScenario, scriptOf } from './randomScenarios';

const RUNS = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 25) };

const read = (text: string) => readScenario(text).scenario!;
const moment = fc.nat(160).map((slot) => slot * 50);

function straightTo(text: string, timeMs: number): Run {
  const run = new Run(read(text));
  run.seek(timeMs);
  return run;
}

test('live play, with actions added and removed at any moment, equals a replay of the final text', async () => {
  const gesture = fc.oneof(
    fc.record({ playMs: fc.nat(1500) }),
    fc.record({ seekMs: moment }),
    fc.record({ step: fc.constantFrom(1 as const, -1 as const) }),
    { arbitrary: fc.record({ action }), weight: 2 },
    fc.record({ remove: fc.nat(8) }),
  );
  await fc.assert(
    fc.property(randomScenario, fc.array(gesture, { minLength: 4, maxLength: 12 }), (document, gestures) => {
      let text = JSON.stringify(document);
      const host = new RunHost();
      const shown = { epoch: -1, queues: new Map<string, QueueView | null>() };
      const take = (first: Frame): void => {
        for (let frame = first; ; frame = host.advance(0)) {
          shown.queues = new Map([...(frame.epoch === shown.epoch ? shown.queues : []), ...frame.queues]);
          shown.epoch = frame.epoch;
          if (frame.progress === undefined) return;
        }
      };
      take(host.load(read(text)));
      for (const made of gestures) {
        const { timeMs, scenario } = host.run;
        if ('playMs' in made) take(host.advance(made.playMs));
        else if ('seekMs' in made) take(host.seek(made.seekMs));
        else if ('step' in made) take(host.step(made.step));
        else if ('action' in made) {
          text = applyPatches(text, addAction(scenario, timeMs, made.action).patches);
          take(host.load(read(text), { atMs: timeMs, follow: true }));
        } else if (made.remove < scenario.script.length) {
          text = applyPatches(text, removeActions([made.remove]));
          take(host.load(read(text), { followLastPublish: true }));
        }
        for (const name of ['a', 'b', '__proto__']) {
          expect(shown.queues.get(name) ?? null).toEqual(queueView(host.run.broker, name));
        }
      }
      const endMs = Math.max(8000, host.run.horizonMs);
      finished(host, host.seek(endMs));
      const replayed = straightTo(text, endMs);
      expect(observable(host.run.world)).toEqual(observable(replayed.world));
      expect(timeline(host.run)).toEqual(timeline(replayed));
      expect(series(host.run, null)).toEqual(series(replayed, null));
    }),
    RUNS,
  );
});

test('any route of seeking gives the same state as playing straight there', async () => {
  let mostCheckpoints = 0;
  await fc.assert(
    fc.property(randomScenario, fc.array(moment, { minLength: 2, maxLength: 4 }), (document, route) => {
      const text = JSON.stringify(document);
      const run = straightTo(text, 8000);
      mostCheckpoints = Math.max(mostCheckpoints, run.checkpoints.list.length);
      for (const timeMs of route) run.seek(timeMs);
      const expected = observable(straightTo(text, route.at(-1)!).world);
      expect(observable(run.world)).toEqual(expected);
    }),
    RUNS,
  );
  expect(mostCheckpoints).toBeGreaterThan(2);
});

test('a step forward undoes a step back', async () => {
  await fc.assert(
    fc.property(randomScenario, moment, (document, atMs) => {
      const host = new RunHost();
      finished(host, host.load(read(JSON.stringify(document)), { atMs }));
      finished(host, host.step(-1));
      const before = observable(host.run.world);
      finished(host, host.step(-1));
      expect(host.run.world.events).toBeLessThan(before.events);
      host.step(1);
      expect(observable(host.run.world)).toEqual(before);
    }),
    RUNS,
  );
});

test('the stretches indexed for a message give exactly the events that it had when first played', async () => {
  await fc.assert(
    fc.property(randomScenario, fc.nat(), (document, pick) => {
      const run = new Run(read(JSON.stringify(document)));
      const live: RunEvent[] = [];
      run.world.observer = (event) => live.push(event);
      run.seek(8000);
      const message = 1 + (pick % (run.broker.nextMessageId - 1 || 1));
      const retold: RunEvent[] = [];
      for (const stretch of run.stretches().filter(({ index }) => index.mayHave(message))) {
        run.replayStretch(stretch, (event) => {
          if (messageIdOf(event) === message) retold.push(event);
        });
      }
      expect(retold).toEqual(live.filter((event) => messageIdOf(event) === message));
    }),
    RUNS,
  );
});

test('the ledger balances at every step', async () => {
  await fc.assert(
    fc.property(randomScenario, (document) => {
      const run = new Run(read(JSON.stringify(document)));
      while (run.world.steps < 3000 && run.stepUpTo(8000)) {
        const { copies, ready, unacked, held, acked, deadLettered, lost, losses } = balanceOf(run.world);
        const named = losses.reduce((sum, { count }) => sum + count, 0);
        if (copies !== ready + unacked + held + acked + deadLettered + named || lost !== named) {
          expect.fail(`At ${run.timeMs} ms: ${JSON.stringify(balanceOf(run.world))}`);
        }
      }
    }),
    RUNS,
  );
});

test('whatever fails, a message that a quorum queue confirmed is processed once the cluster is whole again', async () => {
  const recovery = [
    { heal: true },
    { memory_alarm: false },
    ...['n1', 'n2', 'n3'].map((node) => ({ start_node: node })),
  ];
  await fc.assert(
    fc.property(scriptOf(fault, 20_000, 12), fc.boolean(), (faults, resends) => {
      const run = new Run(
        scenarioOf({
          nodes: ['n1', 'n2', 'n3'],
          queues: [{ name: 'q', arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': -1 } }],
          producers: [
            {
              name: 'p0',
              queues: ['q'],
              rate: 10,
              stop: '22s',
              confirms: true,
              resend: resends ? { timeout: '2s' } : undefined,
            },
            { name: 'p1', queues: ['q'], rate: 5, stop: '22s', confirms: true, node: 'n2', connection: 'shared' },
          ],
          consumers: [
            { name: 'c0', queues: ['q'], instances: 2, prefetch: 3, processing_time: '90ms', reconnect: '1s' },
          ],
          script: [...faults, ...recovery.map((step) => ({ at: '21s', ...step }))],
        }),
      );
      const confirmed = new Set<number>();
      const processed = new Set<number>();
      run.world.observer = (event) => {
        if (event.type === 'confirmed' && event.ack) confirmed.add(event.message.id);
        if (event.type === 'handled') processed.add(event.copy.message.id);
      };
      while (run.stepUpTo(120_000)) {
        const { ready, unacked } = run.broker.queue('q')!;
        if (run.world.ledger.open !== ready + unacked) expect.fail(`The ledger is off at ${run.timeMs} ms.`);
      }
      expect(confirmed.size).toBeGreaterThan(0);
      expect([...confirmed].filter((message) => !processed.has(message))).toEqual([]);
      expect(balanceOf(run.world)).toMatchObject({
        ready: 0,
        unacked: 0,
        fates: { 'confirmed-safe': confirmed.size, 'lost-unnoticed': 0 },
      });
    }),
    RUNS,
  );
});
