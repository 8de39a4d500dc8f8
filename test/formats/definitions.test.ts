import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { looksLikeExport } from '../../src/formats/definitions/looksLikeExport';
import { readInput } from '../../src/formats/readInput';
import { declareDesign } from '../../src/simulation/declareDesign';
import { read } from '../scenario/documents';

const EXPORT = readFileSync('test/formats/fixtures/export.json', 'utf8');
const SCENARIO = readFileSync('test/formats/fixtures/format-1/shop.jsonc', 'utf8');
const shop = (text = EXPORT) => readInput(text, { vhost: 'shop' });

async function imported(file: object) {
  const { text, imported: summary } = await readInput(JSON.stringify({ users: [], ...file }));
  return { ...JSON.parse(text), messages: summary!.omissions.map(({ message }) => message) };
}

test('one vhost becomes a scenario, with what a broker would refuse left in for the findings', async () => {
  expect(JSON.parse((await readInput(EXPORT, { vhost: 'shop', fileName: 'prod.json' })).text)).toEqual({
    version: 1,
    title: 'prod (shop)',
    exchanges: [
      { name: 'orders', type: 'topic' },
      { name: 'dead', type: 'fanout', internal: true },
    ],
    queues: [
      { name: 'payments', arguments: { 'x-queue-type': 'quorum' } },
      { name: 'audit', durable: false },
      { name: 'parked', arguments: { 'x-queue-type': 'classic' } },
    ],
    bindings: [
      { source: 'orders', destination: 'payments', routing_key: 'order.payment.*' },
      { source: 'orders', destination: 'audit', routing_key: '#' },
      { source: 'dead', destination: 'parked' },
      { source: 'orders', destination: 'misspelt', routing_key: 'x' },
    ],
    policies: [{ name: 'mirror', pattern: '.*', definition: { 'ha-mode': 'all', 'dead-letter-exchange': 'dead' } }],
    operator_policies: [
      { name: 'cap', pattern: '^audit', 'apply-to': 'queues', priority: 1, definition: { 'max-length': 2 } },
    ],
  });
});

test('the summary says what was left out', async () => {
  const summary = (await shop()).imported!.omissions.map(({ message }) => message).join('\n');
  for (const part of [
    '1 user',
    '1 permission',
    '1 shovel',
    '1 federation upstream',
    '1 other vhost',
    '1 queue with a reserved',
    '"x-origin"',
  ]) {
    expect(summary).toContain(part);
  }
});

describe('secrets', () => {
  const users = '"users": [{ "name": "secret-user", "password": "secret-password" }]';
  test.each([
    ['an export', EXPORT],
    ['a link that holds an export', `#v1=${deflateRawSync(EXPORT).toString('base64url')}`],
    ['a scenario with users added', SCENARIO.replace('"seed"', `${users}, "seed"`)],
    ['a comment', `{ "queues": [] /* ${users} */ }`],
    ['a section that is switched off', `{ "queues": [], "//": { ${users} } }`],
  ])('do not come out of %s', async (_, text) => {
    const { text: document, imported: summary } = await shop(text);
    expect(document + JSON.stringify(summary)).not.toContain('secret');
  });

  test('a scenario with users added keeps the rest of itself', async () => {
    const queue = SCENARIO.replace('"name": "parked"', '"name": "parked", "node": "n1"');
    expect((await shop(queue.replace('"seed"', `${users}, "seed"`))).scenario).toEqual((await shop(queue)).scenario);
  });

  test('are not quoted in an error', async () => {
    const error = await shop(EXPORT.replace('"secret-hash"', 'secret')).catch((thrown) => thrown);
    expect(error.message).toMatch(/^Line 3, column \d+: This is not JSON/);
    expect(error.message).not.toContain('secret');
  });

  test('are noticed in any line that holds one, and in text that is not JSON', () => {
    const lines = EXPORT.split('\n').filter((line) => /secret-(user|hash|password)|amqps/.test(line));
    expect(lines.filter((line) => !looksLikeExport(line))).toEqual([]);
    expect(looksLikeExport("{ name: 'a', password: 'b', tags: '' }")).toBe(true);
  });

  test('are not seen in an ordinary scenario', () => {
    expect(looksLikeExport(SCENARIO)).toBe(false);
    expect(looksLikeExport('{ "name": "users", "headers": { "users": 3, "password": "x", "uri": "/a" } }')).toBe(false);
  });
});

