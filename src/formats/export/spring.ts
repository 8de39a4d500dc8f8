import { type FieldTable, type NumericType, isTyped } from '../../broker/fieldValue';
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
import { type Draft, TOPOLOGY_ONLY, clientRemarks, valueRemarks } from './remarks';

/** A Java method holds at most 64 kB of bytecode. */
const DECLARATIONS_PER_BEAN = 100;

const NUMBERS: Record<NumericType, (value: number) => string> = {
  int8: (value) => `(byte) ${value}`,
  uint8: (value) => `(short) ${value}`,
  int16: (value) => `(short) ${value}`,
  uint16: String,
  int32: String,
  uint32: (value) => `${value}L`,
  float: (value) => `(float) ${doubleLiteral(value)}`,
  double: doubleLiteral,
  timestamp: (value) => `new java.util.Date(${value}L * 1000)`,
};

const JAVA: Spelling = {
  text,
  constant: (value) => (value === null ? '(Object) null' : String(value)),
  integer: (value, nested) => (nested || value >= 2 ** 31 || value < -(2 ** 31) ? `${value}L` : String(value)),
  typed: ({ type, value }) =>
    type === 'bytes' ? `${text(value)}.getBytes(java.nio.charset.StandardCharsets.UTF_8)` : NUMBERS[type](value),
  list: (items) => `java.util.Arrays.<Object>asList(${items.join(', ')})`,
  table: (fields) => `table(${fields.map(([name, value]) => `${text(name)}, ${value}`).join(', ')})`,
};

const EXCHANGE_CLASSES = new Map([
  ['direct', 'DirectExchange'],
  ['topic', 'TopicExchange'],
  ['fanout', 'FanoutExchange'],
  ['headers', 'HeadersExchange'],
]);

const ABOUT = [
  TOPOLOGY_ONLY,
  'RabbitAdmin declares these beans on connecting. Spring Boot reads the address from SPRING_RABBITMQ_HOST,',
  'SPRING_RABBITMQ_USERNAME, SPRING_RABBITMQ_PASSWORD and so on. Add your package line, and compile as UTF-8.',
];

const IMPORTS = [
  'java.util.LinkedHashMap',
  'java.util.Map',
  'org.springframework.amqp.core.*',
  'org.springframework.amqp.core.Binding.DestinationType',
  'org.springframework.context.annotation.Bean',
  'org.springframework.context.annotation.Configuration',
];

const INTERNAL = `    private static Exchange internal(AbstractExchange exchange) {
        exchange.setInternal(true);
        return exchange;
    }`;

const TABLE = `    private static Map<String, Object> table(Object... namesAndValues) {
        Map<String, Object> table = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            table.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return table;
    }`;

export function springCode(blueprint: Blueprint): Draft {
  const remarks = [
    ...clientRemarks(blueprint),
    ...valueRemarks(
      blueprint,
      ['exchanges', 'queues', 'bindings'],
      (value) => isTyped(value) && value.type.startsWith('uint'),
      'Java has no unsigned integers, so a wider signed one is written',
    ),
  ];
  const members = paragraphs([
    ...beans('Exchanges', '(name, durable, autoDelete, arguments)', blueprint.exchanges.map(newExchange)),
    ...beans('Queues', '(name, durable, exclusive, autoDelete, arguments)', blueprint.queues.map(newQueue)),
    ...beans('Bindings', '(destination, its type, source, routing key, arguments)', blueprint.bindings.map(newBinding)),
    blueprint.exchanges.some(({ internal }) => internal) ? [INTERNAL] : [],
    [TABLE],
  ]);
  const lines = paragraphs([
    [...commentLines('//', ABOUT), ...remarkLines('//', remarks).map(withoutUnicodeEscapes)],
    IMPORTS.map((name) => `import ${name};`),
    ['@Configuration', 'public class RabbitTopology {', '', ...members, '}'],
  ]);
  return { lines, remarks };
}

/** Java reads a Unicode escape even in a comment, where it could end the line. After an even run of backslashes it is text. */
function withoutUnicodeEscapes(comment: string): string {
  return comment.replace(/(\\+)(u?)/g, (run, slashes: string, u: string) =>
    u && slashes.length % 2 ? `\\${run}` : run,
  );
}

function beans(noun: string, legend: string, declarations: readonly string[]): string[][] {
  return Array.from({ length: Math.ceil(declarations.length / DECLARATIONS_PER_BEAN) }, (_, index) => {
    const part = declarations.slice(index * DECLARATIONS_PER_BEAN, (index + 1) * DECLARATIONS_PER_BEAN);
    return [
      '    @Bean',
      `    public Declarables topology${noun}${index > 0 ? index + 1 : ''}() {`,
      `        // ${legend}`,
      '        return new Declarables(',
      `${part.map((declaration) => `            ${declaration}`).join(',\n')});`,
      '    }',
    ];
  });
}

function construct(className: string, parts: (string | boolean)[], table: FieldTable): string {
  return `new ${className}(${parts.join(', ')}, ${spellTable(table, JAVA)})`;
}

function newExchange({ name, type, durable, auto_delete, internal, arguments: table }: Exchange): string {
  const className = EXCHANGE_CLASSES.get(type);
  const identity = className ? [name] : [name, type];
  const exchange = construct(className ?? 'CustomExchange', [...identity.map(text), durable, auto_delete], table);
  return internal ? `internal(${exchange})` : exchange;
}

function newQueue({ name, durable, exclusive, auto_delete, arguments: table }: Queue): string {
  return construct('Queue', [text(name), durable, exclusive, auto_delete], table);
}

function newBinding({ source, destination, destination_type, routing_key, arguments: table }: Binding): string {
  const kind = `DestinationType.${destination_type.toUpperCase()}`;
  return construct('Binding', [text(destination), kind, text(source), text(routing_key)], table);
}
