import { expect, test } from 'vitest';
import { sampleTraffic } from '../../src/analysis/traffic/sampleTraffic';
import { addAction } from '../../src/scenario/edits/actions';
import { Run } from '../../src/simulation/Run';
import { edited, read } from '../scenario/documents';

/** Each binding leads to a queue of its own, so a queue left empty is a binding left out. */
function design(exchanges: object[], toQueues: [source: string, key: string, headers?: object][], more: object = {}) {
  const { queues = [], bindings = [] } = more as { queues?: object[]; bindings?: object[] };
  return {
    ...more,
    exchanges,
    queues: [...toQueues.map((_, i) => ({ name: `q${i}` })), ...queues],
    bindings: [
      ...toQueues.map(([source, routing_key, table], i) => ({
        source,
        destination: `q${i}`,
        routing_key,
        arguments: table,
      })),
      ...bindings,
    ],
  };
}

function emptyAfterTraffic(document: object): string[] {
  const { publishes, unreached } = sampleTraffic(read(document));
  expect(unreached).toBe(0);
  const run = new Run(
    read(edited(document, (s) => publishes.flatMap((publish) => addAction(s, 0, { publish }).patches))),
  );
  run.seek(1000);
  return run.broker.queues().flatMap(({ name, ready }) => (ready === 0 ? name : []));
}

test('every kind of binding gets a message, and so does a queue with none', () => {
  const exchanges = ['direct', 'topic', 'fanout', 'headers', 'x-consistent-hash'].map((type) => ({ name: type, type }));
  const document = design(
    exchanges,
    [
      ['direct', '*'],
      ['direct', ''],
      ['topic', '#.a.*'],
      ['topic', 'b'],
      ['fanout', 'ignored'],
      ['headers', '', { 'x-match': 'all', a: 1, b: '1' }],
      ['headers', '', { 'x-match': 'any-with-x', 'x-a': true }],
      ['x-consistent-hash', '1'],
      ['x-consistent-hash', '5'],
    ],
    { queues: [{ name: 'unbound' }] },
  );
  expect(emptyAfterTraffic(document)).toEqual([]);
});

test('internal exchanges are reached through bindings, alternates and dead letters', () => {
  const internal = (name: string) => ({ name, type: 'topic', internal: true });
  const front = { name: 'front', type: 'topic', arguments: { 'alternate-exchange': 'other' } };
  const document = design(
    [front, internal('inner'), internal('other'), internal('dead')],
    [
      ['inner', '*.eu'],
      ['other', 'stray.*'],
      ['dead', 'job.failed'],
    ],
    {
      queues: [{ name: 'jobs', arguments: { 'x-dead-letter-exchange': 'dead' } }],
      bindings: [
        { source: 'front', destination: 'inner', destination_type: 'exchange', routing_key: 'order.#' },
        { source: 'front', destination: 'jobs', routing_key: 'job.*' },
      ],
    },
  );
  expect(emptyAfterTraffic(document).filter((name) => name !== 'jobs')).toEqual([]);
});

test('bindings that nothing can reach are counted, even in a loop', () => {
  const loop = { bindings: [{ source: 'closed', destination: 'closed', destination_type: 'exchange' }] };
  const document = design([{ name: 'closed', type: 'fanout', internal: true }], [['closed', '']], loop);
  expect(sampleTraffic(read(document)).unreached).toBe(2);
});
