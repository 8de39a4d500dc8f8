import { expect, test } from 'vitest';
import { designEdges } from '../../src/scenario/designEdges';
import { removeNodes } from '../../src/scenario/edits/removeNodes';
import { rename } from '../../src/scenario/edits/rename';
import type { NodeId } from '../../src/scenario/graphIds';
import { edited, read } from './documents';

/** Mentions each node in every way that the format allows. */
function everything({ producer = 'p', exchange = 'e', queue = 'q', consumer = 'c' }) {
  const binding = { source: exchange, destination: queue, routing_key: 'q' };
  const toQueue = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue };
  const policy = { name: 'q', pattern: `^${queue}$`, definition: { 'dead-letter-exchange': exchange } };
  return {
    exchanges: [{ name: exchange }, { name: 'x', arguments: { 'alternate-exchange': exchange } }],
    queues: [
      { name: queue, arguments: { 'x-dead-letter-exchange': exchange, 'x-dead-letter-routing-key': 'q' } },
      { name: 'y', arguments: toQueue },
    ],
    bindings: [binding, { source: 'x', destination: exchange, destination_type: 'exchange' }],
    policies: [policy, { name: 'ae', pattern: 'q', definition: { 'alternate-exchange': exchange } }],
    producers: [{ name: producer, exchanges: [exchange], queues: [queue], reply_to: queue, routing_key: 'q' }],
    consumers: [
      {
        name: consumer,
        queues: [queue],
        rules: [
          { do: 'republish', exchange, routing_key: 'q' },
          { do: 'republish', routing_key: queue },
        ],
        spring: { retry: { recoverer: 'republish', exchange } },
      },
    ],
    script: [
      { publish: { exchange, routing_key: 'q' } },
      { publish: { routing_key: queue, headers: { CC: [queue] } } },
      { purge: queue },
      { get: { queue } },
      { replay_dead_letters: queue },
      { delete_queue: queue },
      { send: producer },
      { pause_producer: producer },
      { resume_producer: producer },
      { drop_connection: producer },
      { pause_consumer: consumer },
      { resume_consumer: consumer },
      { crash_consumer: consumer },
      { scale_consumer: { name: consumer, instances: 2 } },
      { declare_exchange: { name: exchange } },
      { delete_exchange: exchange },
      { bind: binding },
      { unbind: binding },
      { declare_queue: { name: queue } },
      { declare_queue: { name: 'z', arguments: toQueue } },
      { set_policy: policy },
    ],
    checks: [
      { publish: { exchange }, reaches: [queue] },
      { at: '1s', queue, ready: 1 },
    ],
    silence: [{ rule: 'loss-without-dlx', subject: queue }],
    layout: { [`queue:${queue}`]: [0, 0], [`exchange:${exchange}`]: [1, 1] },
  };
}

const KINDS = ['producer', 'exchange', 'queue', 'consumer'] as const;

test.each(KINDS)('renaming a %s changes every reference, and nothing that only looks like one', (kind) => {
  for (const name of ['__proto__', '주문 "🐇"']) {
    expect(edited(everything({}), (s) => rename(s, `${kind}:${kind[0]}`, name))).toEqual(everything({ [kind]: name }));
  }
});

test('an exchange and a queue with one name are renamed apart, and both keep their policy', () => {
  const shared = everything({ exchange: 'same', queue: 'same' });
  const renamed = edited(shared, (s) => rename(s, 'queue:same', 'a.b'));
  expect(renamed.bindings[0]).toMatchObject({ source: 'same', destination: 'a.b' });
  expect(renamed.policies[0].pattern).toBe('^same$|^a\\.b$');
});

test.each([
  ['y', /already named/],
  ['', /empty/],
  ['x'.repeat(256), /255 bytes/],
])('a bad name is refused', (name, why) => {
  expect(rename(read(everything({})), 'queue:q', name)).toEqual({ refused: expect.stringMatching(why) });
});

test.each(KINDS)('removing a %s takes its lines and no others', (kind) => {
  const id: NodeId = `${kind}:${kind[0]}`;
  const after = read(edited(everything({}), (s) => removeNodes(s, [id])));
  const others = designEdges(read(everything({}))).filter(({ from, to }) => from !== id && to !== id);
  expect(designEdges(after)).toEqual(others);
  expect(after[`${kind}s`].map(({ name }) => name)).not.toContain(kind[0]);
  expect(after.layout.has(id)).toBe(false);
  expect(after.checks).toHaveLength(2);
});

test('removing a node removes the actions on it', () => {
  const document = {
    queues: [{ name: 'q' }],
    script: [{ purge: 'q' }, { purge: 'other' }, { publish: { reply_to: 'q' } }],
  };
  expect(edited(document, (s) => removeNodes(s, ['queue:q'])).script).toEqual(document.script.slice(1));
});

const [DLX, KEY] = ['dead-letter-exchange', 'dead-letter-routing-key'];
const split = (dlq: string, argument: object, definition: object, pattern = '^work') => ({
  queues: [{ name: dlq }, { name: 'work', arguments: argument }],
  policies: [{ name: 'p', pattern, definition }],
});

test.each([
  (dlq: string) => split(dlq, { [`x-${DLX}`]: '' }, { [KEY]: dlq }),
  (dlq: string) => split(dlq, { [`x-${KEY}`]: dlq }, { [DLX]: '' }),
  (dlq: string) => split(dlq, { [`x-${DLX}`]: 'e' }, { [KEY]: 'dlq' }),
  (dlq: string) => split(dlq, { [`x-${KEY}`]: 'dlq' }, { [DLX]: '' }, '^other'),
  (dlq: string) => {
    const { queues, policies } = split(dlq, { [`x-${DLX}`]: '' }, { [KEY]: dlq });
    return { queues, script: [{ set_policy: policies[0] }] };
  },
])('a dead-letter key follows a rename just where it names the queue (%#)', (design) => {
  expect(edited(design('dlq'), (s) => rename(s, 'queue:dlq', 'parked'))).toEqual(design('parked'));
});

test("a queue that takes a policy's key to another exchange keeps the old key", () => {
  const design = split('dlq', { [`x-${DLX}`]: '' }, { [KEY]: 'dlq' });
  design.queues.push({ name: 'work2', arguments: { [`x-${DLX}`]: 'e' } });
  const { queues, policies } = edited(design, (s) => rename(s, 'queue:dlq', 'parked'));
  expect(policies[0].definition).toEqual({ [KEY]: 'parked' });
  expect(queues[2].arguments).toEqual({ [`x-${DLX}`]: 'e', [`x-${KEY}`]: 'dlq' });
});
