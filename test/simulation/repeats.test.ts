import { describe, expect, test } from 'vitest';
import { Run } from '../../src/simulation/Run';
import { observable, play, scenarioOf } from './play';

const REJECT = { do: 'reject' };

/** Orders reach `billing`, whose first try fails, and `mail`. A retry waits a second and goes to `returnsTo`. */
function shop(returnsTo: object, failure: object = REJECT, mailer: object = {}, producer: object = { burst: 3 }) {
  return {
    exchanges: [{ name: 'later', type: 'x-delayed-message', arguments: { 'x-delayed-type': 'fanout' } }],
    queues: [
      { name: 'billing', arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'wait' } },
      { name: 'wait', arguments: { 'x-message-ttl': 1000, ...returnsTo } },
      { name: 'mail' },
    ],
    bindings: ['amq.fanout', 'later'].flatMap((source) =>
      ['billing', 'mail'].map((destination) => ({ source, destination })),
    ),
    producers: [{ name: 'p', exchanges: ['amq.fanout'], ...producer }],
    consumers: [
      {
        name: 'biller',
        queues: ['billing'],
        processing_time: '1ms',
        rules: [{ when: { max_attempt: 1 }, ...failure }],
      },
      { name: 'mailer', queues: ['mail'], processing_time: '1ms', ...mailer },
    ],
  };
}

const SHARED = { 'x-dead-letter-exchange': 'amq.fanout' };
const OWN = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'billing' };

function repeats(document: object): string[] {
  const { all, balance } = play(document, 60_000);
  const clients = all('handled').flatMap(({ again, client }) => (again ? [client.name] : []));
  expect(balance.fates['processed-twice']).toBe(clients.length);
  return clients;
}

describe('work is counted as done twice', () => {
  test.each([
    ['a dead letter', shop(SHARED)],
    ['a dead letter, before the first copy is processed', shop(SHARED, REJECT, { start: '5s' })],
    ['a dead letter, under auto ack', shop(SHARED, REJECT, { ack: 'auto', processing_time: '2s' })],
    ['a republish', shop(OWN, { do: 'republish', exchange: 'amq.fanout' })],
    ['a republish that waits in a queue', shop(SHARED, { do: 'republish', routing_key: 'wait' })],
    [
      'a republish that is delayed',
      shop(OWN, { do: 'republish', exchange: 'later' }, {}, { burst: 3, headers: { 'x-delay': 900 } }),
    ],
    [
      'a republish that a memory alarm holds up',
      {
        ...shop(OWN, { do: 'republish', exchange: 'amq.fanout' }),
        script: [
          { at: 0, memory_alarm: true },
          { at: '1s', memory_alarm: false },
        ],
      },
    ],
  ])('when %s returns through a shared exchange', (_, document) => {
    expect(repeats(document)).toEqual(['mailer', 'mailer', 'mailer']);
  });

  test('when a message whose ack was lost dies and comes back', () => {
    const design = shop(OWN);
    const rules = [{ when: { min_attempt: 2, max_attempt: 2 }, ...REJECT }];
    const producers = [{ name: 'p', queues: ['billing'] }];
    const consumers = [{ name: 'biller', queues: ['billing'], rules }];
    expect(repeats({ ...design, producers, consumers, script: [{ at: 100, drop_connection: 'biller' }] })).toEqual([
      'biller',
    ]);
  });

  test('alike after going back in time', () => {
    const scenario = scenarioOf(shop(SHARED, REJECT, {}, { rate: 400, count: 8000 }));
    const [straight, sought] = [new Run(scenario), new Run(scenario)];
    straight.seek(12_345);
    sought.seek(30_000);
    expect(sought.world.ledger.fates.count('processed-twice')).toBe(8000);
    sought.seek(12_345);
    expect(observable(sought.world)).toEqual(observable(straight.world));
  });
});

describe('work is not counted as done twice', () => {
  test('when a retry returns to its own queue alone', () => {
    expect(repeats(shop(OWN))).toEqual([]);
  });

  test('when several consumers read a dead letter from a stream', () => {
    const design = shop({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'log' });
    const queues = [...design.queues, { name: 'log', arguments: { 'x-queue-type': 'stream' } }];
    const consumers = [...design.consumers, { name: 'reader', queues: ['log'], instances: 2 }];
    const { all } = play({ ...design, queues, consumers }, 60_000);
    expect(all('handled').flatMap(({ client, again }) => (client.name === 'reader' ? [again] : []))).toEqual(
      Array(6).fill(false),
    );
  });
});
