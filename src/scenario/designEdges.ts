import type { FieldValue } from '../broker/fieldValue';
import { type BindingEdge, type Edge, type NodeId, edgeId, nodeId, type EdgeId } from './graphIds';
import type { JsonPath } from './problem';
import type { Consumer } from './schema/consumer';
import type { Producer } from './schema/producer';
import type { Scenario } from './schema/scenario';
import type { Binding, Exchange, Queue } from './schema/topology';
import { parseTemplate, templateExample } from './template';
import { templateMatcher } from './templateTexts';

/** An edge, and the parts of the document that make it. The first path is the main one. */
export interface WrittenEdge {
  readonly edge: Edge;
  readonly paths: readonly [JsonPath, ...JsonPath[]];
  /** The producer whose routing key names the queue. One key can draw several lines. */
  readonly keyOf?: Producer;
}

/** Every line that the document itself draws, once each, including those to nodes that it never declares. */
export function designEdges(scenario: Scenario): Edge[] {
  return [...new Map(writtenEdges(scenario).map(({ edge }) => [edgeId(edge), edge])).values()];
}

export function writtenEdges(scenario: Scenario): WrittenEdge[] {
  return [
    ...scenario.producers.flatMap((producer, index) => producerEdges(producer, index, scenario.queues)),
    ...scenario.bindings.map((binding, index) => written(bindingEdge(binding), ['bindings', index])),
    ...scenario.exchanges.flatMap(alternateEdges),
    ...scenario.queues.flatMap(deadLetterEdges),
    ...scenario.consumers.flatMap(consumerEdges),
  ];
}

export function bindingEdge(binding: Binding): BindingEdge {
  return {
    kind: 'binding',
    from: nodeId('exchange', binding.source),
    to: nodeId(binding.destination_type, binding.destination),
    routingKey: binding.routing_key,
    arguments: binding.arguments,
  };
}

export function bindingId(binding: Binding): EdgeId {
  return edgeId(bindingEdge(binding));
}

function written(edge: Edge, ...paths: [JsonPath, ...JsonPath[]]): WrittenEdge {
  return { edge, paths };
}

/** Where a message sent to an exchange first lands: through the default exchange, in the queue that its key names. */
export function firstStop(exchange: FieldValue | undefined, routingKey: FieldValue | undefined): NodeId[] {
  if (typeof exchange !== 'string') return [];
  if (exchange !== '') return [nodeId('exchange', exchange)];
  return typeof routingKey === 'string' && routingKey !== '' ? [nodeId('queue', routingKey)] : [];
}

/** A key that varies leads to the declared queues that it can name. */
function queuesNamedBy(template: string, queues: readonly Queue[]): NodeId[] {
  if (parseTemplate(template).every(({ kind }) => kind === 'text')) return firstStop('', templateExample(template));
  const canGive = templateMatcher(template);
  return queues.filter(({ name }) => canGive(name)).map(({ name }) => nodeId('queue', name));
}

function producerEdges(producer: Producer, index: number, queues: readonly Queue[]): WrittenEdge[] {
  const from = nodeId('producer', producer.name);
  const publish = (to: NodeId, ...path: JsonPath): WrittenEdge =>
    written({ kind: 'publish', from, to }, ['producers', index, ...path]);
  return [
    ...producer.exchanges.flatMap((name, i) =>
      name === ''
        ? queuesNamedBy(producer.routing_key, queues).map((to) => ({ ...publish(to, 'exchanges', i), keyOf: producer }))
        : publish(nodeId('exchange', name), 'exchanges', i),
    ),
    ...producer.queues.map((name, i) => publish(nodeId('queue', name), 'queues', i)),
  ];
}

function alternateEdges(exchange: Exchange, index: number): WrittenEdge[] {
  const from = nodeId('exchange', exchange.name);
  return firstStop(exchange.arguments.get('alternate-exchange'), undefined).map((to) =>
    written({ kind: 'alternate', from, to }, ['exchanges', index, 'arguments', 'alternate-exchange']),
  );
}

function deadLetterEdges({ name, arguments: table }: Queue, index: number): WrittenEdge[] {
  const argument = (key: string): JsonPath => ['queues', index, 'arguments', `x-dead-letter-${key}`];
  return firstStop(table.get('x-dead-letter-exchange'), table.get('x-dead-letter-routing-key')).map((to) =>
    written(
      { kind: 'dead-letter', from: nodeId('queue', name), to },
      argument('exchange'),
      // RabbitMQ refuses these two without an exchange.
      argument('routing-key'),
      argument('strategy'),
    ),
  );
}

function consumerEdges({ name, queues, rules, spring }: Consumer, index: number): WrittenEdge[] {
  const self = nodeId('consumer', name);
  const at = (...path: JsonPath): JsonPath => ['consumers', index, ...path];
  const republish = (how: { exchange?: string; routing_key?: string }, path: JsonPath): WrittenEdge[] =>
    firstStop(how.exchange ?? '', how.routing_key).map((to) => written({ kind: 'publish', from: self, to }, path));
  return [
    ...queues.map((queue, i) => written({ kind: 'consume', from: nodeId('queue', queue), to: self }, at('queues', i))),
    ...rules.flatMap((rule, i) => (rule.do === 'republish' ? republish(rule, at('rules', i)) : [])),
    ...(spring?.retry?.recoverer === 'republish' ? republish(spring.retry, at('spring', 'retry', 'recoverer')) : []),
  ];
}
