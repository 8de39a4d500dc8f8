import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commandTable';
import { decodeLink } from '../../src/formats/link/decodeLink';
import { warren, warrenJson } from './warren';

const SHOP = 'test/formats/fixtures/format-1/shop.jsonc';
const EXPORT = 'test/formats/fixtures/export.json';
const shopText = readFileSync(SHOP, 'utf8');

describe('run', () => {
  const script = [
    { at: '2s', publish: { routing_key: '__proto__' } },
    { at: '3s', delete_queue: 'gone' },
  ];
  const scenario = { queues: [{ name: '__proto__' }, { name: 'gone' }], script };

  test('includes the instant that it stops at, and leaves out deleted queues', async () => {
    const counts = async (until: string) =>
      Object.entries((await warrenJson(['run', '-', '--until', until], scenario)).queues);
    expect(await counts('1999ms')).toMatchObject([
      ['__proto__', { ready: 0 }],
      ['gone', { ready: 0 }],
    ]);
    expect(await counts('2s')).toMatchObject([
      ['__proto__', { ready: 1, unacked: 0 }],
      ['gone', { ready: 0 }],
    ]);
    expect(await counts('3s')).toHaveLength(1);
  });

  test('tells which steps of the script were refused, and which nodes do not exist', async () => {
    const steps = [
      { at: '2s', crash_node: 'n2' },
      { at: '1s', publish: { exchange: 'nowhere' } },
    ];
    const { stdout, stderr } = await warren(['run', '-', '--json'], {
      queues: [{ name: 'q', node: 'N1' }],
      script: steps,
    });
    expect(JSON.parse(stdout).refusals).toEqual([
      "The script's publish at 1s: NOT_FOUND - no exchange 'nowhere' in vhost '/'",
      `The script's crash_node at 2s: There is no node named "n2".`,
    ]);
    expect(stderr).toMatch(/no node "N1"\. "nodes" has "n1"\.\n.*no node "n2"/);
  });

  test('tells once of each client that is refused, and names a refused policy', async () => {
    const { refusals } = await warrenJson(['run', '-'], {
      policies: [{ name: 'ha', pattern: '', definition: { 'ha-mode': 'all' } }],
      producers: [{ name: 'p', exchanges: ['x'], rate: 1 }],
      consumers: [{ name: 'c', queues: ['q'] }],
    });
    expect(refusals).toEqual([
      expect.stringMatching(/^The policy "ha": Validation failed: \[.*ha-mode/),
      `The consumer "c": NOT_FOUND - no queue 'q' in vhost '/'`,
      `The producer "p": NOT_FOUND - no exchange 'x' in vhost '/'`,
    ]);
  });

  test('stops at the moment in a link, unless told otherwise', async () => {
    const link = `${(await warren(['link', '-'], scenario)).stdout.trim()}&t=2000`;
    expect(await warrenJson(['run', link])).toMatchObject({ time_ms: 2000, queues: { gone: { ready: 0 } } });
    expect(await warrenJson(['run', link, '--until', '5s'])).toMatchObject({ time_ms: 5000 });
  });

  test('tells which queues are unavailable, and what became of each publish', async () => {
    const sender = { queues: ['away'], rate: 1, count: 3 };
    const outage = {
      nodes: ['n1', 'n2'],
      queues: [{ name: 'here' }, { name: 'away', node: 'n2' }],
      producers: [
        { ...sender, name: 'careful', confirms: true, persistent: true },
        { ...sender, name: 'careless', count: 4 },
      ],
      script: [{ at: '500ms', stop_node: 'n2' }],
    };
    expect(await warrenJson(['run', '-'], outage)).toMatchObject({
      queues: { here: { available: true }, away: { available: false } },
      published: 7,
      outcomes: { confirmed_safe: 1, lost_unnoticed: 4, refused: 2, processed_twice: 0 },
    });
    expect((await warren(['run', '-'], outage)).stdout).toMatch(/here\n.*away \(unavailable\)\n[^]*4 {2}lost without/);
  });

  test('exits with 1 when a check fails', async () => {
    const checks = [{ at: '5s', queue: '__proto__', ready: 2 }];
    expect(await warrenJson(['run', '-'], { ...scenario, checks })).toMatchObject({
      code: 1,
      checks: [{ passed: false }],
    });
  });

  test('exits with 1 when the run halts at a limit', async () => {
    const consumers = Array.from({ length: 21 }, (_, i) => ({ name: `c${i}`, queues: ['gone'], instances: 10_000 }));
    expect(await warrenJson(['run', '-'], { ...scenario, consumers })).toMatchObject({
      code: 1,
      halted: expect.stringContaining('limit'),
    });
  });
});

describe('route', () => {
  const route = (key: string, ...rest: string[]) =>
    warrenJson(['route', SHOP, '--exchange', 'orders', '--key', key, ...rest]);

  test('lists every binding with its reason', async () => {
    const { code, queues, bindings } = await route('order.refund.failed');
    expect([code, queues]).toEqual([0, ['audit']]);
    expect(bindings).toHaveLength(3);
    expect(bindings).toContainEqual(
      expect.objectContaining({
        source: 'orders',
        destination: 'payments',
        matched: false,
        reason: expect.stringContaining('refund'),
      }),
    );
  });

  test.each([
    ['id=9223372036854775807', 'zone=1.0', ['audit', '서울']],
    ['id=9223372036854775806', 'zone=1.0', ['audit']],
    ['id="9223372036854775807"', 'zone=1.0', ['audit']],
    ['id=9223372036854775807', 'zone=1.0//', ['audit']],
  ])('reads %s and %s exactly', async (id, zone, queues) => {
    expect(await route('order.shipped', '--header', id, '--header', zone)).toMatchObject({ queues });
  });

  test('follows alternate exchanges, CC, the default exchange and keys that begin with a dash', async () => {
    expect((await route('-x')).queues).toEqual(['strays']);
    expect((await route('x', '--header', 'CC=["order.x"]')).queues).toEqual(['audit']);
    expect((await warrenJson(['route', SHOP, '--exchange', '', '--key', 'retry'])).queues).toEqual(['retry']);
    expect((await warrenJson(['route', SHOP, '--exchange', 'amq.default', '--key', 'retry'])).queues).toEqual([
      'retry',
    ]);
  });

  test('says so when part of the design is refused', async () => {
    const design = { queues: [{ name: 'q', arguments: { 'x-message-ttl': '5s' } }] };
    expect(await warren(['route', '-', '--exchange', '', '--key', 'q'], design)).toMatchObject({
      stdout: expect.stringContaining('Reaches no queue.'),
      stderr: expect.stringContaining('refuses in 1 declaration'),
    });
  });
});

describe('lint', () => {
  test('exits with 1 for what a broker refuses', async () => {
    const { code, findings } = await warrenJson(['lint', EXPORT, '--vhost', 'shop']);
    expect(code).toBe(1);
    expect(findings).toContainEqual(
      expect.objectContaining({ rule: 'broker-refuses', severity: 'error', subject: 'mirror' }),
    );
  });

  test('reports an unknown field as a warning', async () => {
    expect(await warrenJson(['lint', '-'], '{\n "titel": "", "seed": 1 }')).toMatchObject({
      code: 0,
      findings: [
        { rule: 'field-ignored', severity: 'warning', message: expect.stringMatching(/^Line 2, column 2: .*"title"/) },
      ],
    });
  });
});

test('diff exits with 1 only when routing differs', async () => {
  expect(await warrenJson(['diff', SHOP, '-'], shopText)).toMatchObject({ code: 0, changes: [] });
  expect(
    await warrenJson(['diff', SHOP, '-'], shopText.replace('"order.payment.*"', '"order.payment.#"')),
  ).toMatchObject({
    code: 1,
    changes: [{ exchange: 'orders', before: ['audit'], after: ['audit', 'payments'] }],
  });
});

test('diff says so when routing is the same only because a new binding is refused', async () => {
  const changed = shopText.replace('"bindings": [', '$&{ "source": "orders", "destination": "misspelt" },');
  expect(await warren(['diff', SHOP, '-'], changed)).toMatchObject({
    stdout: 'Routing is the same.\n',
    stderr: 'NEW goes without what RabbitMQ refuses in 1 declaration. "warren lint" has the reasons.\n',
  });
});

test('link prints a link that other commands read, and keeps secrets out of it', async () => {
  const { stdout } = await warren(['link', SHOP, '--base', 'https://example.com/w/']);
  expect(stdout).toMatch(/^https:\/\/example\.com\/w\/#v1=[\w-]+\n$/);
  expect(await warren(['run', stdout.trim()])).toEqual(await warren(['run', SHOP]));
  const imported = await warren(['link', EXPORT, '--vhost', 'shop']);
  expect((await decodeLink(imported.stdout)).text).toMatch(/^(?!.*secret).*payments/s);
  expect(imported.stderr).toContain('Left out: 1 user');
});

test.each([...COMMANDS.keys()])('%s has help, and is in the general help', async (name) => {
  expect(await warren([name, '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Usage: warren ${name} `),
  });
  expect((await warren(['--help'])).stdout).toContain(`warren ${name} `);
});

test.each<[string[], RegExp]>([
  [[], /Give a command/],
  [['constructor'], /no command "constructor"/],
  [['--json', 'run', SHOP], /comes before its options/],
  [['run', ''], /name of the file is empty/],
  [['run', 'https://example.com/definitions.json'], /fetches nothing/],
  [['route', SHOP, '--exchange', 'orders', '--key', 'a', '--key', 'b'], /--key is given twice/],
  [['route', SHOP, '--exchange', 'orders', '--header', `${'k'.repeat(256)}=1`], /name holds at most 255/],
  [['link', SHOP, '--base', 'localhost:8080'], /--base/],
  [['rout'], /nearest is "route"/],
  [['run'], /A file is missing/],
  [['run', SHOP, SHOP], /too many/],
  [['run', SHOP, '--port', '1'], /no option "--port"/],
  [['run', SHOP, '--until', '--json'], /--until needs a value/],
  [['run', SHOP, '--until', 'soon'], /a duration/],
  [['run', 'missing.json'], /missing.json: .*no such file/],
  [['run', 'test'], /test: .*directory/],
  [['run', '-'], /standard input: .*empty/],
  [['run', 'https://example.com/#v1=abcd'], /the link: .*cut short/],
  [['lint', EXPORT], /"\/", "shop"\. Pick one with --vhost/],
  [['route', SHOP], /--exchange/],
  [['route', SHOP, '--exchange', 'order'], /no exchange "order".*"orders"/],
  [['route', SHOP, '--exchange', 'orders', '--key', 'k'.repeat(256)], /255 bytes/],
  [['route', SHOP, '--exchange', 'orders', '--header', 'x'], /NAME=VALUE/],
  [['route', SHOP, '--exchange', 'orders', '--header', 'CC=order.x'], /CC header that is not a list/],
  [['diff', '-', '-'], /Only one/],
  [['link', SHOP, '--base', 'nowhere'], /--base/],
  [['serve', '--port', '70000'], /--port/],
])('%j exits with 2 and one message', async (args, message) => {
  const { code, stdout, stderr } = await warren(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^warren: [^\n]+\n$/);
  expect(stderr).toMatch(message);
});

test('a file in another encoding is refused, and not read with other names', async () => {
  expect(await warren(['run', '-'], Buffer.from('{ "queues": [{ "name": "café" }] }', 'latin1'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not UTF-8'),
  });
});

test('names cannot command the terminal or forge a line', async () => {
  const name = 'a\u001B[2J\u009B\u202E\nforged';
  const scenario = {
    [name]: 1,
    queues: [{ name, arguments: { 'x-message-ttl': 1 } }],
    bindings: [{ source: 'amq.fanout', destination: name }],
  };
  for (const args of [
    ['run', '-'],
    ['lint', '-'],
    ['route', '-', '--exchange', 'amq.fanout'],
    ['diff', SHOP, '-'],
  ]) {
    for (const format of [[], ['--json']]) {
      const { stdout, stderr } = await warren([...args, ...format], scenario);
      expect(stdout).toContain('forged');
      expect(stdout + stderr).not.toMatch(/[^\n -~서울’“”]|^forged/mu);
    }
  }
  expect((await warrenJson(['lint', '-'], { [name]: 1, seed: 1 })).findings[0].subject).toBe(name);
});
