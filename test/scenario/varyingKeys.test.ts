import { expect, test } from 'vitest';
import { designEdges } from '../../src/scenario/designEdges';
import { copyNodes, pasteNodes } from '../../src/scenario/edits/clipboard';
import { disconnect } from '../../src/scenario/edits/disconnect';
import { removeNodes } from '../../src/scenario/edits/removeNodes';
import { rename } from '../../src/scenario/edits/rename';
import { edited, read } from './documents';

const design = (routing_key: string, exchanges = ['']) => ({
  queues: ['a', 'b', 'q0', 'q1', 'q2', 'q02', 'q10', '{a|b}'].map((name) => ({ name })),
  producers: [{ name: 'p', exchanges, routing_key }],
});
const targets = (document: object) => designEdges(read(document)).map(({ to }) => to.replace('queue:', ''));

test.each([
  ['{a|b|missing}', ['a', 'b']],
  ['q{0..2}', ['q0', 'q1', 'q2']],
  ['q{n}', ['q1', 'q2', 'q10']],
  ['q{n}{0|5}', ['q10']],
  ['x{n}', []],
  ['\\{a|b}', ['{a|b}']],
  ['missing', ['missing']],
])('the key %s has lines to %j', (key, queues) => {
  expect(targets(design(key))).toEqual(queues);
});

test.each([
  ['{a|b|a}', 'a', 'c', '{c|b|c}'],
  ['q{1|2}', 'q1', 'q7', 'q{7|2}'],
  ['q{1..2}', 'q1', 'c', '{c|q2}'],
  ['a', 'a', '{x|y}', '\\{x|y}'],
  ['{a|b}', 'a', 'x|y', '{a|b}'],
  ['q{n}', 'q1', 'c', 'q{n}'],
])('in the key %s, renaming %s to %s gives %s', (key, from, to, expected) => {
  expect(edited(design(key), (s) => rename(s, `queue:${from}`, to)).producers[0].routing_key).toBe(expected);
});

test.each([
  ['q{0..2}', [''], ['q1', 'q2'], 'q{1|2}'],
  ['{a|b}', [''], ['b'], 'b'],
  ['q{n}', [''], [], 'q{n}'],
  ['{a|b}', ['', 'e'], ['exchange:e'], '{a|b}'],
])('deleting the first line of %s on %j leaves %j', (key, exchanges, left, newKey) => {
  const after = edited(design(key, exchanges), (s) => disconnect(s, designEdges(s).slice(0, 1)));
  expect([targets(after), after.producers[0].routing_key]).toEqual([left, newKey]);
});

test('deleting a queue leaves the other lines of the key', () => {
  expect(targets(edited(design('q{n}'), (s) => removeNodes(s, ['queue:q1'])))).toEqual(['q2', 'q10']);
  const withLine = edited(design('q{0..2}'), (s) => removeNodes(s, ['queue:q1'], designEdges(s).slice(0, 1)));
  expect(withLine.producers[0].routing_key).toBe('q2');
});

test('a pasted producer chooses among the pasted queues', () => {
  const clip = copyNodes(JSON.stringify(design('{a|b}')), ['producer:p', 'queue:a', 'queue:b']);
  const { queues, producers } = edited(design('{a|b}'), (s) => pasteNodes(s, clip));
  expect(producers[1].routing_key).toBe(`{${queues.at(-2).name}|${queues.at(-1).name}}`);
});
