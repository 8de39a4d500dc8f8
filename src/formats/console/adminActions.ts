import type { Broker } from '../../broker/Broker';
import { EMPTY_TABLE, type FieldTable, type FieldValue, canonicalText, isTable } from '../../broker/fieldValue';
import type { PublishInput } from '../../scenario/schema/publish';
import type { ActionInput } from '../../scenario/schema/script';
import type { AdminFields } from './AdminFields';
import type { Operation } from './adminSyntax';
import { Failure } from './session';

export interface AdminCall {
  /** Null when what the command names does not exist. Over AMQP, deleting such a thing would succeed. */
  readonly action: ActionInput | null;
  /** The resource in the HTTP API, which errors name. The vhost goes after the first part. */
  readonly path: readonly string[];
  readonly hints?: readonly string[];
}

const DESTINATION_TYPES = new Map((['queue', 'exchange'] as const).map((type) => [type, type]));

const ACK_MODES = new Map([
  ['ack_requeue_true', 'requeue'],
  ['ack_requeue_false', 'ack'],
  ['reject_requeue_true', 'requeue'],
  ['reject_requeue_false', 'reject'],
] as const);

const PROPERTIES = ['headers', 'delivery_mode', 'expiration', 'priority', 'reply_to', 'correlation_id'];

export const ADMIN_CALLS: Record<Operation, (fields: AdminFields, broker: Broker) => AdminCall> = {
  'declare queue'(fields, broker) {
    const [name, type] = [fields.text('name'), fields.optional('queue_type')];
    const table = type ? new Map(fields.table('arguments')).set('x-queue-type', type) : fields.table('arguments');
    const node = broker.nodes().find((each) => fields.text('node').split('@').includes(each.name))?.name;
    return {
      action: name ? { declare_queue: { name, ...lifetime(fields), arguments: table, node } } : null,
      path: ['queues', name],
    };
  },
  'declare exchange'(fields) {
    const [name, type] = [fields.text('name'), fields.optional('type') ?? 'direct'];
    const exchange = {
      name,
      type,
      ...lifetime(fields),
      internal: fields.flag('internal', false),
      arguments: fields.table('arguments'),
    };
    return { action: { declare_exchange: exchange }, path: ['exchanges', name] };
  },
  'declare binding'(fields) {
    const { ends, path } = bindingEnds(fields);
    return {
      action: {
        bind: { ...ends, routing_key: fields.text('routing_key') || undefined, arguments: fields.table('arguments') },
      },
      path,
    };
  },
  'declare policy': (fields) => ({ action: { set_policy: policyOf(fields) }, path: ['policies', fields.text('name')] }),
  'declare operator_policy': (fields) => ({
    action: { set_operator_policy: policyOf(fields) },
    path: ['operator-policies', fields.text('name')],
  }),
  'delete queue': (fields, broker) =>
    onExisting(fields, 'queues', (name) => broker.queue(name) && { delete_queue: name }),
  'delete exchange': (fields, broker) =>
    onExisting(fields, 'exchanges', (name) => broker.exchange(name) && { delete_exchange: name }),
  'delete binding': deleteBinding,
  'delete policy': (fields, broker) =>
    onExisting(
      fields,
      'policies',
      (name) => broker.policies().find((each) => each.name === name && !each.operator) && { clear_policy: name },
    ),
  'delete operator_policy': (fields, broker) =>
    onExisting(
      fields,
      'operator-policies',
      (name) =>
        broker.policies().find((each) => each.name === name && each.operator) && { clear_operator_policy: name },
    ),
  'purge queue'(fields, broker) {
    const { action, path } = onExisting(fields, 'queues', (name) => broker.queue(name) && { purge: name });
    return { action, path: [...path, 'contents'] };
  },
  publish,
  get(fields, broker) {
    const queue = fields.text('queue');
    // The two tools' defaults differ: v1 puts the message back, and v2 takes it away.
    const answer = fields.choice('ackmode', ACK_MODES, fields.version === 1 ? 'ack_requeue_true' : 'ack_requeue_false');
    const get = { queue, count: fields.integer('count', 1), do: answer };
    return { action: broker.queue(queue) ? { get } : null, path: ['queues', queue, 'get'] };
  },
};

function lifetime(fields: AdminFields): { durable?: boolean; auto_delete?: boolean } {
  return { durable: fields.flag('durable', true), auto_delete: fields.flag('auto_delete', false) };
}

