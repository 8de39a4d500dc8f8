import { type Arguments, literal, optionTable } from './arguments';
import { type Listing, isListing } from './listings';
import { Failure } from './session';

const POLICY = ['name pattern definition | priority apply-to', 'name pattern definition | priority apply-to'] as const;
const BY_NAME = ['name |', 'name |'] as const;

/** The fields that each operation takes in v1 and in v2: the required ones, a bar, then the optional ones. */
const FIELDS = {
  'declare queue': [
    'name | durable auto_delete arguments queue_type node',
    'name | durable auto-delete arguments type',
  ],
  'declare exchange': [
    'name type | durable auto_delete internal arguments',
    'name | type durable auto-delete arguments',
  ],
  'declare binding': [
    'source destination | destination_type routing_key arguments',
    'source destination-type destination | routing-key arguments',
  ],
  'declare policy': POLICY,
  'declare operator_policy': POLICY,
  'delete queue': BY_NAME,
  'delete exchange': BY_NAME,
  'delete binding': [
    'source destination_type destination | properties_key',
    'source destination-type destination | routing-key arguments',
  ],
  'delete policy': BY_NAME,
  'delete operator_policy': BY_NAME,
  'purge queue': BY_NAME,
  publish: ['routing_key | exchange payload properties payload_encoding', '| exchange routing-key payload properties'],
  get: ['queue | count ackmode encoding', 'queue | count ack-mode'],
} as const;

export type Operation = keyof typeof FIELDS;

const V2_FIELDS = `name type durable auto-delete arguments source destination destination-type routing-key:k pattern definition
  priority apply-to exchange:e payload:m properties queue count ack-mode:a`;
const CONNECTION = `vhost:V host:H port:P username:u password:p base-uri:U node:N config:c path-prefix format:f depth:d sort:S
  request-timeout:t timeout table-style ssl-key-file ssl-cert-file ssl-ca-cert-file tls-key-file tls-cert-file tls-ca-cert-file`;
const FLAGS = `quiet:q ssl:s ssl-insecure insecure ssl-disable-hostname-verification use-tls sort-reverse:R non-interactive
  idempotently verbose`;

export const ADMIN_OPTIONS = optionTable(`${CONNECTION} ${V2_FIELDS}`, FLAGS);
const V2_OPTIONS = new Set(optionTable(V2_FIELDS, '').withValue.keys());

/** Letters that mean one thing to the tool, and another after v2's `get messages` or `publish message`. */
const AFTER_MESSAGE = new Map([
  ['-q', '--queue'],
  ['-c', '--count'],
  ['-p', '--properties'],
]);

const V2_GROUPS = new Map([
  ['queues', 'queue'],
  ['exchanges', 'exchange'],
  ['bindings', 'binding'],
  ['policies', 'policy'],
  ['operator_policies', 'operator_policy'],
]);
const V2_ALIASES = new Map([
  ['bind exchange', 'declare binding'],
  ['unbind exchange', 'delete binding'],
  ['publish message', 'publish'],
  ['get messages', 'get'],
]);

export type AdminRequest = { readonly version: 1 | 2 } & (
  | { readonly operation: 'list'; readonly listing: Listing; readonly columns: readonly string[] }
  /** Fields have v1's names. */
  | { readonly operation: Operation; readonly fields: ReadonlyMap<string, string> }
);

export function withLongOptions<Word extends { readonly text: string }>(words: readonly Word[]): Word[] {
  const verb = words.findIndex(({ text }, index) =>
    /^(get messages|publish message)$/.test(`${text} ${words[index + 1]?.text}`),
  );
  return words.map((word, index) => {
    // A password that is put last by mistake is not JSON.
    const isPassword = word.text === '-p' && !words[index + 1]?.text.startsWith('{');
    const long = verb >= 0 && index > verb && !isPassword ? AFTER_MESSAGE.get(word.text) : undefined;
    return long ? { ...word, text: long } : word;
  });
}

