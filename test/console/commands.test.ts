import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { suggestCommands } from '../../src/formats/console/suggestCommands';
import { AWKWARD, exported } from '../export/designs';
import { Terminal } from './Terminal';

const SHOP = {
  exchanges: [{ name: 'x', type: 'topic' }],
  queues: [{ name: 'q' }],
  bindings: [{ source: 'x', destination: 'q', routing_key: 'a.*' }],
};
const READY = 'rabbitmqctl -s list_queues';

test('the output is what rabbitmqctl and rabbitmqadmin v1 printed on RabbitMQ 4.2.5', () => {
  const recording = readFileSync('test/console/recorded.txt', 'utf8').replaceAll('\r\n', '\n');
  const terminal = new Terminal();
  const steps = recording.split(/^\$ /m).slice(1);
  expect(steps.length).toBeGreaterThan(40);
  for (const step of steps) {
    const [command = '', ...lines] = step.split('\n');
    // The real rabbitmqctl lists in no order.
    const tidy = (text: string) => (/ list_/.test(command) ? text.trim().split('\n').sort().join('\n') : text.trim());
    expect.soft(tidy(terminal.output(command)), command).toBe(tidy(lines.join('\n')));
  }
});

describe('rabbitmqadmin v2', () => {
  test('declares, binds, publishes and lists, with the noun or the verb first', () => {
    const terminal = new Terminal();
    const output = terminal.output(`
      rabbitmqadmin --vhost / exchanges declare --name x --type topic
      rabbitmqadmin declare queue --name q --type quorum --arguments '{"x-max-length":5}'
      rabbitmqadmin exchanges bind --source x --destination-type queue --destination q --routing-key 'a.#'
      rabbitmqadmin policies declare --name p --pattern q --apply-to queues --definition '{"message-ttl":9000}'
      rabbitmqadmin publish message -e x -k a.b -m hi -p '{"headers":{"n":1.0}}'
      rabbitmqadmin publish message --exchange x --routing-key b`);
    expect(output).toBe('Message published and routed successfully\nMessage published but NOT routed');
    expect(terminal.output(`${READY} name type messages policy`)).toBe('q\tquorum\t1\tp');
    expect(terminal.output('rabbitmqadmin get messages -q q -c 2')).toMatch(/│ \{"headers": \{"n": 1\.0\}\} │ hi /);
    terminal.paste(
      "rabbitmqadmin bindings delete --source x --destination-type queue --destination q --routing-key 'a.#'",
    );
    expect(terminal.output('rabbitmqadmin bindings list')).not.toContain('a.#');
  });

  test('its get takes the message away, while that of v1 puts it back', () => {
    const terminal = new Terminal(SHOP);
    terminal.paste('rabbitmqadmin publish routing_key=q payload=hi; rabbitmqadmin get queue=q');
    expect(terminal.output(READY)).toBe('q\t1');
    terminal.paste('rabbitmqadmin get messages --queue q');
    expect(terminal.output(READY)).toBe('q\t0');
  });

  test('errors name what is wrong', () => {
    const terminal = new Terminal();
    expect(terminal.output('rabbitmqadmin queues declare')).toContain(
      'required arguments were not provided:\n  --name',
    );
    expect(terminal.output('rabbitmqadmin queues delete --name q')).toBe('API responded with a 404 Not Found');
    expect(terminal.paste('rabbitmqadmin queues delete --name q --idempotently')).toMatchObject([{ failed: false }]);
  });
});

test('commands see the moment that the clock shows, and leave later actions alone', () => {
  const producers = [{ name: 'p', queues: ['q'], rate: 1 }];
  const terminal = new Terminal({ ...SHOP, producers, script: [{ at: '9s', delete_queue: 'q' }] }, 2500);
  expect(terminal.output(`${READY}; rabbitmqctl -q purge_queue q; ${READY}`)).toBe('q\t3\nq\t0');
  terminal.atMs = 4500;
  expect(terminal.output(READY)).toBe('q\t2');
  expect(terminal.scenario.script.map(({ kind }) => kind)).toEqual(['purge', 'delete_queue']);
});

test('stop_app and start_app restart the node that is named', () => {
  const terminal = new Terminal({ nodes: ['n1', 'n2', 'n3'], queues: [{ name: 'q', node: 'n2' }] });
  expect(terminal.output('rabbitmqctl -n rabbit@n2 stop_app')).toBe(
    'Stopping rabbit application on node rabbit@n2 ...',
  );
  expect(terminal.output(`${READY} name state`)).toBe('q\tdown');
  expect(terminal.output(`${READY} -n rabbit@n2`)).toContain("requires the 'rabbit' app");
  expect(terminal.output(`rabbitmqctl -q -n n2 start_app; ${READY} name state`)).toBe('q\trunning');
});

test('consumers and their channels are listed', () => {
  const terminal = new Terminal({ ...SHOP, consumers: [{ name: 'c', queues: ['q'], prefetch: 7 }] }, 100);
  expect(terminal.output('rabbitmqctl -s list_consumers queue_name ack_required prefetch_count')).toBe('q\ttrue\t7');
  expect(terminal.output('rabbitmqctl -s list_channels consumer_count; rabbitmqctl -s list_connections state')).toBe(
    '1\nrunning',
  );
});

