import assert from 'node:assert/strict';
import { diffScenarios } from '../../src/analysis/diff/diffScenarios';
import { findMistakes } from '../../src/analysis/findings/findMistakes';
import { bind, deadLetterTo, exchange, policy, queue, scenarioOf, topicDesign } from '../findings/designs';
import { cpuMs, median } from './harness/measure';
import { atMost, type Row } from './harness/suite';
import { eventTopics, type TopicWorkload } from './workloads/topics';

type Bindings = TopicWorkload['bindings'];

/** The median CPU time, and what the work came to. */
function timed<Result>(rounds: number, work: () => Result): [ms: number, result: Result] {
  let result!: Result;
  const ms = median(Array.from({ length: rounds }, () => cpuMs(() => (result = work()))));
  return [ms, result];
}

function diffRow(name: string, before: Bindings, after: Bindings, complete: boolean): Row {
  const [oldText, newText] = [before, after].map((bindings) => JSON.stringify(topicDesign(bindings)));
  const compare = () => diffScenarios(scenarioOf(oldText!), scenarioOf(newText!));
  const [ms, { changes, gaps }] = timed(3, compare);
  assert.ok(changes.length > 0);
  assert.equal(gaps.length === 0, complete);
  const note = `${changes.length} classes listed, ${complete ? 'all there are' : 'and the rest reported as too many'}`;
  return atMost(`Diff of two 1,000-binding designs, ${name} (ms)`, ms, 1000, note);
}

function rebind(bindings: Bindings, isEdited: (index: number) => boolean): Bindings {
  return bindings.map(([pattern, to], index) => [pattern, isEdited(index) ? bindings[0]![1] : to]);
}

function findingsRow(count: number, targetMs: number): Row {
  const names = Array.from({ length: count }, (_, n) => `service${n}`);
  const text = JSON.stringify({
    exchanges: [exchange('events', 'topic'), exchange('dlx', 'topic')],
    queues: [...names.map((name) => queue(name, deadLetterTo('dlx'))), queue('dead')],
    bindings: names.flatMap((name, n) => [
      bind('events', name, `${name}.#`),
      bind('events', name, `all.*.${name}`),
      bind('dlx', 'dead', n % 10 === 0 ? `${name}.*` : `${name}.#`),
      bind('dlx', 'dead', `all.*.${name}`),
    ]),
    policies: [policy('ttl', '^service', { 'message-ttl': 60_000 })],
  });
  const [ms, findings] = timed(count > 1000 ? 1 : 3, () => findMistakes(scenarioOf(text)));
  assert.deepEqual(
    findings.map(({ rule }) => rule),
    Array(count / 10).fill('dead-letter-unroutable'),
  );
  const name = `Findings for ${count.toLocaleString('en')} dead-lettering queues, four bindings each (ms)`;
  return atMost(name, ms, targetMs);
}

export default function reviewSuite(): Row[] {
  const { bindings } = eventTopics(1000);
  const anchored = bindings.map(([pattern, to]) => [pattern.replace(/^#/, '*'), to] as const);
  return [
    diffRow(
      'leading *, every other one edited',
      anchored,
      rebind(anchored, (index) => index % 2 === 1),
      true,
    ),
    diffRow(
      'leading * and #, 50 edited',
      bindings,
      rebind(bindings, (index) => index % 20 === 6),
      true,
    ),
    // Any of the 2^50 sets of `#.entity.action.#` patterns can match along with an edited pattern that ends in `#`.
    diffRow(
      'leading * and #, every other one edited',
      bindings,
      rebind(bindings, (index) => index % 2 === 1),
      false,
    ),
    findingsRow(100, 1000),
    findingsRow(10_000, 5000),
  ];
}
