import { describe, expect, test } from 'vitest';
import { play } from './play';

const deadLettersTo = (queue: string) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });

function consuming(consumer: object, untilMs: number, { messages = 1, ...rest }: Record<string, unknown> = {}) {
  return play(
    {
      queues: [{ name: 'work', arguments: deadLettersTo('dead') }, { name: 'dead' }, { name: 'parked' }],
      producers: [{ name: 'p', queues: ['work'], burst: messages }],
      consumers: [{ name: 'c', queues: ['work'], processing_time: '100ms', ...consumer }],
      ...rest,
    },
    untilMs,
  );
}

describe('rules', () => {
  const retryQueues = (delay: object) => [
    { name: 'work', arguments: deadLettersTo('wait') },
    { name: 'wait', arguments: { ...delay, ...deadLettersTo('work') } },
    { name: 'parked' },
  ];
  const park = { do: 'republish', routing_key: 'parked' };

  test.each([
    ['deaths', [{ when: { min_deaths: 3 }, ...park }, { do: 'reject' }], { 'x-message-ttl': 5000 }],
    ['attempts', [{ when: { max_attempt: 3 }, do: 'reject' }, park], { 'x-message-ttl': 5000 }],
    ['republishes', [{ when: { max_attempt: 3 }, do: 'republish', routing_key: 'wait', expiration: 5000 }, park], {}],
  ])('retry three times with a delay and then park, counting %s', (_, rules, delay) => {
    const { all, ready, balance } = consuming({ rules }, 60_000, { queues: retryQueues(delay) });
    expect(all('handled').map(({ atMs, attempt }) => [atMs, attempt])).toEqual([
      [100, 1],
      [5200, 2],
      [10_300, 3],
      [15_400, 4],
    ]);
    expect([ready('parked'), balance.ready, balance.lost]).toEqual([1, 1, 0]);
  });

  test('the first rule that matches the key and the typed headers decides', () => {
    const publishes = [{ level: 1 }, { level: '1' }].map((headers) => ({ publish: { routing_key: 'work', headers } }));
    const rules = [
      { when: { routing_key: 'other.#' }, do: 'crash' },
      { when: { routing_key: '*', headers: { level: 1 } }, do: 'reject' },
    ];
    const { all } = consuming({ rules }, 1000, { producers: [], script: publishes });
    expect(all('handled').map(({ rule, outcome }) => [rule, outcome])).toEqual([
      [1, 'reject'],
      [null, 'ack'],
    ]);
  });

  test('a probability is met on average', () => {
    const rules = [{ when: { probability: 0.3 }, do: 'reject' }];
    expect(consuming({ rules }, 500_000, { messages: 4000 }).ready('dead')! / 4000).toBeCloseTo(0.3, 1);
  });

  test('a reply goes to reply_to with the correlation id', () => {
    const producers = [{ name: 'p', queues: ['work'], burst: 2, reply_to: 'parked', correlation_id: 'r{n}' }];
    const { waiting, balance } = consuming({ rules: [{ do: 'reply' }] }, 1000, { producers });
    expect(waiting('parked').map(({ correlationId }) => correlationId)).toEqual(['r1', 'r2']);
    expect(balance.acked).toBe(2);
  });

  test('endless requeueing is a storm with a rate, which ends when it stops', () => {
    const stormAt = (untilMs: number) => {
      const script = [{ at: '3s', pause_consumer: 'c' }];
      const { run } = consuming({ processing_time: 0, rules: [{ do: 'requeue' }] }, untilMs, { script });
      return run.world.ledger.storms.raging(untilMs);
    };
    expect(stormAt(2000)).toMatchObject([{ queue: 'work', requeuesPerSecond: 1000, message: 1, requeues: 2000 }]);
    expect(stormAt(10_000)).toEqual([]);
  });

  test('a second ack closes the channel, with the real error', () => {
    const [closed] = consuming({ rules: [{ do: 'ack_twice' }] }, 1000).all('channel-closed');
    expect(closed?.error).toEqual({ code: 406, text: 'PRECONDITION_FAILED - unknown delivery tag 1' });
  });

  test('a message that is held comes back after the consumer timeout', () => {
    const { all } = consuming({ rules: [{ when: { max_attempt: 1 }, do: 'hold' }] }, 3_600_000);
    expect(all('channel-closed')).toMatchObject([{ cause: 'consumer-timeout', atMs: 31 * 60_000 }]);
    expect(all('acked')).toHaveLength(1);
  });
});

