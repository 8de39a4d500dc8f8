import type { FieldTable } from '../../broker/fieldValue';
import type { Binding, Exchange, Queue } from '../../scenario/schema/topology';
import type { Blueprint } from './blueprint';
import { type Spelling, commentLines, paragraphs, remarkLines, spellTable, stringLiteral as text } from './literals';
import { type Draft, TOPOLOGY_ONLY, clientRemarks } from './remarks';

const withType = (type: string, value: string): string => `{ "!": "${type}", value: ${value} }`;

export const JAVASCRIPT: Spelling = {
  text,
  constant: String,
  integer(value, nested) {
    if (typeof value === 'bigint') return withType('long', `${value}n`);
    return nested ? withType('long', String(value)) : String(value);
  },
  typed: ({ type, value }) => (type === 'bytes' ? `Buffer.from(${text(value)})` : withType(type, String(value))),
  list: (items) => `[${items.join(', ')}]`,
  table(fields, nested) {
    // Unless it is computed, this key would set the object's prototype.
    const key = (name: string): string => (name === '__proto__' ? `[${text(name)}]` : text(name));
    const object =
      fields.length > 0 ? `{ ${fields.map(([name, value]) => `${key(name)}: ${value}`).join(', ')} }` : '{}';
    return nested && fields.some(([name]) => name === '!') ? withType('table', object) : object;
  },
};

const ABOUT = [
  TOPOLOGY_ONLY,
  'Needs "npm install amqplib". Connects to AMQP_URL, such as amqp://USER:PASSWORD@HOST/VHOST.',
];

const MAIN = `async function main() {
  const amqp = await import("amqplib");
  const connection = await amqp.connect(process.env.AMQP_URL ?? "amqp://localhost");
  try {
    const channel = await connection.createChannel();
    channel.on("error", () => {}); // The call that was refused rejects with the same error.
    await declareTopology(channel);
  } finally {
    await connection.close();
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});`;

export function amqplibCode(blueprint: Blueprint): Draft {
  const remarks = clientRemarks(blueprint);
  const calls = [
    blueprint.exchanges.map(assertExchange),
    blueprint.queues.map(assertQueue),
    blueprint.bindings.map(bind),
  ];
  const body = paragraphs(calls.map((group) => group.map((call) => `  await channel.${call};`)));
  const lines = paragraphs([
    [...commentLines('//', ABOUT), ...remarkLines('//', remarks)],
    ['async function declareTopology(channel) {', ...body, '}'],
    [MAIN],
  ]);
  return { lines, remarks };
}

function options({ durable, auto_delete, arguments: table }: Exchange | Queue, flag: string | false): string {
  const fields = [`durable: ${durable}`, auto_delete && 'autoDelete: true', flag, spelt('arguments: ', table)];
  return `{ ${fields.filter(Boolean).join(', ')} }`;
}

function spelt(prefix: string, table: FieldTable): string {
  return table.size > 0 ? prefix + spellTable(table, JAVASCRIPT) : '';
}

function assertExchange(exchange: Exchange): string {
  const settings = options(exchange, exchange.internal && 'internal: true');
  return `assertExchange(${text(exchange.name)}, ${text(exchange.type)}, ${settings})`;
}

function assertQueue(queue: Queue): string {
  return `assertQueue(${text(queue.name)}, ${options(queue, queue.exclusive && 'exclusive: true')})`;
}

function bind({ source, destination, destination_type, routing_key, arguments: table }: Binding): string {
  const method = destination_type === 'queue' ? 'bindQueue' : 'bindExchange';
  return `${method}(${[destination, source, routing_key].map(text).join(', ')}${spelt(', ', table)})`;
}
