import { Channel } from './channels/Channel';
import { closeChannels, closeConnections } from './channels/closing';
import type { Command, CommandResult, DeleteConditions, QueueDeclared, Subscription } from './channels/commands';
import { Connection } from './channels/Connection';
import { publishCommand } from './channels/publishCommand';
import { submit } from './channels/submit';
import { Cluster } from './cluster/Cluster';
import { partition, setMemoryAlarm, startNode, stopNode } from './cluster/faults';
import { survival } from './cluster/survival';
import { Core } from './Core';
import { amqpError, type Reply } from './errors';
import type { Delivery, EventSink } from './events';
import { EMPTY_TABLE, type FieldTable } from './fieldValue';
import {
  browse,
  connectionViews,
  consumerViews,
  exchangeView,
  nodeViews,
  queueView,
  stalledAt,
  unackedOf,
} from './inspect';
import type { Copy, Publication } from './message';
import { policyOutcomes } from './policies/matching';
import { changePolicy } from './policies/policyMethods';
import type { Policy, PolicyOutcome } from './policies/types';
import { NO_ROUTE, route } from './routing/route';
import { advanceTo, finishWork } from './tasks';
import type { Binding, ExchangeDeclaration, QueueDeclaration, Route } from './topology/types';
import type { ConnectionView, ConsumerView, ExchangeView, NodeView, QueueView, Survival } from './views';

export interface BrokerOptions {
  /** The cluster's nodes: `n1` alone by default. */
  readonly nodes?: readonly string[];
  /** Whether plugins' exchange types and policy keys are accepted, as they are by default. */
  readonly plugins?: boolean;
}

const CLOSED: Reply<never> = { status: 'refused', error: amqpError('CHANNEL_ERROR', "expected 'channel.open'") };

/**
 * One virtual host of RabbitMQ 4.2. Each call settles before it returns, and reports all it causes to the sink. Nothing
 * throws: a refusal is a reply, and closes the channel or connection as it would there. The caller owns the clock.
 */
export class Broker {
  private core: Core;

  constructor(sink: EventSink, { nodes = ['n1'], plugins = true }: BrokerOptions = {}, core?: Core) {
    this.core = core ?? new Core(sink, plugins, Cluster.of(nodes));
  }

  /** Cheap: messages and topology are shared, and queues and channels are copied only when either side changes them. */
  clone(sink: EventSink): Broker {
    return new Broker(sink, {}, this.core.clone(sink));
  }

  get sink(): EventSink {
    return this.core.emit;
  }

  set sink(sink: EventSink) {
    this.core.emit = sink;
  }

  get nowMs(): number {
    return this.core.nowMs;
  }

  get nextMessageId(): number {
    return this.core.nextMessageId;
  }

  /** Changes whenever an exchange, queue, binding or policy does. */
  get topologyVersion(): number {
    return this.core.topologyVersion;
  }

  /** When the next timer is due, or Infinity. It may turn out to have nothing to do. */
  nextDueMs(): number {
    return this.core.timers.nextDueMs;
  }

  advanceTo(timeMs: number): void {
    advanceTo(this.core, timeMs);
  }

  /** Null if the node, by default the first, is not running. */
  openConnection(name: string, node = this.core.cluster.all()[0]!.name): number | null {
    const { cluster, connections } = this.core;
    if (!cluster.isRunning(node)) return null;
    const connection = new Connection(connections.nextId, name, node);
    connections.add(connection);
    return connection.id;
  }

  closeConnection(id: number, cause: 'client' | 'dropped' = 'client'): void {
    const connection = this.core.connections.edit(id);
    if (connection) this.settled(closeConnections(this.core, [connection], cause, null));
  }

  /** Null if the connection is closed. */
  openChannel(connectionId: number, { confirms = false }: { readonly confirms?: boolean } = {}): number | null {
    const { connections, channels, nowMs } = this.core;
    const connection = connections.edit(connectionId);
    if (!connection) return null;
    const number = connection.freeChannelNumber();
    const channel = new Channel(channels.nextId, connectionId, number, connection.node, confirms, nowMs);
    channels.add(channel);
    connection.channels.set(number, channel.id);
    return channel.id;
  }

  closeChannel(id: number): void {
    const channel = this.core.channels.edit(id);
    if (channel) this.settled(closeChannels(this.core, [channel], 'client', null));
  }

  isOpen(channel: number): boolean {
    return this.core.channels.read(channel) !== undefined;
  }

  declareExchange(channel: number, declaration: ExchangeDeclaration): Reply {
    return this.call(channel, { method: 'exchange.declare', declaration });
  }

  deleteExchange(channel: number, exchange: string, ifUnused = false): Reply {
    return this.call(channel, { method: 'exchange.delete', exchange, ifUnused });
  }

  /** The queue's home, or first leader, is the node of the channel's connection. */
  declareQueue(channel: number, declaration: QueueDeclaration): Reply<QueueDeclared> {
    return this.call(channel, { method: 'queue.declare', declaration });
  }

  deleteQueue(channel: number, queue: string, conditions: DeleteConditions = {}): Reply<number> {
    return this.call(channel, { method: 'queue.delete', queue, conditions });
  }

  purge(channel: number, queue: string): Reply<number> {
    return this.call(channel, { method: 'queue.purge', queue });
  }

  bind(channel: number, binding: Binding): Reply {
    return this.call(channel, { method: 'bind', binding });
  }

