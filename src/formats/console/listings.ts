import type { Broker } from '../../broker/Broker';
import { EMPTY_TABLE, type FieldTable, type FieldValue } from '../../broker/fieldValue';
import type { AppliedPolicies } from '../../broker/policies/types';
import type { Binding } from '../../broker/topology/types';
import type { QueueView } from '../../broker/views';

/** Has each field under rabbitmqctl's name for it, and under the HTTP API's where that differs. */
export type Row = Readonly<Record<string, FieldValue>>;

// Warren has no users or sockets, so these stand in for them.
const USER = 'guest';
const FIRST_PORT = 50_000;

export function erlangNode(node: string): string {
  return `rabbit@${node}`;
}

export function cellOf(row: Row, column: string): FieldValue {
  return Object.hasOwn(row, column) ? (row[column] ?? null) : '';
}

export const LISTINGS = {
  queues: (broker) => broker.queues().map((queue) => queueRow(broker, queue)),
  exchanges: (broker) =>
    broker.exchanges().map((exchange) => {
      const { name, type, durable, autoDelete, internal, policy } = exchange;
      return {
        name,
        type,
        durable,
        auto_delete: autoDelete,
        internal,
        arguments: exchange.arguments,
        policy: policy?.name ?? '',
      };
    }),
  bindings: (broker) =>
    [
      ...broker.queues().map(defaultBinding),
      ...broker.exchanges().flatMap(({ bindings }) => [...bindings.values()]),
    ].map(bindingRow),
  policies: (broker) => policyRows(broker, false),
  operator_policies: (broker) => policyRows(broker, true),
  consumers: consumerRows,
  connections: (broker) =>
    broker.connections().map(({ id, name, node, blocked, channels }) => ({
      name,
      node: erlangNode(node),
      user: USER,
      peer_host: '127.0.0.1',
      peer_port: FIRST_PORT + id,
      state: blocked ? 'blocked' : 'running',
      channels: channels.length,
    })),
  channels: (broker) =>
    broker.connections().flatMap(({ name, node, channels }) =>
      channels.map(({ id, number, confirms, consumers, unacked, unconfirmed }) => ({
        pid: pidOf(node, id),
        name: `${name} (${number})`,
        number,
        user: USER,
        confirm: confirms,
        consumer_count: consumers.length,
        messages_unacknowledged: unacked,
        messages_unconfirmed: unconfirmed,
      })),
    ),
} satisfies Record<string, (broker: Broker) => Row[]>;

export type Listing = keyof typeof LISTINGS;

export function isListing(name: string): name is Listing {
  return Object.hasOwn(LISTINGS, name);
}

function pidOf(node: string, channel: number): string {
  return `<${erlangNode(node)}.1.${channel}.0>`;
}

function queueRow(broker: Broker, queue: QueueView): Row {
  const { name, type, durable, ready, unacked, leader } = queue;
  const running = new Set(broker.nodes().flatMap((node) => (node.state === 'running' ? node.name : [])));
  return {
    name,
    type,
    durable,
    auto_delete: queue.autoDelete,
    exclusive: type === 'classic' ? queue.owner !== null : '',
    state: leader === null ? 'down' : 'running',
    messages: ready + unacked,
    messages_ready: ready,
    messages_unacknowledged: unacked,
    consumers: broker.consumersOf(name).length,
    arguments: new Map(queue.arguments).set('x-queue-type', type),
    policy: queue.policy?.name ?? '',
    operator_policy: queue.operatorPolicy?.name ?? '',
    effective_policy_definition: effectiveDefinition(queue),
    leader: leader === null ? '' : erlangNode(leader),
    node: leader === null ? '' : erlangNode(leader),
    members: queue.members.map(erlangNode),
    online: type === 'classic' ? '' : queue.members.filter((node) => running.has(node)).map(erlangNode),
  };
}

/** Of two numbers the lower counts, unless it is negative and so no limit. Otherwise the operator's value does. */
function effectiveDefinition({ policy, operatorPolicy }: AppliedPolicies): FieldTable {
  const merged = new Map(policy?.definition);
  for (const [key, value] of operatorPolicy?.definition ?? []) {
    const own = merged.get(key);
    const ownIsStricter =
      typeof own === 'number' && typeof value === 'number' && own >= 0 && (value < 0 || own < value);
    if (!ownIsStricter) merged.set(key, value);
  }
  return merged;
}

function defaultBinding({ name }: QueueView): Binding {
  return { source: '', destination: name, destinationType: 'queue', routingKey: name, arguments: EMPTY_TABLE };
}

function bindingRow({ source, destination, destinationType, routingKey, arguments: table }: Binding): Row {
  return {
    source,
    source_name: source,
    source_kind: 'exchange',
    destination,
    destination_name: destination,
    destination_kind: destinationType,
    destination_type: destinationType,
    routing_key: routingKey,
    arguments: table,
  };
}

function policyRows(broker: Broker, ofOperator: boolean): Row[] {
  return broker
    .policies()
    .filter(({ operator }) => operator === ofOperator)
    .map(({ name, pattern, applyTo, definition, priority }) => ({
      name,
      pattern,
      'apply-to': applyTo,
      definition,
      priority,
    }));
}

function consumerRows(broker: Broker): Row[] {
  const pids = new Map(
    broker.connections().flatMap(({ node, channels }) => channels.map(({ id }) => [id, pidOf(node, id)])),
  );
  return broker.queues().flatMap(({ name }) =>
    broker.consumersOf(name).map(({ channel, consumerTag, autoAck, prefetch, priority, state }) => ({
      queue_name: name,
      channel_pid: pids.get(channel) ?? '',
      consumer_tag: consumerTag,
      ack_required: !autoAck,
      prefetch_count: prefetch,
      active: state !== 'standby',
      arguments: priority === 0 ? EMPTY_TABLE : new Map([['x-priority', priority]]),
    })),
  );
}