function usageError(version: 1 | 2, v1: string, v2: string, hint?: string): Failure {
  const lines =
    version === 1
      ? [`ERROR: ${v1}`, '', 'rabbitmqadmin --help for help']
      : [`error: ${v2}`, '', "For more information, try '--help'."];
  return new Failure(lines, hint);
}

/** The two tools that share the name are told apart by how the command is written. */
export function readAdminRequest({ positionals, options, unknown }: Arguments): AdminRequest {
  const [first = '', second = ''] = positionals.map(({ text }) => text);
  const group = V2_GROUPS.get(first);
  const phrase = group ? `${second} ${group}` : `${first} ${second}`;
  const v2Options = [...options].filter(([name]) => V2_OPTIONS.has(name));
  const version = group || V2_ALIASES.has(phrase) || v2Options.length > 0 ? 2 : 1;
  const listing = group && second === 'list' ? first : first === 'list' ? second : '';
  const operation =
    version === 1 && (first === 'publish' || first === 'get') ? first : (V2_ALIASES.get(phrase) ?? phrase);
  if (!isListing(listing) && !isOperation(operation)) throw unknownOperation(first);
  if (unknown[0])
    throw usageError(version, `no such option: ${unknown[0]}`, `unexpected argument '${unknown[0]}' found`);
  const rest = positionals.slice(version === 1 && operation === first ? 1 : 2).map(literal);
  if (isListing(listing)) return { version, operation: 'list', listing, columns: rest };
  if (version === 2 && rest.length > 0) {
    throw usageError(
      2,
      '',
      `unexpected argument '${rest[0]}' found`,
      'This mixes the two tools: v1 takes name=value, and v2 takes --name value.',
    );
  }
  const given = version === 1 ? rest.map(readPair) : v2Options.map(([name, word]) => [name, literal(word)] as const);
  return {
    version,
    operation: operation as Operation,
    fields: checkedFields(operation as Operation, version, new Map(given)),
  };
}

function isOperation(name: string): name is Operation {
  return Object.hasOwn(FIELDS, name);
}

function unknownOperation(verb: string): Failure {
  const hint = `Of rabbitmqadmin's commands Warren has list, ${Object.keys(FIELDS).join(', ')}.`;
  if (/^(import|export|definitions)$/.test(verb))
    return new Failure([], 'Use Import and Export, at the top of the page.');
  const isReal =
    /^(declare|delete|purge|list|show|close|help|users|vhosts|permissions|parameters|shovels|streams|federation|nodes|)$/.test(
      verb,
    );
  return isReal || V2_GROUPS.has(verb)
    ? new Failure([], hint)
    : usageError(1, `Action ${verb} not understood`, '', hint);
}

function readPair(text: string): [string, string] {
  const equals = text.indexOf('=');
  if (equals < 0) throw usageError(1, `Argument "${text}" not in the name=value format`, '');
  return [text.slice(0, equals), text.slice(equals + 1)];
}

function checkedFields(operation: Operation, version: 1 | 2, given: ReadonlyMap<string, string>): Map<string, string> {
  const [required = [], optional = []] = FIELDS[operation][version === 1 ? 0 : 1]
    .split('|')
    .map((names) => names.split(' ').filter(Boolean));
  const known = [...required, ...optional];
  const stray = [...given.keys()].find((name) => !known.includes(name));
  if (stray !== undefined) {
    throw usageError(
      version,
      `Argument "${stray}" is not recognised`,
      `unexpected argument '--${stray}' found`,
      `It takes ${known.join(', ')}.`,
    );
  }
  const missing = required.find((name) => !given.has(name));
  if (missing) {
    throw usageError(
      version,
      `mandatory argument "${missing}" is required`,
      `the following required arguments were not provided:\n  --${missing} <${missing.replace('-', '_')}>`,
    );
  }
  const v1Name = (name: string): string => {
    if (name === 'type' && operation === 'declare queue') return 'queue_type';
    return name === 'apply-to' ? name : name === 'ack-mode' ? 'ackmode' : name.replace('-', '_');
  };
  return new Map(Array.from(given, ([name, value]) => [v1Name(name), value]));
}