  unbind(channel: number, binding: Binding): Reply {
    return this.call(channel, { method: 'unbind', binding });
  }

  qos(channel: number, prefetch: number, global = false): Reply {
    return this.call(channel, { method: 'basic.qos', prefetch, global });
  }

  consume(channel: number, subscription: Subscription): Reply {
    return this.call(channel, { method: 'basic.consume', subscription });
  }

  cancel(channel: number, consumerTag: string): Reply {
    return this.call(channel, { method: 'basic.cancel', consumerTag });
  }

  get(channel: number, queue: string, noAck = false): Reply<Delivery | null> {
    return this.call(channel, { method: 'basic.get', queue, noAck });
  }

  /** Returns the message's id, or 0 if the channel is closed. As in AMQP, an error shows only by closing the channel. */
  publish(channelId: number, publication: Publication): number {
    const { core } = this;
    const channel = core.channels.edit(channelId);
    if (!channel) return 0;
    const command = publishCommand(core, channel, publication);
    core.emit({ type: 'published', message: command.message, channel: channelId, sequence: command.sequence });
    this.settled(submit(core, channel, command));
    return command.message.id;
  }

  ack(channel: number, tag: number, multiple = false): void {
    this.call(channel, { method: 'settle', tag, multiple, settlement: 'ack' });
  }

  /** Also stands for `basic.reject`. */
  nack(channel: number, tag: number, requeue: boolean, multiple = false): void {
    this.call(channel, { method: 'settle', tag, multiple, settlement: requeue ? 'requeue' : 'reject' });
  }

  setPolicy(policy: Policy, node = this.core.cluster.anyNode()): Reply {
    return this.settled(changePolicy(this.core, { name: policy.name, operator: policy.operator, policy }, node));
  }

  clearPolicy(name: string, operator: boolean, node = this.core.cluster.anyNode()): Reply {
    return this.settled(changePolicy(this.core, { name, operator, policy: null }, node));
  }

  stopNode(node: string): void {
    this.settled(stopNode(this.core, node, 'stop'));
  }

  crashNode(node: string): void {
    this.settled(stopNode(this.core, node, 'crash'));
  }

  startNode(node: string): void {
    this.settled(startNode(this.core, node));
  }

  /** Nodes that no side lists make up one more. */
  partition(sides: readonly (readonly string[])[]): void {
    this.settled(partition(this.core, sides));
  }

  heal(): void {
    this.partition([]);
  }

  setMemoryAlarm(node: string, on: boolean): void {
    this.settled(setMemoryAlarm(this.core, node, on));
  }

  /** Where a message would go, delays aside. `keys` are its routing key and then any CC and BCC keys. */
  route(exchange: string, [routingKey = '', ...extraKeys]: readonly string[], headers?: FieldTable): Route {
    const { topology } = this.core;
    const first = topology.exchanges.get(exchange);
    const message = { routingKey, extraKeys, headers: headers ?? EMPTY_TABLE, deaths: [], correlationId: null };
    return first ? route(topology, first, message, false) : NO_ROUTE;
  }

  exchange(name: string): ExchangeView | undefined {
    const exchange = this.core.topology.exchanges.get(name);
    return exchange && exchangeView(exchange);
  }

  exchanges(): ExchangeView[] {
    return Array.from(this.core.topology.exchanges.values(), exchangeView);
  }

  queue(name: string): QueueView | undefined {
    const queue = this.core.readQueue(name);
    return queue && queueView(queue);
  }

  queues(): QueueView[] {
    return this.core.queues.readAll().map(queueView);
  }

  /** Ready copies, in the order they would be delivered. */
  browse(name: string, limit: number, offset = 0): Copy[] {
    const queue = this.core.readQueue(name);
    return queue ? browse(queue, limit, offset) : [];
  }

  unackedOf(name: string): Delivery[] {
    const queue = this.core.readQueue(name);
    return queue ? unackedOf(this.core, queue) : [];
  }

  heldIn(name: string): Copy[] {
    return this.core.readQueue(name)?.heldCopies() ?? [];
  }

  /** How many publishes wait for the queue's leader, by the node where they arrived. */
  stalledAt(name: string): Map<string, number> {
    const queue = this.core.readQueue(name);
    return queue ? stalledAt(this.core, queue) : new Map<string, number>();
  }

  consumersOf(name: string): ConsumerView[] {
    const queue = this.core.readQueue(name);
    return queue ? consumerViews(this.core, queue) : [];
  }

  policies(): readonly Policy[] {
    return this.core.topology.policies;
  }

  policyOutcomes(kind: 'queue' | 'exchange', name: string): PolicyOutcome[] {
    const type = kind === 'exchange' ? kind : this.core.readQueue(name)?.definition.type;
    return type && name !== '' ? policyOutcomes({ name, type }, this.policies()) : [];
  }

  nodes(): NodeView[] {
    return nodeViews(this.core);
  }

  connections(): ConnectionView[] {
    return connectionViews(this.core);
  }

  survival(node: string, how: 'stop' | 'crash'): Survival[] {
    return survival(this.core, node, how);
  }

  private call<T extends CommandResult>(channelId: number, command: Command): Reply<T> {
    const channel = this.core.channels.edit(channelId);
    return channel ? (this.settled(submit(this.core, channel, command)) as Reply<T>) : CLOSED;
  }

  private settled<T>(result: T): T {
    finishWork(this.core);
    return result;
  }
}
