import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/analysis/prose';
import { previewPublish } from '../../src/analysis/story/previewPublish';
import { whyNot } from '../../src/analysis/story/whyNot';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { publishSchema } from '../../src/scenario/schema/publish';
import { read, runOf } from './reading';
import { lostDeadLetter, retryLoop, stuckTtl, topicMiss } from './scenarios';

const send = (at: string, rest = {}) => ({ at, publish: { routing_key: 'q', ...rest } });
const restart = (how: string) => [
  { at: '2s', [how]: 'n1' },
  { at: '3s', start_node: 'n1' },
];
const quorum = { 'x-queue-type': 'quorum' };

/** One queue `q`, perhaps read by a consumer `c`. */
function design(queueArguments: object, consumer: object | null, script: object[] = [send('1s')], rest = {}) {
  const consumers = consumer ? [{ name: 'c', queues: ['q'], ...consumer }] : [];
  return { queues: [{ name: 'q', arguments: queueArguments }], consumers, script, ...rest };
}

describe('waits', () => {
  const three = design({}, {}, [send('1s'), send('1s'), send('1s')]);

  test('a full prefetch, while it lasts and afterwards', () => {
    const waiting = read(three, 1200, 3);
    expect(waiting.text).toContain("1 message is ahead of it. The consumer's prefetch of 1 is full.");
    expect(waiting.next).toBe('Will be delivered to c at 2000');
    expect(read(three, 5000, 3).text).toContain("It waited 1 s: the consumer's prefetch of 1 was full");
  });

  test('inside a consumer that has prefetched it', () => {
    expect(read(design({}, { prefetch: 5 }, three.script), 1200, 3).text).toContain('behind 2 other messages');
  });

  test('a paused consumer', () => {
    const paused = design({}, {}, [{ at: 500, pause_consumer: 'c' }, send('1s')]);
    expect(read(paused, 2000).text).toContain('The queue has no consumer. c is paused.');
  });

  test('behind a message that lives longer', () => {
    expect(read(stuckTtl, 1000, 2).text).toContain('Its TTL ends at 3 s, but it is stuck behind message 1');
    expect(read(stuckTtl, 5000, 2).next).toBe('Will expire in delay at 30000');
    expect(read(stuckTtl, 31_000, 2).text).toContain('stuck behind message 1, which lives until 30 s');
  });

  test('a TTL that ends in the hands of a consumer blames no other message', () => {
    const slow = design({ 'x-message-ttl': 100 }, { rules: [{ do: 'requeue' }] });
    expect(read(slow, 5000).text).toContain('ran out at 1.1 s, while a consumer held it');
  });

  test('a memory alarm', () => {
    const alarmed = design({}, null, [{ at: 0, memory_alarm: true }, send('1s'), { at: '5s', memory_alarm: false }]);
    expect(read(alarmed, 2000)).toMatchObject({ titles: ['Held up on the way in'], next: 'Will be routed at 5000' });
    expect(read(alarmed, 6000).text).toContain('During a memory alarm');
  });
});

test.each<[string, object, string]>([
  ['unroutable', design({}, null, [send('1s', { routing_key: 'Q' })]), 'No queue is named `Q`, though there is q.'],
  ['returned', design({}, null, [send('1s', { routing_key: 'z', mandatory: true })]), '312 NO_ROUTE'],
  ['no such exchange', design({}, null, [send('1s', { exchange: 'z' })]), "404 NOT_FOUND - no exchange 'z'"],
  ['no dead-letter exchange', design({ 'x-message-ttl': 1 }, null), 'has no dead-letter exchange'],
  ['missing exchange', design({ 'x-message-ttl': 1, 'x-dead-letter-exchange': 'z' }, null), 'exchange does not exist'],
  ['dead letter unroutable', lostDeadLetter, 'The dead letter reached no queue'],
  ['cycle', design({ 'x-message-ttl': 1, 'x-dead-letter-exchange': '' }, null), 'Cycle cut before q'],
  [
    'pushed out',
    design({ 'x-max-length': 1 }, null, [send('1s'), send('2s')]),
    'at most 1 message (set by the argument',
  ],
  ['refused', design({ 'x-max-length': 0, 'x-overflow': 'reject-publish' }, null), 'Nacked to the publisher'],
  ['delivery limit', design(quorum, { rules: [{ do: 'requeue' }] }), 'allows only 21 deliveries. Up to 3.13'],
  ['queue deleted', design({}, null, [send('1s'), { at: '2s', delete_queue: 'q' }]), 'The queue was deleted'],
  ['auto-acked', design({}, { ack: 'auto', rules: [{ do: 'crash' }] }), 'auto-acked on delivery, and c crashed'],
  ['transient', design({}, null, [send('1s'), ...restart('stop_node')]), 'keeps only persistent messages'],
])('a disappearance is accounted for: %s', (_, scenario, words) => {
  expect(read(scenario, 60_000).text).toContain(words);
});