describe('sharing the work', () => {
  test.each([
    [0, [10, 10]],
    [1, [18, 2]],
  ])('with prefetch %i, a fast and a slow consumer get %j', (prefetch, shares) => {
    const consumers = [
      { name: 'fast', queues: ['work'], prefetch, processing_time: '100ms' },
      { name: 'slow', queues: ['work'], prefetch, processing_time: '1s' },
    ];
    const handled = consuming({}, 60_000, { messages: 20, consumers }).all('handled');
    expect(['fast', 'slow'].map((name) => handled.filter(({ client }) => client.name === name).length)).toEqual(shares);
  });

  test('instances work side by side, and can be added and taken away', () => {
    const script = [
      { at: '1s', scale_consumer: { name: 'c', instances: 3 } },
      { at: '2s', scale_consumer: { name: 'c', instances: 0 } },
    ];
    expect(consuming({}, 5000, { messages: 100, script }).balance).toMatchObject({ acked: 40, unacked: 0, ready: 60 });
  });

  test('a paused consumer finishes what it holds and takes no more', () => {
    const script = [
      { at: '50ms', pause_consumer: 'c' },
      { at: '5s', resume_consumer: 'c' },
    ];
    expect(consuming({ prefetch: 2 }, 4000, { messages: 5, script }).balance).toMatchObject({ acked: 2, ready: 3 });
    expect(consuming({ prefetch: 2 }, 6000, { messages: 5, script }).balance).toMatchObject({ acked: 5, ready: 0 });
  });
});

describe('failures', () => {
  const crash = { messages: 5, script: [{ at: '250ms', crash_consumer: 'c' }] };

  test('a crash requeues what was unacked, and the consumer comes back', () => {
    const { all, balance } = consuming({ prefetch: 10 }, 10_000, crash);
    expect(
      all('delivered')
        .filter(({ copy }) => copy.redelivered)
        .map(({ atMs }) => atMs),
    ).toEqual([5250, 5250, 5250]);
    expect(balance).toMatchObject({ acked: 5, lost: 0, fates: { 'processed-twice': 0 } });
  });

  test('a crash loses what was auto-acked but not done', () => {
    const { balance } = consuming({ ack: 'auto' }, 10_000, crash);
    expect(balance).toMatchObject({ acked: 2, losses: [{ reason: 'auto-acked-then-crashed', count: 3 }] });
  });

  test('a lost connection has the message in hand processed twice', () => {
    const { balance } = consuming({ prefetch: 10 }, 10_000, {
      messages: 5,
      script: [{ at: '250ms', drop_connection: 'c' }],
    });
    expect(balance).toMatchObject({ acked: 5, fates: { 'processed-twice': 1 } });
  });

  test('a channel error spares the other channels of its connection, and a crash does not', () => {
    const closed = (rule: string) => {
      const shared = { connection: 'app', queues: ['work'], reconnect: false };
      const consumers = [
        { name: 'faulty', ...shared, rules: [{ do: rule }] },
        { name: 'sound', ...shared },
      ];
      return consuming({}, 5000, { consumers }).all('channel-closed').length;
    };
    expect([closed('ack_twice'), closed('crash')]).toEqual([1, 2]);
  });

  test('an exclusive queue goes with its consumer, which declares and binds it again', () => {
    const { all, balance } = consuming({}, 10_000, {
      queues: [{ name: 'work', exclusive: true }],
      bindings: [{ source: 'amq.fanout', destination: 'work' }],
      producers: [{ name: 'p', exchanges: ['amq.fanout'], every: '3s' }],
      script: [{ at: '1s', crash_consumer: 'c' }],
    });
    expect(all('unroutable').map(({ atMs }) => atMs)).toEqual([3000]);
    expect(balance.acked).toBe(3);
  });
});

