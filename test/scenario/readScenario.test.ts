import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/scenario/limits';
import { describeProblem } from '../../src/scenario/problem';
import { readScenario } from '../../src/scenario/readScenario';
import { read } from './documents';

const problemsOf = (text: string) => readScenario(text).problems.map(describeProblem);
const argumentsOf = (json: string) => read(`{"queues": [{"name": "q", "arguments": ${json}}]}`).queues[0]!.arguments;

test('defaults are those of a broker’s import', () => {
  const scenario = read({ queues: [{ name: 'q' }], bindings: [{ source: 'x', destination: 'q' }] });
  expect(scenario.queues[0]).toMatchObject({ durable: true, auto_delete: false });
  expect(scenario.bindings[0]).toMatchObject({ destination_type: 'queue', routing_key: '' });
  expect(scenario.nodes).toEqual(['n1']);
});

test('a byte-order mark, CRLF, comments and trailing commas change nothing', () => {
  const untidy = '\uFEFF// top\r\n{ /* a */ "queues": [\r\n{ "name": "q", }, // b\r\n],\r\n}\r\n';
  expect(read(untidy)).toEqual(read({ queues: [{ name: 'q' }] }));
});

test('values in tables stay exact, whatever their name', () => {
  const json =
    '{"__proto__": 1, "2": 1.0, "1": 9223372036854775807, "e": 1e2, "t": {"$int8": -1}, "n": [{"$int8": 999}]}';
  expect([...argumentsOf(json)]).toEqual([
    ['__proto__', 1],
    ['2', { type: 'double', value: 1 }],
    ['1', 9223372036854775807n],
    ['e', { type: 'double', value: 100 }],
    ['t', { type: 'int8', value: -1 }],
    ['n', [new Map([['$int8', 999]])]],
  ]);
});

test('a scenario crosses to a worker unchanged', () => {
  const scenario = read({ producers: [{ name: 'p', headers: { a: [1.5] } }], layout: { 'producer:p': [1, 2] } });
  expect(structuredClone(scenario)).toEqual(scenario);
});

test('what RabbitMQ would refuse is still a scenario', () => {
  const scenario = read({
    exchanges: [{ name: 'x', type: 'topicc' }],
    queues: [{ name: 'q', arguments: { 'x-message-ttl': 'soon' } }],
    bindings: [{ source: 'nowhere', destination: 'nothing' }],
  });
  expect(scenario.exchanges[0]!.type).toBe('topicc');
});

test('times become milliseconds, and actions and checks get their kind', () => {
  const { script, checks, consumers } = read({
    consumers: [{ name: 'c', processing_time: ['100ms', '1.5s'] }],
    script: [{ at: '5m', publish: { expiration: 10 } }, { memory_alarm: false }],
    checks: [{ at: 250, queue: 'q', ready: 0 }, { lost: 0 }],
  });
  expect(consumers[0]!.processing_time).toEqual([100, 1500]);
  expect(script).toMatchObject([
    { at: 300_000, kind: 'publish', publish: { expiration: '10' } },
    { kind: 'memory_alarm' },
  ]);
  expect(checks.map(({ kind }) => kind)).toEqual(['queue', 'lost']);
});

describe('warnings', () => {
  test.each([
    [
      '{\r\n  "queues": [{ "name": "q", "durabel": false }]\r\n}',
      /^Line 2, column 29: Unknown field "durabel".*"durable"/,
    ],
    ['{"script": [{"publish": {"routingKey": "k"}}]}', /"routingKey".*"routing_key"/],
    ['{"__proto__": {"title": "x"}}', /Unknown field "__proto__"/],
    ['{"queues": [{"name": "q", "constructor": 1}]}', /Unknown field "constructor"/],
    ['{"title": "a",\n"title": "b"}', /^Line 1, column 2: "title" is given again/],
    ['{"queues": [{"name": "q"}, {"name": "q"}]}', /"q" is used twice/],
  ])('%s', (text, message) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(message)]);
    expect(readScenario(text).scenario).not.toBeNull();
  });
});

describe('errors', () => {
  test.each([
    ['', /empty/],
    ['[]', /The document must be an object/],
    ['{\n"title": "a"\n"seed": 1}', /^Line 3, column 1: Expected a comma/],
    ['{"queues": [', /the text ends/],
    ['{"version": 2, "queues": 7}', /format version 2.*newer Warren/],
    ['{"queues": [{}]}', /column 13: "name" is missing/],
    ['{"queues": [{"name": "q", "durable": "yes"}]}', /"durable" must be true or false/],
    ['{"consumers": [{"name": "c", "queues": [1]}]}', /Item 1 of "queues" must be text/],
    ['{"consumers": [{"name": "c", "ack": "none"}]}', /"ack" must be "manual" or "auto"/],
    ['{"consumers": [{"name": "c"}, {"name": "c"}]}', /used twice/],
    ['{"producers": [{"name": "p", "rate": 0}]}', /"rate" must be more than 0/],
    ['{"producers": [{"name": "p", "rate": 1, "every": "1s"}]}', /not both/],
    ['{"script": [{"at": "soon", "heal": true}]}', /"at" must be a duration/],
    ['{"script": [{"purge": "q", "heal": true}]}', /one thing/],
    ['{"checks": [{"at": "1s", "queue": "q"}]}', /A check is one of/],
  ])('%s', (text, message) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(message)]);
    expect(readScenario(text).scenario).toBeNull();
  });

  test('input past a limit is refused', () => {
    expect(problemsOf(' '.repeat(LIMITS.documentCharacters + 1))).toEqual([expect.stringMatching(/32 million/)]);
    expect(problemsOf('['.repeat(1_000_000))).toEqual([expect.stringMatching(/more than 64 deep/)]);
    expect(problemsOf('{"a":[},'.repeat(100_000))).toHaveLength(1);
    expect(problemsOf(`{"notes": [${'{},'.repeat(LIMITS.nodes + 1)}]}`)).toEqual([
      expect.stringMatching(/limit is 200000/),
    ]);
    expect(problemsOf(`{"queues": [${'7,'.repeat(1000)}]}`)).toHaveLength(LIMITS.problems);
    expect(problemsOf(`{"queues": [${'7,'.repeat(199_000)}]}`)[0]).toMatch(/Item 1 of "queues" must be an object/);
  });
});
