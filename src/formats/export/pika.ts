import type { FieldTable, NumericType } from '../../broker/fieldValue';
import type { Binding, Exchange, Queue } from '../../scenario/schema/topology';
import type { Blueprint } from './blueprint';
import {
  type Spelling,
  commentLines,
  doubleLiteral,
  paragraphs,
  remarkLines,
  spellTable,
  stringLiteral as text,
} from './literals';
import { type Draft, TOPOLOGY_ONLY, clientRemarks } from './remarks';

/** Each type's tag on the wire, and its format in Python's `struct`. */
const WIRE_TYPES: Record<NumericType | 'long', string> = {
  int8: 'bb',
  uint8: 'BB',
  int16: 'sh',
  uint16: 'uH',
  int32: 'Ii',
  uint32: 'iI',
  long: 'lq',
  float: 'ff',
  double: 'dd',
  timestamp: 'TQ',
};

function withType(type: keyof typeof WIRE_TYPES, value: string): string {
  const [tag, format] = WIRE_TYPES[type];
  return `Typed(b"${tag}", ">${format}", ${value})`;
}

const PYTHON: Spelling = {
  text,
  constant: (value) => (value === null ? 'None' : value ? 'True' : 'False'),
  integer: (value, nested) => (nested ? withType('long', String(value)) : String(value)),
  typed({ type, value }) {
    if (type === 'bytes') return `${text(value)}.encode()`;
    return withType(type, type === 'double' || type === 'float' ? doubleLiteral(value) : String(value));
  },
  list: (items) => `[${items.join(', ')}]`,
  table: (fields) => `{${fields.map(([name, value]) => `${text(name)}: ${value}`).join(', ')}}`,
};

const ABOUT = [
  TOPOLOGY_ONLY,
  'Needs "pip install pika". Connects to AMQP_URL, such as amqp://USER:PASSWORD@HOST/VHOST.',
];

const TYPED = `
class Typed:
    """A number with its AMQP type. By itself pika writes no floats, and picks an integer's width."""

    def __init__(self, tag, layout, value):
        self.encoded = tag + struct.pack(layout, value)


def encode_value(pieces, value, encode_other=pika.data.encode_value):
    if not isinstance(value, Typed):
        return encode_other(pieces, value)
    pieces.append(value.encoded)
    return len(value.encoded)


pika.data.encode_value = encode_value`;

const MAIN = `
if __name__ == "__main__":
    address = pika.URLParameters(os.environ.get("AMQP_URL", "amqp://localhost"))
    with pika.BlockingConnection(address) as connection:
        declare_topology(connection.channel())`;

export function pikaCode(blueprint: Blueprint): Draft {
  const remarks = clientRemarks(blueprint);
  const calls = [
    blueprint.exchanges.map(declareExchange),
    blueprint.queues.map(declareQueue),
    blueprint.bindings.map(bind),
  ];
  const body = paragraphs(calls.map((group) => group.map((call) => `    channel.${call}`)));
  const typed = body.some((line) => line.includes('Typed(b"'));
  const lines = paragraphs([
    [...commentLines('#', ABOUT), ...remarkLines('#', remarks)],
    ['import os', ...(typed ? ['import struct'] : [])],
    ['import pika'],
    typed ? [TYPED] : [],
    ['', 'def declare_topology(channel):', ...(body.length > 0 ? body : ['    pass'])],
    [MAIN],
  ]);
  return { lines, remarks };
}

function call(method: string, parts: (string | false)[], table: FieldTable): string {
  const all = [...parts, table.size > 0 && `arguments=${spellTable(table, PYTHON)}`];
  return `${method}(${all.filter(Boolean).join(', ')})`;
}

function lifetime({ durable, auto_delete }: Exchange | Queue): (string | false)[] {
  return [`durable=${PYTHON.constant(durable)}`, auto_delete && 'auto_delete=True'];
}

function declareExchange(exchange: Exchange): string {
  const { name, type, internal } = exchange;
  const parts = [`exchange=${text(name)}`, `exchange_type=${text(type)}`, ...lifetime(exchange)];
  return call('exchange_declare', [...parts, internal && 'internal=True'], exchange.arguments);
}

function declareQueue(queue: Queue): string {
  const parts = [`queue=${text(queue.name)}`, ...lifetime(queue), queue.exclusive && 'exclusive=True'];
  return call('queue_declare', parts, queue.arguments);
}

function bind({ source, destination, destination_type: kind, routing_key, arguments: table }: Binding): string {
  const [to, from] = kind === 'queue' ? ['queue', 'exchange'] : ['destination', 'source'];
  const parts = [`${to}=${text(destination)}`, `${from}=${text(source)}`, `routing_key=${text(routing_key)}`];
  return call(`${kind}_bind`, parts, table);
}
