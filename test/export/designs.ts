import * as fc from 'fast-check';
import { type Exported, exportScenario } from '../../src/formats/export/exportScenario';
import type { Format } from '../../src/formats/export/formatList';
import { printDocument } from '../../src/scenario/json/printJson';
import type { JsonValue } from '../../src/scenario/patch';
import { readScenario } from '../../src/scenario/readScenario';
import type { Scenario } from '../../src/scenario/schema/scenario';
import { declareDesign } from '../../src/simulation/declareDesign';

/** Each would be syntax in one language or another. */
export const AWKWARD_NAMES = [
  `it's "quoted"`,
  '$HOME $(echo no) `echo no`',
  '${var.no} $${no} %{if no} %%{init}%%',
  'back\\slash\\',
  '\\u000a \\\\u0022 \\user',
  '*/ --> """ # // <b>',
  '__proto__',
  '주문 🐇',
  '--vhost=no; a|b&c',
  'tab\tbell\u0007\b\f\u001b[0m\u0085\u2028\u202e',
];

/** RabbitMQ drops line breaks from the names of exchanges and queues, but not from keys and values. */
export const BROKEN_LINE = 'first\nsecond\r\nthird\n';

const double = (value: number) => ({ type: 'double', value }) as const;

const HEADER_VALUES: JsonValue[] = [
  1,
  double(1),
  '1',
  true,
  null,
  9007199254740993n,
  double(-2.5e-7),
  [1, 'a'],
  { '!': 1 },
];

export function scenarioFrom(document: JsonValue): Scenario {
  return readScenario(printDocument(document)).scenario!;
}

export function exported(scenario: Scenario, format: Format, vhost?: string): Exported {
  return exportScenario(scenario, declareDesign(scenario), format, vhost);
}

export const AWKWARD = scenarioFrom({
  exchanges: [
    ...AWKWARD_NAMES.map((name) => ({ name, type: 'direct' })),
    { name: 'by-header', type: 'headers', arguments: { 'alternate-exchange': 'inner' } },
    { name: 'inner', type: 'fanout', internal: true, auto_delete: true },
  ],
  queues: [
    ...AWKWARD_NAMES.map((name) => ({ name, arguments: new Map([[name, name]]) })),
    ...HEADER_VALUES.map((_, index) => ({ name: `value-${index}` })),
    { name: 'quorum', arguments: { 'x-queue-type': 'quorum', 'x-message-ttl': 3_000_000_000 } },
    { name: 'transient', durable: false, auto_delete: true },
  ],
  bindings: [
    ...AWKWARD_NAMES.map((name) => ({ source: name, destination: name, routing_key: name + BROKEN_LINE })),
    ...HEADER_VALUES.map((value, index) => ({
      source: 'by-header',
      destination: `value-${index}`,
      arguments: { [value === null ? 'present' : 'n']: value },
    })),
    { source: 'amq.topic', destination: 'inner', destination_type: 'exchange', routing_key: 'a.#' },
    { source: 'inner', destination: 'quorum' },
  ],
  policies: AWKWARD_NAMES.map((name, priority) => ({
    name,
    pattern: '^\\$none$',
    priority,
    definition: { 'dead-letter-exchange': name + BROKEN_LINE },
  })),
  operator_policies: [{ name: 'cap', pattern: '^quorum$', 'apply-to': 'queues', definition: { 'max-length': 1000 } }],
});

const exchangeName = fc.constantFrom(...AWKWARD_NAMES.slice(0, 4));
const queueName = fc.constantFrom(...AWKWARD_NAMES.slice(3, 8));
const byName = { selector: ({ name }: { name: string }) => name };
const keys = fc.array(fc.constantFrom('a', 'b', '*', '#'), { maxLength: 3 }).map((words) => words.join('.'));
const headers = fc.dictionary(fc.constantFrom('n', 'm'), fc.constantFrom(...HEADER_VALUES), { maxKeys: 2 });

const policies = (definition: fc.Arbitrary<JsonValue>) =>
  fc
    .uniqueArray(fc.record({ name: queueName, pattern: fc.constantFrom('.', 'HOME', '('), definition }), {
      ...byName,
      maxLength: 3,
    })
    .map((list) => list.map((policy, priority) => ({ ...policy, priority })));

/** Untidy designs: some bindings dangle, and some queues and policies are refused in whole or in part. */
export const designs: fc.Arbitrary<JsonValue> = fc.record({
  exchanges: fc.uniqueArray(
    fc.record({ name: exchangeName, type: fc.constantFrom('direct', 'topic', 'fanout', 'headers', 'nope') }),
    { ...byName, minLength: 3 },
  ),
  queues: fc.uniqueArray(
    fc.record({
      name: queueName,
      durable: fc.boolean(),
      arguments: fc.constantFrom<JsonValue>(
        {},
        { 'x-max-length': 1000 },
        { note: double(1), none: null },
        { 'x-message-ttl': '1' },
      ),
    }),
    { ...byName, minLength: 4 },
  ),
  bindings: fc.array(
    fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({ source: exchangeName, destination: queueName, routing_key: keys, arguments: headers }),
      },
      fc.record({
        source: exchangeName,
        destination: exchangeName,
        destination_type: fc.constant('exchange'),
        routing_key: keys,
      }),
    ),
    { minLength: 8, maxLength: 16 },
  ),
  policies: policies(
    fc.record({ 'ha-mode': fc.constant('all'), 'alternate-exchange': exchangeName }, { requiredKeys: [] }),
  ),
  operator_policies: policies(
    fc.record({ 'max-length': fc.constant(500), 'ha-mode': fc.constant('all') }, { requiredKeys: [] }),
  ),
});