describe('vhosts', () => {
  test('several with topology need a choice', async () => {
    await expect(readInput(EXPORT)).rejects.toMatchObject({
      message: 'Several vhosts hold topology: "/", "shop".',
      vhosts: [
        { name: '/', queues: 1 },
        { name: 'shop', exchanges: 2, queues: 3, bindings: 4 },
      ],
    });
  });

  test('a misspelt one is pointed out', async () => {
    const { imported: summary } = await shop(EXPORT.replace('"shop", "name": "audit"', '"Shop", "name": "audit"'));
    expect(summary!.omissions).toContainEqual({ kind: 'mistake', message: expect.stringMatching(/"Shop".*misspelt/) });
  });

  test('an empty one can be chosen, and an unknown one cannot', async () => {
    expect((await readInput(EXPORT, { vhost: 'idle' })).scenario.queues).toEqual([]);
    await expect(readInput(EXPORT, { vhost: 'shp' })).rejects.toThrow(
      'no vhost "shp". The file has "/", "shop", "idle"',
    );
  });

  test('policies and built-in exchanges alone do not call for a choice', async () => {
    const file = {
      queues: [{ vhost: 'a', name: 'q' }],
      exchanges: [{ vhost: 'b', name: 'amq.topic', type: 'topic' }],
      policies: [{ vhost: 'b', name: 'p', pattern: '' }],
    };
    expect(await imported(file)).toMatchObject({ queues: [{ name: 'q' }] });
    expect(await imported(file)).not.toHaveProperty('policies');
  });
});