describe('a Spring listener that throws', () => {
  const listening = (spring: object, exception: string, rest?: Record<string, unknown>) =>
    consuming({ spring, rules: [{ do: 'throw', exception }] }, 5000, rest);

  test.each([
    [{}, 'ordinary', 'requeue', 'default-requeue-rejected'],
    [{ default_requeue_rejected: false }, 'ordinary', 'reject', 'default-requeue-rejected'],
    [{}, 'reject_and_dont_requeue', 'reject', 'exception-type'],
    [{ default_requeue_rejected: false }, 'immediate_requeue', 'requeue', 'exception-type'],
    [{}, 'immediate_ack', 'discard', 'exception-type'],
    [{}, 'fatal', 'reject', 'error-handler'],
    [{ acknowledge_mode: 'MANUAL' }, 'ordinary', 'hold', 'acknowledge-mode'],
    [{ acknowledge_mode: 'MANUAL' }, 'reject_and_dont_requeue', 'hold', 'acknowledge-mode'],
    [{ acknowledge_mode: 'MANUAL' }, 'fatal', 'reject', 'error-handler'],
    [{ acknowledge_mode: 'NONE' }, 'ordinary', 'discard', 'acknowledge-mode'],
  ])('%j and %s: %s', (spring, exception, outcome, decidedBy) => {
    expect(listening(spring, exception).all('handled')[0]).toMatchObject({ outcome, thrown: { exception, decidedBy } });
  });

  test('under NONE the message is lost', () => {
    expect(listening({ acknowledge_mode: 'NONE' }, 'ordinary').balance.losses).toMatchObject([
      { reason: 'auto-acked-then-threw' },
    ]);
  });

  test('a fatal message that has died before is acked, not dead-lettered again', () => {
    const { balance } = listening({}, 'fatal', { queues: [{ name: 'work', arguments: deadLettersTo('work') }] });
    expect(balance).toMatchObject({ deadLettered: 1, acked: 1, ready: 0 });
  });

  test('on a quorum queue the default loop ends after 21 deliveries', () => {
    const queues = [{ name: 'work', arguments: { 'x-queue-type': 'quorum' } }];
    expect(listening({}, 'ordinary', { queues }).all('delivered')).toHaveLength(21);
  });

  test.each([
    [false, 1],
    [true, 3],
  ])('retrying with stateful %s makes three calls in %i deliveries, then dead-letters', (stateful, deliveries) => {
    const { all } = listening({ retry: { stateful } }, 'ordinary');
    expect([all('handled').length, all('delivered').length]).toEqual([3, deliveries]);
    expect(all('dead-lettered').map(({ atMs }) => atMs)).toEqual([2300]);
  });

  test('the recoverers ack, requeue or republish', () => {
    const recovering = (retry: object) => listening({ retry: { max_attempts: 2, ...retry } }, 'ordinary');
    expect(recovering({ recoverer: 'none' }).balance).toMatchObject({ acked: 1, deadLettered: 0 });
    expect(recovering({ recoverer: 'requeue' }).all('requeued')[0]?.atMs).toBe(1200);
    const [copy] = recovering({ recoverer: 'republish', routing_key: 'parked' }).waiting('parked');
    expect([copy?.headers.get('x-original-routingKey'), copy?.deaths]).toEqual(['work', []]);
  });
});

describe('a Spring listener whose queue is missing', () => {
  const missesOf = ({ all }: ReturnType<typeof play>) =>
    all('channel-closed').flatMap(({ atMs, error }) => (error?.code === 404 ? [atMs] : []));
  const gaveUp = ({ all }: ReturnType<typeof play>) =>
    all('client-changed').flatMap(({ atMs, change }) => (change === 'gave-up' ? [atMs] : []));
  const late = (at: string) => [
    { at, declare_queue: { name: 'late' } },
    { at, publish: { routing_key: 'late' } },
  ];

  test('retries three times and then stops, until it is resumed', () => {
    const script = [...late('20s'), { at: '50s', resume_consumer: 'c' }];
    const played = consuming({ spring: {}, queues: ['late'] }, 60_000, { script });
    expect([missesOf(played), gaveUp(played)]).toEqual([[0, 5000, 10_000, 15_000], [15_000]]);
    expect(played.all('delivered').map(({ atMs }) => atMs)).toEqual([50_000]);
  });

  test.each([
    [{ spring: {} }, '14s', 15_000],
    [{}, '24s', 25_000],
  ])('%j finds a queue that is declared at %s', (consumer, at, foundMs) => {
    const { all } = consuming({ ...consumer, queues: ['late'] }, 60_000, { script: late(at) });
    expect(all('delivered').map(({ atMs }) => atMs)).toEqual([foundMs]);
  });

  test('counts a classic queue whose home is down as missing, afresh in each outage', () => {
    const script = [1, 31].flatMap((at) => [
      { at: at * 1000, stop_node: 'n2' },
      { at: (at === 1 ? 17 : 59) * 1000, start_node: 'n2' },
    ]);
    const played = consuming({ spring: {} }, 90_000, {
      nodes: ['n1', 'n2', 'n3'],
      queues: [{ name: 'work', node: 'n2' }],
      script,
    });
    expect(missesOf(played)).toEqual([6000, 11_000, 16_000, 36_000, 41_000, 46_000, 51_000]);
    expect(gaveUp(played)).toEqual([51_000]);
  });

  test('goes on with the queues that are there', () => {
    const played = consuming({ spring: {}, queues: ['late', 'later', 'work'] }, 60_000, {
      script: [...late('50s'), { at: '50s', declare_queue: { name: 'later' } }],
    });
    expect(played.all('acked').map(({ atMs, copy }) => [atMs, copy.queue])).toEqual([[15_100, 'work']]);
    expect(gaveUp(played)).toEqual([]);
  });
});
