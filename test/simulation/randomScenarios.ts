import * as fc from 'fast-check';
import { RULE_OUTCOMES } from '../../src/scenario/schema/consumer';
import type { ActionInput } from '../../src/scenario/schema/script';

const NODES = ['n1', 'n2', 'n3'];
const QUEUES = ['a', 'b', '__proto__'];

const one = <const T>(...values: T[]) => fc.constantFrom(...values);
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const node = one(...NODES);
const queueName = one(...QUEUES);
const key = one('k.one', 'k.two', 'other');

const queueArguments = fc
  .tuple(
    one({}, { 'x-queue-type': 'quorum' }, { 'x-queue-type': 'quorum', 'x-delivery-limit': 2 }, { 'x-max-priority': 3 }),
    one({}, {}, { 'x-message-ttl': 300 }, { 'x-single-active-consumer': true }, { 'x-expires': 2000 }),
    one({}, {}, { 'x-max-length': 5 }, { 'x-max-length': 5, 'x-overflow': 'reject-publish' }),
    one({}, { 'x-dead-letter-exchange': 'x' }, { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'b' }),
  )
  .map((parts) => Object.assign({}, ...parts) as object);

const producer = fc.record({
  exchanges: one(['x'], ['x'], ['x', 'missing']),
  routing_key: one('k.{one|two}', '{k.one|other}'),
  rate: one(3, 40, 400),
  random: fc.boolean(),
  burst: one(1, 3),
  persistent: fc.boolean(),
  mandatory: fc.boolean(),
  confirms: fc.boolean(),
  resend: maybe(one({}, { timeout: '500ms' })),
  reply_to: maybe(queueName),
  node: maybe(node),
  connection: maybe(one('shared')),
});

const rule = fc.record({
  when: one({ probability: 0.1 }, { probability: 0.5, max_attempt: 3 }, { routing_key: '*.two', max_deaths: 1 }),
  do: one(...RULE_OUTCOMES),
  routing_key: queueName,
});

const consumer = fc.record({
  queues: fc.subarray(QUEUES, { minLength: 1 }),
  instances: one(1, 2),
  prefetch: one(0, 1, 4),
  ack: one('manual', 'manual', 'auto'),
  processing_time: one<string | string[]>('0ms', '30ms', ['1ms', '200ms']),
  reconnect: one('200ms', '2s'),
  rules: fc.array(rule, { maxLength: 2 }),
  spring: fc.option(fc.record({ retry: maybe(fc.record({ backoff: one('20ms'), stateful: fc.boolean() })) }), {
    nil: undefined,
    freq: 2,
  }),
  node: maybe(node),
  connection: maybe(one('shared')),
});

export const fault: fc.Arbitrary<ActionInput> = fc.oneof(
  fc.record({ stop_node: node }),
  fc.record({ crash_node: node }),
  { arbitrary: fc.record({ start_node: node }), weight: 3 },
  fc.record({ partition: fc.subarray(NODES, { minLength: 1, maxLength: 1 }) }),
  fc.record({ heal: one(true) }),
  fc.record({ memory_alarm: fc.boolean() }),
  fc.record({ drop_connection: one('shared', 'p0', 'c0') }),
  fc.record({ crash_consumer: one('c0') }),
);

export const action: fc.Arbitrary<ActionInput> = fc.oneof(
  { arbitrary: fault, weight: 5 },
  { arbitrary: fc.record({ publish: fc.record({ exchange: one('x', 'x', 'missing'), routing_key: key }) }), weight: 3 },
  fc.record({ purge: queueName }),
  fc.record({ get: fc.record({ queue: queueName, count: one(1, 3), do: one('ack', 'requeue', 'reject') }) }),
  fc.record({ replay_dead_letters: queueName }),
  fc.record({ scale_consumer: fc.record({ name: one('c0'), instances: one(0, 1, 3) }) }),
  one<ActionInput>({ pause_consumer: 'c0' }, { resume_consumer: 'c0' }, { send: 'p0' }),
  one<ActionInput>({ pause_producer: 'p0' }, { resume_producer: 'p0' }),
  one<ActionInput>({ delete_queue: 'a' }, { declare_queue: { name: 'a' } }),
);

export function scriptOf(actions: fc.Arbitrary<ActionInput>, untilMs: number, maxLength: number) {
  // Coarse moments make actions coincide with each other and with the clients.
  const step = fc.tuple(fc.nat(untilMs / 50), actions).map(([slot, fields]) => ({ at: slot * 50, ...fields }));
  return fc.array(step, { maxLength });
}

export const randomScenario = fc
  .record({
    seed: fc.nat(1000),
    queues: fc.array(fc.record({ arguments: queueArguments, node }), { minLength: 3, maxLength: 3 }),
    producers: fc.array(producer, { minLength: 1, maxLength: 2 }),
    consumers: fc.array(consumer, { minLength: 1, maxLength: 2 }),
    script: scriptOf(action, 6000, 8),
  })
  .map(({ queues, producers, consumers, ...rest }) => ({
    ...rest,
    nodes: NODES,
    exchanges: [{ name: 'x', type: 'topic' }],
    queues: queues.map((queue, index) => ({ name: QUEUES[index]!, ...queue })),
    bindings: [
      { source: 'x', destination: 'a', routing_key: 'k.*' },
      { source: 'x', destination: '__proto__', routing_key: '*.two' },
    ],
    producers: producers.map((fields, index) => ({ name: `p${index}`, ...fields })),
    consumers: consumers.map((fields, index) => ({ name: `c${index}`, ...fields })),
  }));
