import * as fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES, type Format } from '../../src/formats/export/formatList';
import { readInput } from '../../src/formats/readInput';
import { UNSAFE } from '../../src/formats/unsafeCharacters';
import { printDocument } from '../../src/scenario/json/printJson';
import type { JsonValue } from '../../src/scenario/patch';
import { warren } from '../cli/warren';
import { AWKWARD, AWKWARD_NAMES, BROKEN_LINE, designs, exported, scenarioFrom } from './designs';

const textOf = (document: JsonValue, format: Format) => exported(scenarioFrom(document), format).text;
const NAMES = [...AWKWARD_NAMES, BROKEN_LINE];
const named = { queues: NAMES.map((name) => ({ name, node: name })) };

describe('definitions', () => {
  test('import, export and import again changes nothing, not even what a broker refuses', async () => {
    const property = fc.property(designs, fc.constantFrom('/', 'shop'), async (design, vhost) => {
      const first = await readInput(printDocument({ vhosts: [], ...(design as object) }), { vhost });
      const file = exported(first.scenario, 'definitions', vhost).text;
      const second = await readInput(file);
      expect(second.scenario).toEqual(first.scenario);
      expect(exported(second.scenario, 'definitions', second.imported?.vhost).text).toBe(file);
    });
    await fc.assert(property, { seed: 5, numRuns: 20 });
  });

  test('an operator policy is a parameter, and refused parts are out of the broker’s sight', () => {
    const file = JSON.parse(
      textOf(
        {
          bindings: [{ source: 'gone', destination: 'q' }],
          policies: [{ name: 'old', pattern: '.', definition: { 'ha-mode': 'all', 'max-length': 1 } }],
          operator_policies: [{ name: 'cap', pattern: '.', definition: { 'max-length': 5 } }],
        },
        'definitions',
      ),
    );
    const value = { pattern: '.', 'apply-to': 'all', priority: 0, definition: { 'max-length': 5 } };
    expect(file.parameters).toEqual([{ vhost: '/', component: 'operator_policy', name: 'cap', value }]);
    expect(file.bindings).toEqual([]);
    expect(file.policies[0].definition).toEqual({ 'max-length': 1 });
    expect(file.warren_notes.join()).toMatch(/refuses the binding from "gone".*"ha-mode"/);
  });

  test('of two with one name the first queue and the last policy count, as in a run', () => {
    const policy = (limit: number) => ({ name: 'p', pattern: '.', definition: { 'max-length': limit } });
    const document = { queues: [{ name: 'q' }, { name: 'q', durable: false }], policies: [policy(1), policy(2)] };
    expect(JSON.parse(textOf(document, 'definitions'))).toMatchObject({
      queues: [{ durable: true }],
      policies: [policy(2)],
    });
  });
});

describe('names stay text', () => {
  test.each(FORMAT_NAMES)('%s has no control characters, and no name starts a line', (format) => {
    const policies = [{ name: BROKEN_LINE, pattern: BROKEN_LINE, definition: { 'max-length': 1 } }];
    const text = textOf({ ...named, policies }, format) + exported(AWKWARD, format).text;
    expect(text.replaceAll('\n', '').match(UNSAFE)).toBeNull();
    expect(text).not.toMatch(/^(second|third)/m);
  });

  test.skipIf(process.platform === 'win32')('a shell passes each name on as it is', () => {
    const script = textOf(named, 'rabbitmqadmin').replace('command rabbitmqadmin', "printf '%s\\0'");
    const { stdout, stderr } = spawnSync('sh', { input: script, encoding: 'utf8' });
    expect(stdout.split('\0').filter((word) => word.startsWith('name='))).toEqual(NAMES.map((name) => `name=${name}`));
    expect(stderr).toBe('');
  });

  test('amqplib is given each name and argument as it is', async () => {
    const queues = NAMES.map((name) => ({ name, arguments: new Map([[name, name]]) }));
    const code = textOf({ queues }, 'amqplib').split('async function main')[0];
    const calls: unknown[] = [];
    const assertQueue = (name: string, options: { arguments: object }) =>
      calls.push([name, ...Object.entries(options.arguments).flat()]);
    await runInNewContext(`${code} declareTopology(channel)`, { channel: { assertQueue } });
    expect(calls).toEqual(NAMES.map((name) => [name, name, name]));
  });

  test('Java finds no Unicode escape in a comment but those of characters that cannot end it', () => {
    const refused = {
      queues: [
        { name: 'q', arguments: { 'x-overflow': '\\u000a', 'x-max-length': 1 } },
        { name: 'amq.\\u000a\n\\user' },
      ],
    };
    const comments = (textOf(refused, 'spring') + textOf(named, 'spring')).match(/^\/\/.*/gm)!.join('\n');
    expect(comments).toContain('u000a');
    expect(comments).not.toMatch(/(?<!\\)(\\\\)*\\u/);
  });

  test('Terraform finds no template, and resources of like names differ', () => {
    const text = textOf(
      { queues: ['${a} %{b}', 'a.b', 'a_b', '1', '주문', '🐇'].map((name) => ({ name })) },
      'terraform',
    );
    expect(text).toContain('name  = "$${a} %%{b}"');
    expect(text.match(/(?<=^resource "rabbitmq_queue" ")[^"]*/gm)).toEqual([
      'a_b',
      'a_b-2',
      'a_b-3',
      '_1',
      'unnamed',
      'unnamed-2',
    ]);
  });

  test('Mermaid labels hold only letters and entities, which spell the name', () => {
    const text = textOf({ queues: AWKWARD_NAMES.map((name) => ({ name })) }, 'mermaid');
    const labels = text.match(/(?<=\[\[").*(?="\]\]$)/gm)!;
    expect(labels.join('').replace(/#\d+;/g, '')).not.toMatch(/["`<>%#*\\&|]|__/);
    expect(labels.map((label) => label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code)))).toEqual(
      AWKWARD_NAMES,
    );
  });
});