test.each([
  'rabbitmqadmin -u hunter2 -p hunter2 declare queue name=a',
  'rabbitmqadmin -phunter2 --password=hunter2 declare queue name=a',
  'rabbitmqadmin -U https://ann:hunter2@host:15672 queues declare --name a',
  'rabbitmqadmin publish message -k q -p hunter2',
  'docker exec -e PASS=hunter2 r rabbitmqctl --erlang-cookie hunter2 purge_queue q',
  'rabbitmqctl add_user ann hunter2',
  'rabbitmqadmin declare user name=ann password=hunter2 tags=',
  `rabbitmqctl set_parameter shovel s '{"src-uri":"amqp://ann:hunter2@host"}'`,
  `rabbitmqadmin declare queue name=a arguments='{"uri":"amqp://ann:hunter2@host"}'`,
  `rabbitmqadmin declare queue name=a arguments='{"uri":"amqp://ann:p@hunter2@host"}'`,
  'export PASS=hunter2\ncurl -u ann:hunter2 localhost',
])('neither the document nor the output gets the password in %s', (pasted) => {
  const terminal = new Terminal(SHOP);
  const answers = terminal.paste(pasted);
  terminal.keep();
  expect(terminal.text + JSON.stringify(answers)).not.toContain('hunter2');
});

test.each([
  [-1, 5, 5],
  [5, -1, 5],
  [3, 5, 3],
  [7, 5, 5],
])('of the delivery limits %i and an operator’s %i, the list shows %i', (own, operators, shown) => {
  const limit = (value: number) => [{ name: 'p', pattern: '', definition: { 'delivery-limit': value } }];
  const queues = [{ name: 'q', arguments: { 'x-queue-type': 'quorum' } }];
  const terminal = new Terminal({ queues, policies: limit(own), operator_policies: limit(operators) });
  expect(terminal.output(`${READY} effective_policy_definition`)).toBe(`[{<<"delivery-limit">>, ${shown}}]`);
});

test('pretty JSON keeps numbers exact', () => {
  const terminal = new Terminal(
    '{ "exchanges": [{ "name": "x", "arguments": { "a": 1.0, "b": 9223372036854775807 } }] }',
  );
  expect(terminal.output('rabbitmqadmin -f pretty_json list exchanges arguments')).toMatch(
    /"a": 1\.0,\s+"b": 9223372036854775807\n/,
  );
});

describe('keeping changes in the design', () => {
  const EVERYTHING = `${READY} name arguments policy; ${['exchanges', 'bindings', 'policies'].map((kind) => `rabbitmqctl list_${kind}`).join(';')}`;

  test('a run then starts with what the commands made, and the messages stay in the script', () => {
    const terminal = new Terminal(
      { ...SHOP, policies: [{ name: 'old', pattern: 'q', definition: { expires: 99_000 } }] },
      5000,
    );
    terminal.paste(`
      rabbitmqadmin delete queue name=q
      rabbitmqadmin declare queue name=q arguments='{"x-max-length":2}'
      rabbitmqadmin declare queue name=gone
      rabbitmqadmin declare exchange name=y type=fanout
      rabbitmqadmin declare binding source=y destination=gone
      rabbitmqadmin declare binding source=y destination=q
      rabbitmqadmin publish exchange=y routing_key= payload=hi
      rabbitmqctl delete_queue gone
      rabbitmqctl clear_policy old
      rabbitmqctl set_policy new q '{"ha-mode":"all"}'
      rabbitmqctl set_policy new q '{"max-length":1}'`);
    const before = terminal.output(EVERYTHING).split('\n').sort();
    terminal.keep();
    terminal.atMs = 0;
    expect(terminal.output(EVERYTHING).split('\n').sort()).toEqual(before);
    expect(terminal.scenario.script.map(({ kind }) => kind)).toEqual(['publish']);
    expect(terminal.scenario.bindings).toMatchObject([{ source: 'y', destination: 'q' }]);
  });

  test('declaring what is already there leaves its entry as it was', () => {
    const design = {
      nodes: ['n1', 'n2'],
      exchanges: [{ name: 'x', type: 'topic', arguments: { team: 'billing' } }],
      queues: [{ name: 'q', node: 'n2' }],
    };
    const terminal = new Terminal(design);
    terminal.paste(`
      rabbitmqadmin declare exchange name=x type=topic
      rabbitmqadmin declare queue name=q
      rabbitmqadmin declare queue name=new
      rabbitmqadmin declare queue name=new`);
    terminal.keep();
    expect(JSON.parse(terminal.text)).toEqual({ ...design, queues: [...design.queues, { name: 'new' }], script: [] });
  });

  test('an exported script can be pasted, and gives the design again', () => {
    const plain = <Entry extends object>(entries: Entry[]) =>
      entries.filter((entry) => !/\\[unt]/.test(JSON.stringify(entry).replaceAll('\\\\', '')));
    const design = {
      ...AWKWARD,
      exchanges: plain(AWKWARD.exchanges),
      queues: plain(AWKWARD.queues),
      bindings: [],
      policies: [],
    };
    const terminal = new Terminal();
    expect(terminal.paste(exported(design, 'rabbitmqadmin').text).filter(({ failed }) => failed)).toEqual([]);
    terminal.keep();
    expect(terminal.scenario).toEqual(design);
  });
});

test.each([{}, SHOP, { queues: [{ name: "it's (a) $queue" }] }])('the suggested commands work in %j', (design) => {
  const terminal = new Terminal(design);
  const answers = terminal.paste(suggestCommands(terminal.scenario).join('\n'));
  expect(answers.filter(({ failed }) => failed)).toEqual([]);
  expect(answers.map(({ output }) => output)).toContain('Message published');
});