describe('untidy files', () => {
  test('a byte-order mark, CRLF, comments and trailing commas change nothing', async () => {
    const untidy = `\uFEFF// prod\r\n${EXPORT.replaceAll('}\n  ]', '}, /* end */\n  ]').replaceAll('\n', '\r\n')}`;
    expect((await shop(untidy)).text).toBe((await shop()).text);
  });

  test('a section that is given twice is reported', async () => {
    const { imported: summary } = await readInput(
      '{"queues": [], "//": 1, "//": 2, "queues": [{"vhost": "/", "name": "q"}]}',
    );
    expect(summary!.omissions).toEqual([
      { kind: 'mistake', message: expect.stringMatching(/^Line 1, column 2: "queues"/) },
    ]);
  });

  test('numbers stay exact', async () => {
    const { text } = await readInput(
      '{"queues": [{"vhost": "/", "name": "q", "arguments": {"a": 1.0, "b": 9223372036854775807}}]}',
    );
    expect(text).toContain('{ "a": 1.0, "b": 9223372036854775807 }');
  });

  test('a priority written with a point keeps its value', async () => {
    const { scenario } = await readInput('{"policies": [{"vhost": "/", "name": "p", "pattern": "", "priority": 3.0}]}');
    expect(scenario.policies[0]!.priority).toBe(3);
  });

  test('a field in another spelling is reported, since it changes what the entry does', async () => {
    const policies = [{ name: 'p', pattern: '', apply_to: 'queues' }];
    const bindings = [{ source: 'x', destination: 'q', routingKey: 'k', properties_key: 'k' }];
    expect((await imported({ Queues: [{ name: 'q' }], bindings, policies })).messages).toEqual([
      'The file has "Queues", which is ignored. The field is spelt "queues".',
      'A binding from "x" has "routingKey", which is ignored. The field is spelt "routing_key".',
      'The policy "p" has "apply_to", which is ignored. The field is spelt "apply-to".',
    ]);
  });

  test.each([
    { silence: [{ rule: 'loss-without-dlx' }] },
    { notes: [{ name: 'n', text: 'Hello' }] },
    { layout: { 'queue:q': [1, 2] } },
    { nodes: ['a', 'b'] },
  ])('a section of a scenario that was added to an export is kept: %j', async (section) => {
    expect(await imported({ queues: [{ name: 'q', vhost: '/' }], ...section })).toMatchObject(section);
  });

  test('a warning gives no line of the text that the importer wrote', async () => {
    const { warnings } = await readInput(JSON.stringify({ users: [], queues: [{ name: 'q'.repeat(256) }] }));
    expect(warnings).toMatchObject([{ message: 'In "queues": A name holds at most 255 bytes, and this one has 256.' }]);
  });

  test('all that can be understood is loaded, and the rest is reported', async () => {
    const queues = [
      { name: 'a', durable: 'false', arguments: null },
      { durable: true },
      7,
      { name: 'a' },
      { name: 'b', type: 'quorum' },
    ];
    expect(
      await imported({ queues, bindings: {}, policies: [{ name: 'p', pattern: '', priority: 'high' }] }),
    ).toMatchObject({
      queues: [{ name: 'a', durable: false }, { name: 'b' }],
      policies: [{ name: 'p', pattern: '' }],
      messages: [
        '1 entry in "queues" left out: each must be an object.',
        '"bindings" is not a list, so it is left out.',
        expect.stringMatching(/"b" has "type": "quorum", which RabbitMQ ignores/),
        'The queue "a" has the wrong kind of value in "durable": it is read as false.',
        'One queue has no usable "name", so it is left out.',
        expect.stringMatching(/"a" is given again.*the first counts/),
        expect.stringMatching(/"priority": the default is used/),
      ],
    });
  });

  test.each([
    [EXPORT.replace('"secret-hash"', '"${passwords["a"]}"'), /^Line 3, .*template, not JSON.*\$\{/],
    [EXPORT.replace('"priority": 0', '"priority": {{ priority }}'), /^Line 13, .*template/],
    [EXPORT.slice(0, 900), /^Line \d+, column \d+: /],
    [Buffer.from(EXPORT, 'utf16le').toString(), /UTF-8/],
    ['{ "name": "secret-user", "password_hash": "x" }', /only part of a definitions file/],
    ['{ "dependencies": {} }', /neither a scenario nor a definitions file/],
    ['[]', /JSON object/],
    ['{ "seed": NaN }', /column 11: JSON has no NaN/],
    ['{ "seed": -Infinity }', /JSON has no NaN or Infinity/],
    [`Exporting definitions ...\n${EXPORT}`, /^Line 1, column 1: .*begins with \{/],
    ['```json\n{}\n```', /Markdown fence/],
  ])('what cannot be read is refused with its cause', async (text, message) => {
    await expect(shop(text)).rejects.toThrow(message);
  });
});

test('a scenario passes through as it is, and so does an imported one', async () => {
  expect(await readInput(SCENARIO)).toEqual({ text: SCENARIO, scenario: expect.any(Object), warnings: [] });
  const { text } = await shop();
  expect((await readInput(text)).text).toBe(text);
});

test('a policy that holds only an address stays, and a broker accepts it', async () => {
  const policies = [{ name: 'f', pattern: '.', definition: { 'federation-upstream': 'amqps://u:pw@up' } }];
  const { messages, ...document } = await imported({ queues: [{ name: 'q' }], policies });
  expect(messages).toEqual([`The policy "f" has a broker's address in "federation-upstream".`]);
  expect(document.policies).toEqual([{ ...policies[0], definition: { 'federation-upstream': 'address-removed' } }]);
  expect(
    declareDesign(read(document))
      .broker.policies()
      .map(({ name }) => name),
  ).toEqual(['f']);
});