test('a death names its setting, its keys and x-death at that hop', () => {
  const deaths = read(retryLoop(3), 60_000).steps.flatMap((step) => step.deadLetter ?? []);
  expect(deaths.map(({ keyBefore, keyAfter, deaths }) => [keyBefore, keyAfter, deaths[0]!.count]).slice(0, 3)).toEqual([
    ['work', 'retry', 1],
    ['retry', 'work', 1],
    ['work', 'retry', 2],
  ]);
  expect(read(lostDeadLetter, 5000).text).toContain('TTL of 2 s (set by `message-ttl` in policy expiry)');
});

test('the opening sentence places every copy', () => {
  const readers = [{ name: 'auditor', queues: ['audit'] }];
  expect(read({ ...topicMiss, consumers: readers }, 2000).summary).toBe(
    'Copied to 2 queues: one copy was acked by auditor; one copy is waiting in alerts.',
  );
  expect(read(topicMiss, 500)).toMatchObject({ message: null, next: 'Will be published at 1000' });
});

describe('loops', () => {
  test('the middle laps are folded, and none goes missing', () => {
    const { titles, summary } = read(retryLoop(20), 200_000);
    const folded = Number(/^(\d+) more laps$/.exec(titles.find((title) => title.endsWith('more laps'))!)![1]);
    expect(titles.filter((title) => title === 'Delivered to worker').length + folded).toBe(21);
    expect(summary).toBe('It was acked by worker.');
  });

  test('a loop among other traffic is abridged, while its neighbours are told in full', () => {
    const producers = [{ name: 'p', queues: ['other'], rate: 100, start: '2s' }];
    const loop = retryLoop(1000);
    const busy = { ...loop, producers, queues: [...loop.queues, { name: 'other' }] };
    const { titles, summary } = read(busy, 240_000, 1);
    expect(titles).toContain('Many more laps');
    expect(summary).toMatch(/^It is waiting in retry/);
    expect(read(busy, 240_000, 2).titles).toEqual(['Routed by the default exchange', 'Waiting in other']);
  });

  test('a storm too long to play again is named, with its rate and its present', () => {
    const { text, summary } = read(design({}, { processing_time: 0, rules: [{ do: 'requeue' }] }), 25_000);
    expect(text).toMatch(/Many more laps: .* requeue storm: .* about 1000 times a second/);
    expect(text).toContain('attempt 24000');
    expect(summary).toBe('It is unacked at c.');
  });
});

