import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diffScenarios } from '../../src/analysis/diff/diffScenarios';
import { findMistakes } from '../../src/analysis/findings/findMistakes';
import type { Demonstration } from '../../src/analysis/findings/finding';
import { addAction } from '../../src/scenario/edits/actions';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { Run } from '../../src/simulation/Run';
import { bind, deadLetterTo, exchange, queue, scenarioOf } from './designs';
import { MISTAKES } from './mistakes';

const START_MS = 3000;

/** Plays a demonstration some way into the run, and names what happens up to the moment of its harm. */
function harmsIn(text: string, { steps, harmAfterMs }: Demonstration): string[] {
  const scenario = scenarioOf(text);
  const patches = steps.flatMap(({ afterMs, action }) => addAction(scenario, START_MS + afterMs, action).patches);
  const run = new Run(scenarioOf(applyPatches(text, patches)));
  run.seek(START_MS - 1);
  const harms: string[] = [];
  let deliveries = 0;
  const { broker } = run.lookAhead(START_MS + harmAfterMs, (event) => {
    if (event.type === 'delivered') harms.push(`delivery ${++deliveries}`);
    if (event.type === 'lost') harms.push(`lost ${event.reason} in ${event.copy.queue}`);
    if (event.type === 'unroutable' || event.type === 'returned') harms.push(event.type);
    if (event.type === 'handled') harms.push(`attempt ${event.attempt}`);
    if (event.type === 'channel-closed' && event.error) harms.push(`error ${event.error.code}`);
    if (event.type === 'enqueued' && event.origin === 'dead-letter') {
      harms.push(`dead letter from ${event.copy.message.deaths[0]!.queue} in ${event.copy.queue}`);
    }
  });
  return [...harms, ...Array.from(broker.queues(), ({ name, ready }) => `${ready} in ${name}`)];
}

describe.each(MISTAKES)('$rule: $name', ({ rule, subject, design, harm, never, unfixable }) => {
  const text = JSON.stringify(design);
  const reported = (source: string) => findMistakes(scenarioOf(source)).filter((it) => it.rule === rule);

  test('is found once, shown and fixed', () => {
    const findings = reported(text);
    expect(findings.map((it) => it.subject)).toEqual([subject]);
    const { demonstration, fix, severity } = findings[0]!;

    expect(Boolean(demonstration)).toBe(harm !== undefined);
    if (demonstration) {
      const harms = harmsIn(text, demonstration);
      expect(harms).toContain(harm);
      expect(harms).not.toContain(never);
    }

    expect(Boolean(fix)).toBe(!unfixable);
    if (!fix) return;
    const fixed = applyPatches(text, fix.patches);
    expect(reported(fixed).filter((it) => it.severity === severity)).toEqual([]);
    const errors = (source: string) => findMistakes(scenarioOf(source)).filter((it) => it.severity === 'error');
    expect(errors(fixed)).toEqual([]);
    if (rule === 'binding-redundant') expect(diffScenarios(scenarioOf(text), scenarioOf(fixed)).changes).toEqual([]);
  });
});

test('on random designs, lost dead letters really are lost and redundant bindings really can go', async () => {
  const [exchanges, queues] = [
    ['e0', 'e1', 'e2'],
    ['a', 'q1', 'q2'],
  ];
  const key = fc.array(fc.constantFrom('a', 'b', '*', '#'), { maxLength: 2 }).map((words) => words.join('.'));
  const type = fc.constantFrom('topic', 'topic', 'direct', 'fanout', 'headers', 'x-consistent-hash');
  const sometimes = (...names: string[]) => fc.constantFrom(undefined, undefined, ...names);
  const designs = fc.record({
    exchanges: fc.tuple(
      ...exchanges.map((name) =>
        fc
          .tuple(type, sometimes('e2', 'missing'))
          .map(([kind, to]) => exchange(name, kind, { 'alternate-exchange': to })),
      ),
    ),
    queues: fc.tuple(
      ...queues.map((name) =>
        fc
          .tuple(fc.constantFrom('', ...exchanges), sometimes('a', 'q1'))
          .map(([to, as]) => queue(name, deadLetterTo(to, as))),
      ),
    ),
    bindings: fc.array(
      fc
        .tuple(
          fc.constantFrom(...exchanges),
          fc.constantFrom(...queues, ...queues, ...exchanges),
          key,
          sometimes('v', 'w'),
        )
        .map(([from, to, routingKey, h]) => ({
          ...bind(from, to, routingKey, { h }),
          destination_type: queues.includes(to) ? 'queue' : 'exchange',
        })),
      { minLength: 3, maxLength: 9 },
    ),
  });
  const seen = { lost: 0, redundant: 0 };
  const holds = (design: object) => {
    const text = JSON.stringify(design);
    const findings = findMistakes(scenarioOf(text));
    for (const { subject, demonstration } of findings.filter(({ rule }) => rule === 'dead-letter-unroutable')) {
      expect(harmsIn(text, demonstration!)).toContain(`lost dead-letter-unroutable in ${subject}`);
      seen.lost++;
    }
    const removals = findings.flatMap(({ rule, fix }) => (rule === 'binding-redundant' ? fix!.patches : []));
    expect(diffScenarios(scenarioOf(text), scenarioOf(applyPatches(text, removals))).changes).toEqual([]);
    seen.redundant += removals.length;
  };
  await fc.assert(fc.property(designs, holds), { seed: 5, numRuns: 100 });
  expect(Math.min(seen.lost, seen.redundant)).toBeGreaterThan(10);
});
