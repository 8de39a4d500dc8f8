import { designEdges } from '../designEdges';
import { exampleKey, routingTypes } from '../exchangeTypes';
import { type Edge, type NodeId, type NodeKind, splitNodeId } from '../graphIds';
import type { Patch } from '../patch';
import { pathOf } from '../pathOf';
import { type JsonPath, quoted } from '../problem';
import type { Scenario } from '../schema/scenario';
import { escapeTemplate } from '../template';
import { bind } from './bind';
import type { Refused } from './refused';
import { setField } from './setField';

export interface Connection {
  readonly edge: Edge;
  readonly patches: Patch[];
}

export interface Fit {
  readonly kind: NodeKind;
  readonly edge: Edge['kind'];
  /** A few words for a menu, such as "Bind a queue". */
  readonly meaning: string;
}

/** What a line from each kind of node can mean, the most usual first. */
const FITS: Record<NodeKind, readonly Fit[]> = {
  producer: [
    { kind: 'exchange', edge: 'publish', meaning: 'Publish to an exchange' },
    { kind: 'queue', edge: 'publish', meaning: 'Publish to a queue, through the default exchange' },
  ],
  exchange: [
    { kind: 'queue', edge: 'binding', meaning: 'Bind a queue' },
    { kind: 'exchange', edge: 'binding', meaning: 'Bind another exchange' },
  ],
  queue: [
    { kind: 'consumer', edge: 'consume', meaning: 'Deliver to a consumer' },
    { kind: 'exchange', edge: 'dead-letter', meaning: 'Dead-letter to an exchange' },
    { kind: 'queue', edge: 'dead-letter', meaning: 'Dead-letter to a queue, through the default exchange' },
  ],
  consumer: [
    { kind: 'exchange', edge: 'publish', meaning: 'Republish to an exchange' },
    { kind: 'queue', edge: 'publish', meaning: 'Republish to a queue, through the default exchange' },
  ],
  note: [],
};

export function kindsFitting(from: NodeKind): readonly Fit[] {
  return FITS[from];
}

/** Why these two can never be connected, or null if they can. Cheap enough to ask while dragging. */
export function whyNotConnectable(from: NodeId, to: NodeId): string | null {
  const [source, target] = [splitNodeId(from).kind, splitNodeId(to).kind];
  if (source === 'note' || target === 'note') return 'A note only explains: no message passes through it.';
  if (from === to) return 'Drag to another node: a message sent from here straight back here gets nowhere.';
  if (FITS[source].some(({ kind }) => kind === target)) return null;
  if (target === 'producer') return 'A producer only sends. To receive messages, add a consumer.';
  if (source === 'exchange')
    return 'An exchange stores nothing, so a consumer cannot read it. Put a queue between them.';
  return 'Clients never talk to each other directly. Publish to a queue, and connect that queue to the consumer.';
}

export function connect(scenario: Scenario, from: NodeId, to: NodeId): Connection | Refused {
  const impossible = whyNotConnectable(from, to);
  if (impossible) return { refused: impossible };
  const [source, target] = [splitNodeId(from), splitNodeId(to)];
  const kind = FITS[source.kind].find((fit) => fit.kind === target.kind)?.edge ?? 'binding';
  if (kind === 'binding') return bind(scenario, from, to);
  if (designEdges(scenario).some((edge) => edge.from === from && edge.to === to)) {
    return { refused: `${quoted(source.name)} is already connected to ${quoted(target.name)}.` };
  }
  const edge = { kind, from, to };
  if (kind === 'consume') {
    const consumer = pathOf(scenario, to);
    if (!consumer) return { refused: `${quoted(target.name)} is not declared in the design.` };
    return { edge, patches: [{ op: 'insert', path: [...consumer, 'queues'], value: source.name }] };
  }
  const path = pathOf(scenario, from);
  if (!path) return { refused: `${quoted(source.name)} is not declared in the design.` };
  const patchesFor = { producer: publishTo, queue: deadLetterTo, consumer: republishTo };
  return { edge, patches: patchesFor[source.kind as keyof typeof patchesFor](path, target, scenario) };
}

type Target = ReturnType<typeof splitNodeId>;

function publishTo(path: JsonPath, { kind, name }: Target, scenario: Scenario): Patch[] {
  if (kind === 'queue') return [{ op: 'insert', path: [...path, 'queues'], value: name }];
  const producer = scenario.producers[path[1] as number];
  const needsKey = producer?.routing_key === '' && producer.exchanges.length === 0;
  const key = needsKey ? keyThatRoutes(scenario, name) : '';
  const keyPatches = key ? setField([...path, 'routing_key'], escapeTemplate(key)) : [];
  return [{ op: 'insert', path: [...path, 'exchanges'], value: name }, ...keyPatches];
}

function keyThatRoutes(scenario: Scenario, exchange: string): string {
  const type = routingTypes(scenario).get(exchange) ?? 'topic';
  const bindingKey = scenario.bindings.find(({ source }) => source === exchange)?.routing_key;
  const anyKeyWillDo = bindingKey === undefined || (type === 'topic' ? bindingKey === '#' : type !== 'direct');
  return anyKeyWillDo ? 'hello' : exampleKey(type, bindingKey);
}

function deadLetterTo(path: JsonPath, { kind, name }: Target, scenario: Scenario): Patch[] {
  const exchange = [...path, 'arguments', 'x-dead-letter-exchange'];
  const key = [...path, 'arguments', 'x-dead-letter-routing-key'];
  if (kind === 'queue') return [...setField(exchange, ''), ...setField(key, name)];
  // A key that named the previous target queue would mean nothing to the new exchange.
  const namedAQueue = scenario.queues[path[1] as number]?.arguments.get('x-dead-letter-exchange') === '';
  return [...setField(exchange, name), ...(namedAQueue ? setField(key, undefined) : [])];
}

function republishTo(path: JsonPath, { kind, name }: Target): Patch[] {
  const where = kind === 'queue' ? { exchange: '', routing_key: name } : { exchange: name };
  return [{ op: 'insert', path: [...path, 'rules'], value: { do: 'republish', ...where } }];
}
