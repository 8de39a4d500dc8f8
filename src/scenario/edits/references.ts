import { type FieldTable, type FieldValue, isList } from '../../broker/fieldValue';
import { type NodeId, type NodeKind, nodeId, splitNodeId } from '../graphIds';
import type { Patch } from '../patch';
import type { JsonPath } from '../problem';
import type { Check } from '../schema/check';
import type { Consumer } from '../schema/consumer';
import type { Figure, LessonStep } from '../schema/lesson';
import type { Producer } from '../schema/producer';
import type { Publish } from '../schema/publish';
import { type Scenario, scenarioSchema } from '../schema/scenario';
import type { Action } from '../schema/script';
import type { Binding } from '../schema/topology';
import { NODE_KINDS, SECTION_OF } from '../sections';
import { changeTemplate, templateTexts } from '../templateTexts';
import { setField } from './setField';

/** A place in the document whose value is a node's name. */
export interface Reference {
  readonly node: NodeId;
  readonly path: JsonPath;
  /** For a value that holds more than the name: that value with another name in it, and any other new names. */
  readonly spell?: (name: string, newNames: ReadonlyMap<NodeId, string>) => string;
}

/** Every reference that one item makes by itself, a node's own declaration included. */
export function references(scenario: Scenario): Reference[] {
  const each = <Item>(section: string, items: readonly Item[], find: (item: Item) => Reference[]): Reference[] =>
    items.flatMap((item, index) => within([section, index], find(item)));
  return [
    ...NODE_KINDS.flatMap((kind) =>
      each<{ name: string }>(SECTION_OF[kind], scenario[SECTION_OF[kind]], ({ name }) => to(kind, name, 'name')),
    ),
    ...each('exchanges', scenario.exchanges, (exchange) => inTable('arguments', exchange.arguments)),
    ...each('queues', scenario.queues, (queue) => inTable('arguments', queue.arguments)),
    ...each('bindings', scenario.bindings, inBinding),
    ...each('policies', scenario.policies, (policy) => inTable('definition', policy.definition)),
    ...each('operator_policies', scenario.operator_policies, (policy) => inTable('definition', policy.definition)),
    ...each('producers', scenario.producers, inProducer),
    ...each('consumers', scenario.consumers, inConsumer),
    ...each('script', scenario.script, (action) => within([action.kind], inAction(action, scenario))),
    ...each('checks', scenario.checks, inCheck),
    ...within(
      ['lesson'],
      each('steps', scenario.lesson?.steps ?? [], (step) => inLessonStep(step, scenario)),
    ),
  ];
}

export function renameReferences(found: readonly Reference[], newNames: ReadonlyMap<NodeId, string>): Patch[] {
  const inLayout = Array.from(newNames, ([id, name]): Patch => {
    return { op: 'rename', path: ['layout', id], name: nodeId(splitNodeId(id).kind, name) };
  });
  const inValues = found.flatMap(({ node, path, spell }) => {
    const name = newNames.get(node);
    return name === undefined ? [] : setField(path, spell?.(name, newNames) ?? name);
  });
  return [...inValues, ...inLayout];
}

function to(kind: NodeKind, name: FieldValue | undefined, ...path: JsonPath): Reference[] {
  return typeof name === 'string' && name !== '' ? [{ node: nodeId(kind, name), path }] : [];
}

function toEach(kind: NodeKind, names: FieldValue | undefined, ...path: JsonPath): Reference[] {
  return isList(names) ? names.flatMap((name, index) => to(kind, name, ...path, index)) : [];
}

export function within(path: JsonPath, found: Reference[]): Reference[] {
  return found.map((reference) => ({
    node: reference.node,
    path: [...path, ...reference.path],
    spell: reference.spell,
  }));
}

/** Arguments spell the dead-letter settings with "x-", and policies without. */
function inTable(field: 'arguments' | 'definition', table: FieldTable): Reference[] {
  if (table.size === 0) return [];
  const prefix = field === 'arguments' ? 'x-dead-letter' : 'dead-letter';
  const [exchange, key] = [`${prefix}-exchange`, `${prefix}-routing-key`];
  return [
    ...to('exchange', table.get('alternate-exchange'), field, 'alternate-exchange'),
    ...to('exchange', table.get(exchange), field, exchange),
    ...(table.get(exchange) === '' ? to('queue', table.get(key), field, key) : []),
  ];
}

function inBinding({ source, destination, destination_type }: Binding): Reference[] {
  return [...to('exchange', source, 'source'), ...to(destination_type, destination, 'destination')];
}

/** To the default exchange, a routing key is a queue's name. */
function inAddress({ exchange, routing_key }: { exchange?: string; routing_key?: string }): Reference[] {
  return exchange ? to('exchange', exchange, 'exchange') : to('queue', routing_key, 'routing_key');
}

function inMessage(message: Pick<Publish, 'headers' | 'reply_to'>, toDefaultExchange: boolean): Reference[] {
  const copies = toDefaultExchange ? ['CC', 'BCC'] : [];
  return [
    ...to('queue', message.reply_to, 'reply_to'),
    ...copies.flatMap((header) => toEach('queue', message.headers.get(header), 'headers', header)),
  ];
}

