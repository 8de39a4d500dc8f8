import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/readScenario';

const LONGEST = '큐'.repeat(85);

test.each<[string, string, (text: string) => object]>([
  ['a scripted key', 'error', (routing_key) => ({ script: [{ publish: { routing_key } }] })],
  ['a header’s name', 'error', (name) => ({ script: [{ publish: { headers: { [name]: 1 } } }] })],
  ['a check’s key', 'error', (routing_key) => ({ checks: [{ publish: { routing_key }, reaches: [] }] })],
  [
    'a template’s longest key',
    'error',
    (key) => ({ producers: [{ name: 'p', routing_key: `{${'a'.repeat(99)}|${key}}` }] }),
  ],
  ['a reply-to address', 'error', (reply_to) => ({ producers: [{ name: 'p', reply_to }] })],
  [
    'a republished key',
    'error',
    (routing_key) => ({ consumers: [{ name: 'c', rules: [{ do: 'republish', routing_key }] }] }),
  ],
  ['a queue’s name', 'warning', (name) => ({ queues: [{ name }] })],
  ['a binding key', 'warning', (routing_key) => ({ bindings: [{ source: 'a', destination: 'b', routing_key }] })],
])('%s may have 255 bytes, and one more is reported as: %s', (_, severity, design) => {
  const problems = (text: string) => readScenario(JSON.stringify(design(text))).problems;
  expect(problems(LONGEST)).toEqual([]);
  expect(problems(`${LONGEST}a`)).toMatchObject([{ severity, message: expect.stringContaining('this one has 256') }]);
});
