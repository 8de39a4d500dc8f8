import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../src/analysis/prose';
import { alignTopic } from '../../src/analysis/routing/topicAlignment';
import { repairedPattern } from '../../src/analysis/routing/topicReason';
import { previewPublish } from '../../src/analysis/story/previewPublish';
import { retell } from '../../src/analysis/story/retell';
import { tellStory } from '../../src/analysis/story/tellStory';
import { whyNot } from '../../src/analysis/story/whyNot';
import { topicMatches, topicWords } from '../../src/broker/routing/topicMatch';
import type { RouteStep } from '../../src/broker/topology/types';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import type { ActionOf } from '../../src/scenario/schema/script';
import { replay } from '../../src/simulation/Run';
import { anyKey, anyPattern, eventfulDesigns, QUEUES, routingDesigns } from './designs';
import { runOf, stepText } from './reading';

const seed = 20_270_102;

test('an alignment uses every word once, and is faultless exactly when the pattern matches', async () => {
  const property = fc.property(anyPattern, anyKey, (pattern, key) => {
    const cells = alignTopic(topicWords(pattern), topicWords(key));
    expect(cells.flatMap((cell) => cell.words)).toEqual(topicWords(key));
    expect(cells.flatMap((cell) => cell.pattern ?? [])).toEqual(topicWords(pattern));
    expect(cells.every((cell) => cell.outcome === 'match')).toBe(topicMatches(pattern, key));
    const repaired = repairedPattern(cells);
    if (repaired !== null) expect(topicMatches(repaired, key), repaired).toBe(true);
  });
  await fc.assert(property, { seed, numRuns: 2000 });
});

test('the bindings explained as hits are those that the broker followed, and the preview says the same', async () => {
  const property = fc.property(routingDesigns, (design) => {
    const run = runOf(design, 0);
    let steps: readonly RouteStep[] = [];
    retell(run, 1, (event) => {
      if (event.type === 'routed') steps = event.route.steps;
    });
    const explained = tellStory(run, 1).steps.flatMap((step) => step.routing ?? []);

    expect(explained.map(({ name }) => name)).toEqual(steps.map(({ exchange }) => exchange));
    for (const [index, { name, bindings }] of explained.entries()) {
      const hits = bindings.filter(({ matched }) => matched).map(({ binding }) => binding);
      expect(new Set(hits)).toEqual(new Set(steps[index]!.bindings));
      expect(bindings).toHaveLength(run.broker.exchange(name)!.bindings.size);
    }
    const { publish } = run.scenario.script[0] as ActionOf<'publish'>;
    const preview = previewPublish(run, publish, Infinity);
    expect(preview.steps.flatMap((step) => step.routing ?? [])).toEqual(explained);
    expect(preview.queues.toSorted()).toEqual(QUEUES.filter((name) => run.broker.queue(name)!.ready === 1));
  });
  await fc.assert(property, { seed, numRuns: 150 });
});

test('every queue that a message missed has a fix, after which the message reaches it', async () => {
  let fixes = 0;
  const property = fc.property(routingDesigns, fc.constantFrom(...QUEUES), (design, queue) => {
    const text = JSON.stringify(design);
    const run = runOf(text, 0);
    const { reached, fix } = whyNot(run, 1, queue);
    expect(reached).toBe(run.broker.queue(queue)!.ready === 1);
    expect(fix === null).toBe(reached);
    if (!fix) return;
    fixes++;
    expect(runOf(applyPatches(text, fix.patches), 0).broker.queue(queue)!.ready, plainText(fix.description)).toBe(1);
  });
  await fc.assert(property, { seed, numRuns: 300 });
  expect(fixes).toBeGreaterThan(100);
});

test('whatever happens, a story accounts for every copy in whole sentences', async () => {
  let copies = 0;
  const property = fc.property(eventfulDesigns, fc.nat(2500), (design, atMs) => {
    const run = runOf(design, atMs);
    const start = run.forkAt(() => false);
    const open = new Map<number, number>();
    const losses: number[] = [];
    replay(
      start,
      (event) => {
        if (!('copy' in event)) return;
        const { id, message } = event.copy;
        if (event.type === 'enqueued') open.set(id, message.id);
        if (['acked', 'lost', 'dead-lettered'].includes(event.type)) open.delete(id);
        if (event.type === 'lost' || event.type === 'abandoned') losses.push(message.id);
      },
      atMs,
    );
    for (let message = 1; message <= Math.min(run.world.ledger.counts.published, 6); message++) {
      const story = tellStory(run, message, { bindings: 4, steps: Infinity, unfolded: true });
      const lines = story.steps.map(stepText);
      const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
      const held = [...open.values()].filter((id) => id === message).length;
      expect(count(/^(Waiting in|Unacked at|Kept in) /)).toBe(held);
      expect(count(/^Lost (from|in the consumer)/)).toBe(losses.filter((id) => id === message).length);
      expect([plainText(story.summary), ...lines].join('\n')).not.toMatch(/undefined|NaN|Infinity|\[object/);
      copies += held;
    }
  });
  await fc.assert(property, { seed, numRuns: 60 });
  expect(copies).toBeGreaterThan(30);
});