function inPublish(publish: Publish): Reference[] {
  return [...inAddress(publish), ...inMessage(publish, publish.exchange === '')];
}

function inProducer(producer: Producer): Reference[] {
  const usesDefault = producer.exchanges.includes('');
  return [
    ...toEach('exchange', producer.exchanges, 'exchanges'),
    ...toEach('queue', producer.queues, 'queues'),
    ...(usesDefault ? inKeyTemplate(producer.routing_key) : []),
    ...inMessage(producer, usesDefault || producer.queues.length > 0),
  ];
}

function inKeyTemplate(template: string): Reference[] {
  const spell: Reference['spell'] = (_, newNames) =>
    changeTemplate(template, (name) => newNames.get(nodeId('queue', name)) ?? name) ?? template;
  return Array.from(new Set(templateTexts(template)), (name) => ({
    node: nodeId('queue', name),
    path: ['routing_key'],
    spell,
  }));
}

function inConsumer({ queues, rules, spring }: Consumer): Reference[] {
  return [
    ...toEach('queue', queues, 'queues'),
    ...rules.flatMap((rule, index) => within(['rules', index], inAddress(rule))),
    ...within(['spring', 'retry'], inAddress(spring?.retry ?? {})),
  ];
}

function inCheck(check: Check): Reference[] {
  if (check.kind === 'queue') return to('queue', check.queue, 'queue');
  if (check.kind === 'lost') return [];
  return [...within(['publish'], inPublish(check.publish)), ...toEach('queue', check.reaches, 'reaches')];
}

function inLessonStep({ scene, predict, outcomes, challenge }: LessonStep, scenario: Scenario): Reference[] {
  const inSections = (sections?: Partial<Scenario>): Reference[] =>
    sections ? references({ ...scenarioSchema.parse({}), ...sections }) : [];
  const inFigure = (figure?: Figure): Reference[] => [
    ...to('queue', figure?.queue, 'queue'),
    ...to('consumer', figure?.consumer, 'consumer'),
  ];
  return [
    ...within(['scene'], inSections(scene)),
    ...within(['predict', 'publish'], predict?.publish ? inPublish(predict.publish) : []),
    ...within(['predict', 'count'], inFigure(predict?.count)),
    ...outcomes.flatMap((claim, index) => within(['outcomes', index], inFigure(claim))),
    ...(challenge?.goals ?? []).flatMap((claim, index) => within(['challenge', 'goals', index], inFigure(claim))),
    ...(challenge?.traffic ?? []).flatMap((action, index) =>
      within(['challenge', 'traffic', index, action.kind], inAction(action, scenario)),
    ),
    ...within(['challenge', 'solution'], inSections(challenge?.solution)),
  ];
}

/** The actions whose value is just a node's name. */
const NAMED_BY: Partial<Record<Action['kind'], NodeKind>> = {
  purge: 'queue',
  replay_dead_letters: 'queue',
  delete_queue: 'queue',
  delete_exchange: 'exchange',
  send: 'producer',
  pause_producer: 'producer',
  resume_producer: 'producer',
  pause_consumer: 'consumer',
  resume_consumer: 'consumer',
  crash_consumer: 'consumer',
};

function inAction(action: Action, scenario: Scenario): Reference[] {
  switch (action.kind) {
    case 'publish':
      return inPublish(action.publish);
    case 'get':
      return to('queue', action.get.queue, 'queue');
    case 'scale_consumer':
      return to('consumer', action.scale_consumer.name, 'name');
    case 'declare_exchange':
      return inDeclaration('exchange', action.declare_exchange);
    case 'declare_queue':
      return inDeclaration('queue', action.declare_queue);
    case 'bind':
      return inBinding(action.bind);
    case 'unbind':
      return inBinding(action.unbind);
    case 'set_policy':
      return inTable('definition', action.set_policy.definition);
    case 'drop_connection':
      return inConnectionName(action.drop_connection, scenario);
    default: {
      const kind = NAMED_BY[action.kind];
      return kind ? to(kind, Reflect.get(action, action.kind) as string) : [];
    }
  }
}

function inDeclaration(kind: NodeKind, declared: { name: string; arguments: FieldTable }): Reference[] {
  return [...to(kind, declared.name, 'name'), ...inTable('arguments', declared.arguments)];
}

/** A client that names no connection has one named after itself: `billing`, or in full `consumer billing #2`. */
function inConnectionName(connection: string, scenario: Scenario): Reference[] {
  return (['producer', 'consumer'] as const).flatMap((kind) =>
    scenario[SECTION_OF[kind]].flatMap(({ name, connection: shared }): Reference[] => {
      if (shared) return [];
      if (name === connection) return to(kind, name);
      const inFull = `${kind} ${name}`;
      const instance = connection.slice(inFull.length);
      if (!connection.startsWith(inFull) || !/^( #\d+)?$/.test(instance)) return [];
      return [{ node: nodeId(kind, name), path: [], spell: (other) => `${kind} ${other}${instance}` }];
    }),
  );
}
