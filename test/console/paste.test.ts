import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPaste } from '../../src/formats/console/readPaste';
import { shellWord } from '../../src/formats/shellWord';
import { Terminal } from './Terminal';

const wordsOf = (pasted: string) => readPaste(pasted).commands.map(({ words }) => words.map(({ text }) => text));
const JSON_TEXT = '{"max-length":1,"dead-letter-exchange":""}';
const SET = `set_policy p '^a b$' '${JSON_TEXT}' --priority 2`;

test.each([
  `rabbitmqctl ${SET}`,
  SET,
  `$ sudo -u rabbitmq /usr/sbin/rabbitmqctl ${SET}  # it's a comment`,
  `# rabbitmqctl ${SET}`,
  `root@3f2a:/# rabbitmqctl ${SET} > /dev/null 2>&1`,
  `[ann@host ~]$ rabbitmqctl ${SET};`,
  `(venv) ann@host ~ % rabbitmqctl ${SET}`,
  `docker exec -it -e A=b rabbitmq rabbitmqctl ${SET}`,
  `kubectl exec pod-0 -- rabbitmqctl ${SET}`,
  `docker exec r sh -c ${shellWord(`rabbitmqctl ${SET}`)}`,
  `cd /tmp && rabbitmqctl ${SET}`,
  `rabbitmqctl set_policy p \\  \r\n  '^a b$' \\\n> '${JSON_TEXT}'\\\n --priority=2`,
  `\`\`\`sh\n# Don't run:\n# rabbitmqctl clear_policy p\nrabbitmqctl ${SET}\nHere's what it prints\n\`\`\``,
  'rabbitmqctl\u00a0set_policy p “^a b$” ‘{“max-length”:1,”dead-letter-exchange”:””}’ –priority 2',
  String.raw`rabbitmqctl set_policy p "^a b$" "{\"max-length\":1,\"dead-letter-exchange\":\"\"}" --priority 2`,
  String.raw`C:\Program Files\RabbitMQ\sbin>rabbitmqctl.bat set_policy p ^` +
    '\n "^a b$" "{""max-length"":1,""dead-letter-exchange"":""""}" --priority 2',
  String.raw`PS C:\sbin> .\rabbitmqctl.bat set_policy p ` +
    '`\n "^a b$" \'{""max-length"":1,""dead-letter-exchange"":""""}\' --priority 2',
])('understands %s', (pasted) => {
  const terminal = new Terminal();
  expect(terminal.paste(pasted).filter(({ failed }) => failed)).toEqual([]);
  expect(JSON.parse(terminal.text).script).toEqual([
    {
      at: expect.any(String),
      set_policy: { name: 'p', pattern: '^a b$', priority: 2, definition: JSON.parse(JSON_TEXT) },
    },
  ]);
});

test('a hash or an apostrophe within a word is text, and so is a prompt within a command', () => {
  expect(wordsOf('rabbitmqadmin publish routing_key=a.# payload=it’s')).toEqual([
    ['publish', 'routing_key=a.#', 'payload=it’s'],
  ]);
  expect(wordsOf(`set_policy a ^q$ '{}'\nsudo rabbitmqctl a$ b`)).toEqual([
    ['set_policy', 'a', '^q$', '{}'],
    ['a$', 'b'],
  ]);
});

test('an unclosed quote is placed, and nothing is run', () => {
  const terminal = new Terminal();
  const answers = terminal.paste("rabbitmqadmin declare queue name=a\nrabbitmqctl purge_queue 'a");
  expect(answers).toMatchObject([{ failed: true, hints: [expect.stringContaining('Line 2, column 25')] }]);
  expect(terminal.text).toBe('{}');
});

test('a shell variable is refused in a name, but does no harm in a login', () => {
  const [named, login] = new Terminal().paste(
    'rabbitmqadmin declare queue name="$Q"\nrabbitmqadmin -p "$PASS" declare queue name=q',
  );
  expect(named).toMatchObject({ failed: true, hints: [expect.stringContaining('A shell would')] });
  expect(login?.output).toBe('queue declared');
});

test('after a failure, what follows && is not run', () => {
  const answers = new Terminal().paste(
    'rabbitmqctl purge_queue q && rabbitmqadmin declare queue name=q; rabbitmqadmin list queues',
  );
  expect(answers.map(({ failed }) => failed)).toEqual([true, true, false]);
  expect(answers[2]?.output).toBe('No items');
});

test('too much is refused whole', () => {
  for (const pasted of ['x'.repeat(1_000_001), 'list_queues\n'.repeat(2001)]) {
    expect(new Terminal().paste(pasted)).toMatchObject([{ failed: true, hints: [expect.stringContaining('at most')] }]);
  }
});

test('any text that is quoted for a shell comes back as it was', async () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom(...'a \'"\\$`#;|&>^{}=“’–한'.split('')) }), {
    maxLength: 4,
  });
  await fc.assert(
    fc.property(texts, (words) => {
      expect(wordsOf(`rabbitmqctl ${words.map(shellWord).join(' ')}`)).toEqual([words]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('no paste throws, or leaves a document that cannot be read', async () => {
  const starts = fc.constantFrom(
    ...['', 'set_policy ', 'list_queues ', 'delete_queue ', 'stop_app '].map((verb) => `rabbitmqctl ${verb}`),
    ...[
      '',
      'declare queue name=',
      'publish routing_key=q ',
      'get queue=q ',
      'list queues ',
      'queues declare --name ',
      'delete binding source=x destination=q destination_type=queue ',
    ].map((verb) => `rabbitmqadmin ${verb}`),
  );
  const pieces = fc.constantFrom(
    ...'q . __proto__ constructor \ud800 \' " “ \\ ; && | # -p -f -- --priority -1 count=0 properties_key=% payload_encoding=base64 payload=% durable= {} [] null'.split(
      ' ',
    ),
    '\n',
    `'{"expires":1}'`,
    `properties='{"priority":999}'`,
    `properties='{"headers":1}'`,
    `arguments='{"x-queue-type":1}'`,
  );
  const lines = fc.tuple(starts, fc.array(pieces, { maxLength: 4 })).map(([start, rest]) => start + rest.join(' '));
  await fc.assert(
    fc.property(fc.array(lines, { minLength: 1, maxLength: 3 }), (pasted) => {
      const terminal = new Terminal({ queues: [{ name: 'q' }] });
      for (const { failed, output, hints } of terminal.paste(pasted.join('\n')))
        if (failed) expect(output + hints.join()).not.toBe('');
      expect(terminal.scenario.queues).toHaveLength(1);
    }),
    { seed: 7, numRuns: 400 },
  );
});
