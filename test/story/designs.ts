import * as fc from 'fast-check';

const EXCHANGES = ['x0', 'x1', 'x2'];
export const QUEUES = ['q0', 'q1', 'q2'];

const dotted = (...words: string[]) =>
  fc.array(fc.constantFrom(...words), { maxLength: 4 }).map((all) => all.join('.'));
export const anyKey = dotted('order', 'Order', 'paid', 'paid ', '', '*');
export const anyPattern = dotted('order', 'ordr', 'paid', '', '*', '#', 'pa*');

const value = fc.constantFrom(1, '1', 2, true, 'eu', 'EU', null);
const pairs = fc.dictionary(fc.constantFrom('region', 'Region', 'size', 'x-tag'), value, { maxKeys: 3 });
const mode = fc.constantFrom(undefined, 'all', 'any', 'all-with-x', 'any-with-x');

const exchange = (name: string) =>
  fc
    .record({
      type: fc.constantFrom('direct', 'topic', 'topic', 'headers', 'fanout'),
      alternate: fc.constantFrom(undefined, undefined, undefined, 'nowhere', ...EXCHANGES),
    })
    .map(({ type, alternate }) => ({ name, type, arguments: { 'alternate-exchange': alternate } }));

const binding = fc
  .tuple(fc.constantFrom(...EXCHANGES), fc.constantFrom(...QUEUES, ...QUEUES, ...EXCHANGES), anyPattern, pairs, mode)
  .map(([source, destination, routing_key, table, match]) => ({
    source,
    destination,
    destination_type: QUEUES.includes(destination) ? 'queue' : 'exchange',
    routing_key,
    arguments: { ...table, 'x-match': match },
  }));

const topology = {
  exchanges: fc.tuple(...EXCHANGES.map(exchange)),
  bindings: fc.array(binding, { maxLength: 10 }),
};

const publish = fc
  .tuple(anyKey, pairs, fc.option(fc.array(anyKey, { maxLength: 2 }), { nil: undefined, freq: 2 }))
  .map(([routing_key, headers, CC]) => ({ exchange: 'x0', routing_key, headers: { ...headers, CC } }));

/** One publish into exchanges of every type, with alternates and cycles. */
export const routingDesigns = fc.record({
  ...topology,
  queues: fc.constant(QUEUES.map((name) => ({ name }))),
  script: publish.map((message) => [{ at: 0, publish: message }]),
});

const maybe = <Value>(...values: Value[]) => fc.constantFrom(undefined, ...values);

const queue = (name: string) =>
  fc.record({
    name: fc.constant(name),
    arguments: fc.record({
      'x-queue-type': maybe('classic', 'quorum', 'stream'),
      'x-message-ttl': maybe(undefined, 0, 300),
      'x-max-length': maybe(undefined, 1),
      'x-overflow': maybe(undefined, 'reject-publish', 'reject-publish-dlx'),
      'x-dead-letter-exchange': maybe('', 'x1', 'amq.fanout', 'nowhere'),
    }),
  });

const rule = fc.record({
  when: fc.constant({ probability: 0.5 }),
  do: fc.constantFrom('requeue', 'reject', 'republish', 'crash', 'hold', 'ack_twice', 'throw'),
  exception: fc.constantFrom('ordinary', 'fatal', 'immediate_ack'),
});

const consumer = (name: string) =>
  fc.record({
    name: fc.constant(name),
    queues: fc.subarray(QUEUES, { maxLength: 2 }),
    ack: fc.constantFrom('manual', 'manual', 'auto'),
    prefetch: fc.constantFrom(1, 3),
    processing_time: fc.constantFrom(50, 400),
    reconnect: fc.constant(500),
    rules: fc.array(rule, { maxLength: 2 }),
    spring: maybe<object>(undefined, {}, { retry: { backoff: 100 } }, { acknowledge_mode: 'MANUAL' }),
  });

const node = fc.constantFrom('n1', 'n2', 'n3');
const action = fc.oneof(
  { arbitrary: fc.record({ publish }), weight: 2 },
  {
    arbitrary: fc.record({
      publish: fc.record({
        exchange: fc.constant('amq.fanout'),
        expiration: maybe(100, 900),
        persistent: fc.boolean(),
      }),
    }),
    weight: 8,
  },
  fc.record({ purge: fc.constantFrom(...QUEUES) }),
  fc.record({ delete_queue: fc.constantFrom(...QUEUES) }),
  fc.record({ crash_node: node }),
  fc.record({ stop_node: node }),
  fc.record({ start_node: node }),
);

/** Runs in which messages wait, die, loop and get lost. */
export const eventfulDesigns = fc.record({
  ...topology,
  bindings: topology.bindings.map((all) => [
    ...all,
    ...QUEUES.map((name) => ({ source: 'amq.fanout', destination: name })),
  ]),
  nodes: fc.constant(['n1', 'n2', 'n3']),
  queues: fc.tuple(...QUEUES.map(queue)),
  consumers: fc.tuple(consumer('c0'), consumer('c1')),
  script: fc.array(
    fc.tuple(fc.nat(1500), action).map(([at, step]) => ({ at, ...step })),
    { minLength: 3, maxLength: 10 },
  ),
});