function policyOf(fields: AdminFields): Extract<ActionInput, { set_policy: unknown }>['set_policy'] {
  return {
    name: fields.text('name'),
    pattern: fields.text('pattern'),
    'apply-to': fields.optional('apply-to'),
    priority: fields.integer('priority', 0) || undefined,
    definition: fields.table('definition'),
  };
}

function onExisting(
  fields: AdminFields,
  collection: string,
  action: (name: string) => ActionInput | undefined,
): AdminCall {
  const name = fields.text('name');
  return { action: action(name) ?? null, path: [collection, name] };
}

function bindingEnds(fields: AdminFields): {
  ends: { source: string; destination: string; destination_type?: 'exchange' };
  path: string[];
} {
  const [source, destination] = [fields.text('source'), fields.text('destination')];
  const type = fields.choice('destination_type', DESTINATION_TYPES, 'queue');
  return {
    ends: { source, destination, destination_type: type === 'exchange' ? type : undefined },
    path: ['bindings', 'e', source, type.charAt(0), destination],
  };
}

/** v1 names a binding by its "properties key": the routing key, or "~" for none, with a hash after "~" if it has arguments. */
function deleteBinding(fields: AdminFields, broker: Broker): AdminCall {
  const { ends, path } = bindingEnds(fields);
  const propertiesKey = fields.optional('properties_key') ?? '~';
  const [escapedKey = '', hash] = propertiesKey.split('~');
  const key =
    fields.version === 2 ? fields.text('routing_key') : (new URLSearchParams(`key=${escapedKey}`).get('key') ?? '');
  const wanted = canonicalText(fields.table('arguments') ?? EMPTY_TABLE);
  const found = [...(broker.exchange(ends.source)?.bindings.values() ?? [])].filter(
    ({ destination, destinationType, routingKey, arguments: table }) =>
      destination === ends.destination &&
      destinationType === (ends.destination_type ?? 'queue') &&
      routingKey === key &&
      (hash ? table.size > 0 : canonicalText(table) === wanted),
  );
  if (found.length > 1)
    throw new Failure(
      [],
      'Several bindings have this key, and Warren cannot tell them by a hash. Use "bindings delete" with --arguments.',
    );
  const table = found[0]?.arguments;
  const unbind = { ...ends, routing_key: key || undefined, arguments: table?.size ? table : undefined };
  return { action: table ? { unbind } : null, path: [...path, propertiesKey] };
}

function publish(fields: AdminFields): AdminCall {
  const exchange = fields.optional('exchange') || 'amq.default';
  const properties = fields.table('properties') ?? EMPTY_TABLE;
  const ignored = [...properties.keys()].filter((name) => !PROPERTIES.includes(name));
  const message: PublishInput = {
    exchange: exchange === 'amq.default' ? undefined : exchange,
    routing_key: fields.text('routing_key'),
    body: payloadOf(fields) || undefined,
    ...messageProperties(properties),
    // This is how the HTTP API learns whether it was routed.
    mandatory: true,
  };
  return {
    action: { publish: message },
    path: ['exchanges', exchange, 'publish'],
    hints: [
      ...(ignored.length > 0 ? [`Warren's messages have no ${ignored.join(' or ')}, so that was left out.`] : []),
      ...(fields.version === 1 && fields.optional('payload') === undefined
        ? ['There is no standard input here, so the payload is empty.']
        : []),
    ],
  };
}

function payloadOf(fields: AdminFields): string {
  if (fields.optional('payload_encoding') !== 'base64') return fields.text('payload');
  try {
    return new TextDecoder().decode(Uint8Array.fromBase64(fields.text('payload')));
  } catch {
    throw new Failure([], 'The payload is not base64.');
  }
}

/** The scenario's reader checks the values' types. */
function messageProperties(properties: FieldTable): PublishInput {
  const given = <Value extends FieldValue>(name: string): Value | undefined =>
    properties.get(name) as Value | undefined;
  const headers = properties.get('headers');
  return {
    headers: isTable(headers) && headers.size === 0 ? undefined : given('headers'),
    persistent: properties.get('delivery_mode') === 2 || undefined,
    expiration: given('expiration'),
    priority: given('priority'),
    reply_to: given('reply_to'),
    correlation_id: given('correlation_id'),
  };
}