describe('failures', () => {
  test('a message that survives a crash says why', () => {
    const crashed = design({}, { start: '4s' }, [send('1s', { persistent: true }), ...restart('crash_node')]);
    expect(read(crashed, 9000).text).toContain('crashed at 2 s, and the message survived: it is persistent');
  });

  test('a transient exchange that survives says what older versions did', () => {
    const script = [...restart('stop_node'), send('5s', { exchange: 'x' })];
    const kept = design({}, null, script, { exchanges: [{ name: 'x', durable: false }] });
    expect(read(kept, 6000).text).toContain('With Mnesia');
  });

  test('work done before a lost connection is done twice', () => {
    const { titles, fates } = read(design({}, {}, [send('1s'), { at: 1200, drop_connection: 'c' }]), 20_000);
    expect(titles).toEqual(expect.arrayContaining(['Processed by c', 'Processed twice by c']));
    expect(fates).toEqual(['processed-twice']);
  });

  test('a resend and its original link to each other', () => {
    const producers = [{ name: 'p', queues: ['q'], confirms: true, resend: {} }];
    const full = design({ 'x-max-length': 0, 'x-overflow': 'reject-publish' }, null, [], { producers });
    expect(read(full, 1500).titles).toContain('Sent again as message 2');
    expect(plainText(read(full, 1500, 2).publisher)).toBe('from p, resending message 1');
  });

  test("Spring's chain runs from the exception to the dead-letter queue", () => {
    const listener = { spring: {}, rules: [{ do: 'throw', exception: 'fatal' }] };
    const queues = [
      { name: 'q', arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dlq' } },
      { name: 'dlq' },
    ];
    expect(read({ ...design({}, listener), queues }, 5000).text).toMatch(
      /MessageConversionException.*ConditionalRejectingErrorHandler.*basic\.nack\(requeue=false\).*dead letter.*Waiting in dlq/s,
    );
  });
});

describe('why not this queue', () => {
  function ask(scenario: object, queue: string, atMs = 5000) {
    const text = JSON.stringify(scenario);
    const { reason, fix } = whyNot(runOf(text, atMs), 1, queue);
    const readyAfterFix = fix && runOf(applyPatches(text, fix.patches), atMs).broker.queue(queue)!.ready;
    return { reason: plainText(reason), fix: fix && plainText(fix.description), readyAfterFix };
  }

  test('a dead letter that missed', () => {
    expect(ask(lostDeadLetter, 'dead')).toMatchObject({
      fix: 'Bind dead to dlx with the key `work`.',
      readyAfterFix: 1,
    });
  });

  test('a wildcard on a direct exchange', () => {
    const direct = { ...topicMiss, exchanges: [{ name: 'orders', type: 'direct' }] };
    expect(ask(direct, 'audit')).toMatchObject({ fix: 'Make orders a topic exchange.', readyAfterFix: 1 });
  });

  test('a death with nowhere to go', () => {
    const queues = [{ name: 'q', arguments: { 'x-message-ttl': 1 } }, { name: 'dead' }];
    expect(ask({ ...design({}, null), queues }, 'dead')).toMatchObject({
      fix: 'Send the dead letters of q to dead.',
      readyAfterFix: 1,
    });
  });

  test('a queue that only dead letters reach', () => {
    expect(ask(retryLoop(0), 'retry')).toMatchObject({
      reason: expect.stringContaining('has not died there'),
      fix: null,
    });
  });

  test('a queue that refused it', () => {
    const full = design({ 'x-max-length': 0, 'x-overflow': 'reject-publish' }, null);
    expect(ask(full, 'q').reason).toContain('It was routed there, but did not get in.');
  });

  test('a visit in the middle of a long loop counts, whichever way the clock has moved', () => {
    const bind = { source: 'amq.fanout', destination: 'tap' };
    const loop = retryLoop(1000);
    const run = runOf(
      {
        ...loop,
        queues: [
          { name: 'work', arguments: { 'x-dead-letter-exchange': 'amq.fanout' } },
          loop.queues[1],
          { name: 'tap' },
        ],
        bindings: [{ ...bind, destination: 'retry' }],
        script: [...loop.script, { at: '2000s', bind }, { at: '2010s', unbind: bind }],
      },
      4_000_000,
    );
    const askAt = (atMs: number) => {
      run.seek(atMs);
      return whyNot(run, 1, 'tap');
    };
    expect(askAt(4_000_000)).toMatchObject({ reached: true, timeMs: expect.closeTo(2_003_000, -4) });
    expect([1_000_000, 1_999_000, 4_000_000].map((atMs) => askAt(atMs).reached)).toEqual([false, false, true]);
  });

  test('a death that ends a requeue storm counts', () => {
    const rules = [{ when: { min_attempt: 20_000 }, do: 'reject' }, { do: 'requeue' }];
    const storm = design({}, { processing_time: 0, rules });
    const queues = [
      { name: 'q', arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' } },
      { name: 'dead' },
    ];
    expect(ask({ ...storm, queues }, 'dead', 15_000).reason).toContain('has not died there');
    expect(ask({ ...storm, queues }, 'dead', 60_000).reason).toContain('It did reach dead');
  });

  test('a dead-letter exchange that does not exist', () => {
    const queues = [
      { name: 'q', arguments: { 'x-message-ttl': 1, 'x-dead-letter-exchange': 'dlx' } },
      { name: 'dead' },
    ];
    expect(ask({ ...design({}, null), queues }, 'dead')).toMatchObject({
      reason: expect.stringContaining('It died in q, whose dead-letter exchange dlx does not exist.'),
      readyAfterFix: 1,
    });
  });

  test('a classic queue whose node is down', () => {
    const script = [{ at: '0s', stop_node: 'n2' }, send('1s')];
    const away = { nodes: ['n1', 'n2'], queues: [{ name: 'q', node: 'n2' }], script };
    expect(ask(away, 'q').reason).toContain('its home node is down');
  });

  test('a binding that came too late is judged as things stood', () => {
    const bind = { source: 'orders', destination: 'shipping', routing_key: '#' };
    const late = { ...topicMiss, script: [...topicMiss.script, { at: '2s', bind }] };
    expect(ask(late, 'shipping')).toMatchObject({ fix: expect.stringContaining('`order.#`'), readyAfterFix: 1 });
  });
});

test("the preview gives the broker's refusal, and leaves the run alone", () => {
  const run = runOf({ ...topicMiss, exchanges: [{ name: 'orders', type: 'topic', internal: true }] }, 0);
  const { refusal } = previewPublish(run, publishSchema.parse({ exchange: 'orders' }), 8);
  expect(plainText(refusal!.text)).toContain('403 ACCESS_REFUSED');
  expect(run.broker.nextMessageId).toBe(1);
  const tooLong = publishSchema.parse({ routing_key: 'a.'.repeat(200) });
  expect(plainText(previewPublish(run, tooLong, 8).refusal!.text)).toContain('255');
});
