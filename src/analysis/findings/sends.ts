import type { FieldTable } from '../../broker/fieldValue';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import type { JsonPath } from '../../scenario/problem';
import type { Consumer } from '../../scenario/schema/consumer';
import type { Producer } from '../../scenario/schema/producer';
import type { Scenario } from '../../scenario/schema/scenario';
import { parseTemplate, type TemplatePart } from '../../scenario/template';
import type { Example } from '../search/messageClasses';

/** Something that a client or the script publishes to one exchange. */
export interface Send {
  /** The client's name, or `script`. */
  readonly sender: string;
  /** Absent for the script. */
  readonly node?: NodeId;
  readonly path: JsonPath;
  readonly exchange: string;
  /** Empty where a consumer passes on the key that it received. */
  readonly messages: readonly Example[];
  readonly expiration?: string;
  readonly mandatory?: boolean;
  readonly replyTo?: string;
  /** The moment of a scripted publish. */
  readonly atMs?: number;
}

/** Of the messages that one producer's templates can make. */
const MESSAGES_TRIED = 256;

export function sendsOf({ producers, consumers, script }: Scenario): Send[] {
  const scripted = script.flatMap((action, index): Send[] => {
    if (action.kind !== 'publish') return [];
    const { exchange, routing_key: key, headers, expiration, mandatory, reply_to: replyTo } = action.publish;
    const path = ['script', index, 'publish'];
    return [
      {
        sender: 'script',
        path,
        exchange,
        messages: [{ key, headers }],
        expiration,
        mandatory,
        replyTo,
        atMs: action.at,
      },
    ];
  });
  return [...producers.flatMap(produced), ...consumers.flatMap(republished), ...scripted];
}

function produced(producer: Producer, index: number): Send[] {
  const { name: sender, headers, expiration, mandatory, reply_to: replyTo } = producer;
  const common = {
    sender,
    node: nodeId('producer', sender),
    path: ['producers', index],
    expiration,
    mandatory,
    replyTo,
  };
  const messages = combinations(textsOf(producer.routing_key), tablesOf(headers), (key, headers) => ({ key, headers }));
  return [
    ...producer.exchanges.map((exchange) => ({ ...common, exchange, messages })),
    ...producer.queues.map((key) => ({ ...common, exchange: '', messages: [{ key, headers }] })),
  ];
}

function republished({ name: sender, rules, spring }: Consumer, index: number): Send[] {
  const send = (path: JsonPath, to: { exchange?: string; routing_key?: string; expiration?: string }): Send => ({
    sender,
    node: nodeId('consumer', sender),
    path: ['consumers', index, ...path],
    exchange: to.exchange ?? '',
    messages: to.routing_key === undefined ? [] : [{ key: to.routing_key, headers: new Map() }],
    expiration: to.expiration,
  });
  return [
    ...rules.flatMap((rule, place) => (rule.do === 'republish' ? [send(['rules', place], rule)] : [])),
    ...(spring?.retry?.recoverer === 'republish' ? [send(['spring', 'retry'], spring.retry)] : []),
  ];
}

function tablesOf(headers: FieldTable): FieldTable[] {
  let tables = [headers];
  for (const [name, value] of headers) {
    if (typeof value !== 'string') continue;
    tables = combinations(tables, textsOf(value), (table, text) => new Map(table).set(name, text));
  }
  return tables;
}

function textsOf(template: string): string[] {
  return parseTemplate(template).reduce((texts, part) => combinations(texts, valuesOf(part), (a, b) => a + b), ['']);
}

function valuesOf(part: TemplatePart): readonly string[] {
  if (part.kind === 'text') return [part.text];
  if (part.kind === 'choice') return part.options;
  if (part.kind === 'counter') return ['1'];
  return Array.from({ length: Math.min(part.max - part.min + 1, MESSAGES_TRIED) }, (_, n) => String(part.min + n));
}

function combinations<A, B, Both>(as: readonly A[], bs: readonly B[], join: (a: A, b: B) => Both): Both[] {
  const length = Math.min(as.length * bs.length, MESSAGES_TRIED);
  return Array.from({ length }, (_, n) => join(as[n % as.length]!, bs[Math.floor(n / as.length)]!));
}
