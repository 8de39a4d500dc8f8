import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffScenarios } from '../../src/analysis/diff/diffScenarios';
import type { Broker } from '../../src/broker/Broker';
import type { FieldTable, FieldValue } from '../../src/broker/fieldValue';
import { declareDesign } from '../../src/simulation/declareDesign';
import { exchange, policy, queue, scenarioOf } from '../findings/designs';

const EXCHANGES = ['e0', 'e1', 'e2'];
const QUEUES = ['a', 'q1', 'q2'];

function designs(types: string[], words: string[], maxWords: number) {
  const criterion = fc.constantFrom(undefined, undefined, 1, '1', null);
  const binding = fc
    .record({
      source: fc.constantFrom('e0', ...EXCHANGES),
      destination: fc.constantFrom(...QUEUES, ...QUEUES, ...EXCHANGES),
      routing_key: fc.array(fc.constantFrom(...words), { maxLength: maxWords }).map((key) => key.join('.')),
      arguments: fc.record({
        'x-match': fc.constantFrom(undefined, 'any', 'all-with-x', 'any-with-x'),
        g: criterion,
        h: criterion,
        'x-i': criterion,
      }),
    })
    .map((it) => ({ ...it, destination_type: QUEUES.includes(it.destination) ? 'queue' : 'exchange' }));
  const alternate = fc.constantFrom(undefined, undefined, undefined, 'missing', ...EXCHANGES);
  const declared = (name: string) =>
    fc
      .tuple(fc.constantFrom(...types), alternate)
      .map(([type, to]) => exchange(name, type, { 'alternate-exchange': to }));
  const design = fc.record({
    exchanges: fc.tuple(...EXCHANGES.map(declared)).chain((all) => fc.subarray(all, { minLength: 2 })),
    queues: fc.subarray(QUEUES, { minLength: 2 }).map((names) => names.map((name) => queue(name))),
    bindings: fc.array(binding, { maxLength: 7 }),
    policies: alternate.map((to) => (to ? [policy('p', 'e[01]', { 'alternate-exchange': to }, 0, 'exchanges')] : [])),
  });
  // Mostly small edits, which is where the diff can leave the most unexplored.
  const edits = fc.subarray(['exchanges', 'queues', 'bindings', 'policies'] as const, { maxLength: 1 });
  return fc.tuple(design, design, edits, fc.nat(2)).map(([before, other, sections, count]) => {
    const bindings = [...before.bindings.slice(count % 2), ...other.bindings.slice(0, count)];
    return [before, { ...before, bindings, ...Object.fromEntries(sections.map((name) => [name, other[name]])) }];
  });
}

function keysUpTo(length: number, words: string[]): string[] {
  let level = words;
  const keys = ['', ...level];
  while (--length > 0) keys.push(...(level = level.flatMap((key) => words.map((word) => `${key}.${word}`))));
  return keys;
}

function allHeaders(): FieldTable[] {
  let tables = [new Map<string, FieldValue>()];
  for (const name of ['g', 'h', 'x-i']) {
    tables = tables.flatMap((table) => [table, ...[1, '1', 'other'].map((value) => new Map(table).set(name, value))]);
  }
  return tables;
}

function enqueuedBy(original: Broker, name: string, routingKey: string, headers?: FieldTable): string[] {
  const reached: string[] = [];
  const broker = original.clone((event) => event.type === 'enqueued' && reached.push(event.copy.queue));
  broker.publish(broker.openChannel(broker.openConnection('test')!)!, { exchange: name, routingKey, headers });
  return reached.sort();
}

async function agreesWithBruteForce(
  pairs: fc.Arbitrary<object[]>,
  keys: string[],
  tables: FieldTable[],
  numRuns: number,
) {
  let changesSeen = 0;
  const property = fc.property(pairs, (pair) => {
    const [before, after] = pair.map(scenarioOf);
    const brokers = [before!, after!].map((scenario) => declareDesign(scenario).broker);
    const { changes, gaps } = diffScenarios(before!, after!);
    expect(gaps).toEqual([]);
    const listed = new Set(changes.map((it) => `${it.exchange}|${it.before.join()}|${it.after.join()}`));
    expect(listed.size).toBe(changes.length);
    changesSeen += changes.length;

    for (const change of changes) {
      expect(change.before).not.toEqual(change.after);
      const reached = brokers.map((broker) => enqueuedBy(broker, change.exchange, change.key, change.headers));
      expect(reached).toEqual([change.before, change.after]);
    }
    for (const name of ['', ...EXCHANGES]) {
      for (const key of name === '' ? QUEUES : keys) {
        for (const headers of tables) {
          const [was, is] = brokers.map((broker) => broker.route(name, [key], headers).queues.toSorted().join());
          if (was !== is && !listed.has(`${name}|${was}|${is}`)) throw new Error(`Missed "${key}" on "${name}"`);
        }
      }
    }
  });
  await fc.assert(property, { seed: 5, numRuns });
  expect(changesSeen).toBeGreaterThan(numRuns / 2);
}

test('lists exactly the changes that trying every short key finds', async () => {
  const pairs = designs(['topic', 'topic', 'direct', 'fanout'], ['a', 'b', '', '*', '#', '#'], 3);
  await agreesWithBruteForce(pairs, keysUpTo(4, ['a', 'b', '', '*', '#', 'other']), [new Map()], 250);
});

test('lists exactly the changes that trying every mix of headers and keys finds', async () => {
  const pairs = designs(['headers', 'headers', 'topic', 'fanout'], ['a', '*', '#'], 2);
  await agreesWithBruteForce(pairs, keysUpTo(3, ['a', 'other']), allHeaders(), 250);
});
