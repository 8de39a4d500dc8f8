import { describe, expect, test } from 'vitest';
import { play } from './play';

function producing(producer: object, untilMs: number, rest: object = {}) {
  return play({ queues: [{ name: 'q' }], producers: [{ name: 'p', queues: ['q'], ...producer }], ...rest }, untilMs);
}

const times = (producer: object, untilMs: number, rest?: object) =>
  producing(producer, untilMs, rest)
    .all('published')
    .map(({ atMs }) => atMs);

describe('when a producer sends', () => {
  test.each([
    ['once', { start: '2s' }, [2000]],
    ['at a rate that does not divide a second', { rate: 3, stop: '1.1s' }, [0, 333, 666, 1000]],
    ['at intervals, until it stops', { every: '2s', start: '1s', stop: '5s' }, [1000, 3000]],
    ['in bursts, up to a count', { every: '1s', burst: 2, count: 3 }, [0, 0, 1000]],
    ['never, with a count of 0', { rate: 1, count: 0 }, []],
  ])('%s', (_, producer, expected) => expect(times(producer, 10_000)).toEqual(expected));

  test('at random, it keeps its rate on average', () => {
    const moments = times({ rate: 100, random: true }, 100_000);
    const longGaps = moments.filter((atMs, index) => atMs - (moments[index - 1] ?? 0) > 10).length;
    expect(moments.length / 10_000).toBeCloseTo(1, 1);
    expect(longGaps / moments.length).toBeCloseTo(Math.exp(-1.05), 1);
  });

  test('it does not make up for a pause, and can be told to send during one', () => {
    const script = [
      { at: '1.5s', pause_producer: 'p' },
      { at: '3.2s', send: 'p' },
      { at: '5.5s', resume_producer: 'p' },
    ];
    expect(times({ rate: 1 }, 7000, { script })).toEqual([0, 1000, 3200, 5500, 6000, 7000]);
  });

  test('a memory alarm blocks it, and its one publish goes through afterwards', () => {
    const script = [
      { at: '1.5s', memory_alarm: true },
      { at: '5.5s', memory_alarm: false },
    ];
    expect(producing({ rate: 1 }, 5000, { script }).balance).toMatchObject({ published: 3, ready: 2 });
    expect(producing({ rate: 1 }, 6000, { script }).balance).toMatchObject({ published: 5, ready: 5 });
  });
});

describe('what it sends', () => {
  const varied = { name: 'p', exchanges: ['amq.fanout'], rate: 10, routing_key: 'order.{paid|failed}' };
  const design = { queues: [{ name: 'q' }], bindings: [{ source: 'amq.fanout', destination: 'q' }] };

  test('keys, headers, body and correlation id follow their templates', () => {
    const producer = { ...varied, headers: { size: '{1..3}', fixed: 7 }, body: 'order {n}', correlation_id: 'c{n}' };
    const messages = play({ ...design, producers: [producer] }, 5000).waiting('q');
    expect(new Set(messages.map(({ routingKey }) => routingKey))).toEqual(new Set(['order.paid', 'order.failed']));
    expect(new Set(messages.map(({ headers }) => headers.get('size')))).toEqual(new Set(['1', '2', '3']));
    expect(messages[4]).toMatchObject({ body: 'order 5', correlationId: 'c5' });
    expect(messages[4]!.headers.get('fixed')).toBe(7);
  });

  test('another client leaves its draws alone, and another seed does not', () => {
    const keys = (rest: object) =>
      play({ ...design, producers: [varied], ...rest }, 5000)
        .waiting('q')
        .map(({ routingKey }) => routingKey);
    const neighbour = { ...varied, name: 'other', exchanges: ['amq.direct'] };
    expect(keys({ producers: [neighbour, varied] })).toEqual(keys({}));
    expect(keys({ seed: 2 })).not.toEqual(keys({}));
  });

  test('a missing exchange costs it a channel, but not its other targets', () => {
    const { balance } = producing({ exchanges: ['missing'], rate: 1 }, 2000);
    expect(balance).toMatchObject({ ready: 3, fates: { refused: 3 } });
  });
});

describe('what it knows', () => {
  const full = { queues: [{ name: 'q', arguments: { 'x-max-length': 2, 'x-overflow': 'reject-publish' } }] };
  const fates = (producer: object, rest: object) =>
    producing({ rate: 1, count: 3, ...producer }, 20_000, rest).balance.fates;

  test('a refusal is silent without confirms', () => {
    expect(fates({}, full)).toMatchObject({ 'confirmed-safe': 0, 'lost-unnoticed': 1, refused: 0 });
    expect(fates({ confirms: true }, full)).toMatchObject({ 'confirmed-safe': 2, 'lost-unnoticed': 0, refused: 1 });
  });

  test('an unroutable message is confirmed all the same, unless mandatory tells the truth', () => {
    expect(
      fates({ confirms: true }, { queues: [], producers: [{ name: 'p', exchanges: ['amq.direct'], confirms: true }] }),
    ).toMatchObject({ 'confirmed-safe': 0, 'lost-unnoticed': 1 });
    expect(fates({ queues: [], exchanges: ['amq.direct'], confirms: true, mandatory: true }, {})).toMatchObject({
      'lost-unnoticed': 0,
      refused: 3,
    });
  });

  test('a confirmed transient message is lost in a restart, and a persistent one is safe', () => {
    const restart = {
      script: [
        { at: '5s', crash_node: 'n1' },
        { at: '6s', start_node: 'n1' },
      ],
    };
    expect(fates({ confirms: true }, restart)).toMatchObject({ 'confirmed-safe': 0, 'lost-unnoticed': 3 });
    expect(fates({ confirms: true, persistent: true }, restart)).toMatchObject({
      'confirmed-safe': 3,
      'lost-unnoticed': 0,
    });
  });

  test('resending after a nack gets every message in, in order', () => {
    const consumers = [{ name: 'c', queues: ['q'], start: '10s' }];
    const { all } = producing({ rate: 1, count: 5, body: '{n}', confirms: true, resend: {} }, 30_000, {
      ...full,
      consumers,
    });
    expect(all('acked').map(({ copy }) => copy.message.body)).toEqual(['1', '2', '3', '4', '5']);
    expect(all('derived').map(({ how }) => how)).toContain('resend');
  });

  test('resending after a timeout has a message processed twice', () => {
    const { balance, all } = producing(
      { rate: 1, count: 2, confirms: true, resend: { timeout: '3s' }, node: 'n1' },
      20_000,
      {
        nodes: ['n1', 'n2', 'n3'],
        queues: [{ name: 'q', arguments: { 'x-queue-type': 'quorum' } }],
        consumers: [{ name: 'c', queues: ['q'], node: 'n2' }],
        script: [
          { at: '800ms', partition: ['n1'] },
          { at: '5s', heal: true },
        ],
      },
    );
    expect(all('handled').map(({ again }) => again)).toEqual([false, false, true]);
    expect(balance.fates['processed-twice']).toBe(1);
  });

  test('it moves to another node, unless it names one', () => {
    const cluster = {
      nodes: ['n1', 'n2', 'n3'],
      queues: [{ name: 'q', node: 'n3' }],
      script: [{ at: '1.5s', stop_node: 'n1' }],
    };
    expect(times({ rate: 1 }, 4000, cluster)).toEqual([0, 1000, 2500, 3000, 4000]);
    expect(times({ rate: 1, node: 'n1' }, 4000, cluster)).toEqual([0, 1000]);
  });
});