describe('values keep their types', () => {
  const table = { a: 1, b: { type: 'double', value: 1 }, c: 9007199254740993n } as const;
  test.each([
    ['definitions', '{ "a": 1, "b": 1.0, "c": 9007199254740993 }'],
    ['rabbitmqadmin', `'{ "a": 1, "b": 1.0, "c": 9007199254740993 }'`],
    ['amqplib', '{ "a": 1, "b": { "!": "double", value: 1 }, "c": { "!": "long", value: 9007199254740993n } }'],
    ['pika', '{"a": 1, "b": Typed(b"d", ">d", 1.0), "c": 9007199254740993}'],
    ['spring', 'table("a", 1, "b", 1.0, "c", 9007199254740993L)'],
    ['terraform', 'has { "b": 1.0, "c": 9007199254740993 }: the provider turns 1.0 into 1'],
  ] as const)('%s', (format, expected) => {
    expect(textOf({ queues: [{ name: 'q', arguments: table }] }, format)).toContain(expected);
  });
});

describe('what a format cannot express is stated', () => {
  const policies = [{ name: 'cap', pattern: '.', definition: { 'max-length': 7 } }];
  test.each<[Format, JsonValue, RegExp]>([
    ['definitions', { queues: [{ name: 'q', exclusive: true }] }, /is exclusive/],
    ['definitions', { queues: [{ name: 'q', arguments: { n: { $int8: 1 } } }] }, /JSON has no such type[^]*"n": 1 /],
    ['definitions', { exchanges: [{ name: 'x', type: 'x-consistent-hash' }] }, /needs the plugin/],
    ['definitions', { queues: [{ name: 'q', arguments: { n: null } }] }, /goes without[^]*"arguments": \{\}/],
    [
      'rabbitmqadmin',
      { queues: [{ name: 'q' }], bindings: [{ source: 'amq.match', destination: 'q', arguments: { n: null } }] },
      /a null only over AMQP/,
    ],
    ['rabbitmqadmin', { queues: [{ name: 'a\0b' }] }, /is left out, since no shell/],
    ['terraform', { exchanges: [{ name: 'x', internal: true }] }, /is internal/],
    ['terraform', { queues: [{ name: 'a@b' }] }, /has "@" in a name/],
    ['amqplib', { policies }, /"cap" cannot be set over AMQP.*"max-length": 7/],
    ['pika', { operator_policies: policies }, /operator policy "cap" cannot be set/],
    ['spring', { policies }, /"cap" cannot be set/],
    ['mermaid', { policies }, /"cap" is not drawn/],
  ])('%s: %j', (format, document, statement) => {
    expect(textOf(document, format)).toMatch(statement);
  });
});

test('a name with pairs of dollar signs is no formula to Mermaid', () => {
  expect(textOf({ queues: [{ name: '$$a$$' }] }, 'mermaid')).toContain('"#36;#8288;#36;a#36;#8288;#36;"');
});

test('the diagram shows a dead-letter path that a policy makes', () => {
  const policies = [{ name: 'p', pattern: '^q$', definition: { 'dead-letter-exchange': 'dlx' } }];
  expect(textOf({ exchanges: [{ name: 'dlx' }], queues: [{ name: 'q' }], policies }, 'mermaid')).toContain(
    'q2 -.->|"dead letters"| e1',
  );
});

describe('warren export', () => {
  test('keeps the vhost of a definitions file, and none of its secrets', async () => {
    const file = { users: [{ name: 'ann', password_hash: 'c2VjcmV0' }], queues: [{ name: 'q', vhost: 'shop' }] };
    const { code, stdout, stderr } = await warren(['export', '-', '--format', 'definitions'], file);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ vhosts: [{ name: 'shop' }], queues: [{ name: 'q', vhost: 'shop' }] });
    expect(stdout + stderr).not.toContain('c2VjcmV0');
  });

  test.each([[[]], [['--format', 'yaml']]])('with %j it lists the formats', async (options) => {
    expect(await warren(['export', '-', ...options], {})).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('amqplib, pika'),
    });
  });
});
