import { Broker } from '../broker/Broker';
import type { AmqpError, Reply } from '../broker/errors';
import type { Policy } from '../broker/policies/types';
import { policyKeyError } from '../broker/policies/validatePolicy';
import type { Binding } from '../broker/topology/types';
import { edgeId, nodeId, type EdgeId, type NodeId } from '../scenario/graphIds';
import type { Consumer } from '../scenario/schema/consumer';
import type { Scenario } from '../scenario/schema/scenario';
import type { Queue } from '../scenario/schema/topology';
import { connectionName } from './clients/Client';
import { adviceFor } from './design/advice';
import { brokerBinding, brokerPolicy, exchangeDeclaration, queueDeclaration } from './design/declarations';
import { edgeOf } from './design/edges';

export interface Refusal extends AmqpError {
  readonly subject:
    | { readonly node: NodeId }
    | { readonly edge: EdgeId; readonly node: NodeId }
    | { readonly policy: string };
  /** Where it stands in the document, such as `['queues', 2]`. */
  readonly path: readonly [section: string, index: number];
  readonly advice: string;
}

export interface Design {
  readonly broker: Broker;
  readonly refusals: readonly Refusal[];
  /** By name, the connections that own exclusive queues and so must stay open. */
  readonly connections: ReadonlyMap<string, number>;
}

/** Declares in the order of a definitions import. Unlike one, it carries on past whatever is refused. */
export function declareDesign(scenario: Scenario): Design {
  return new Importer(scenario).declareAll();
}

class Importer {
  private readonly broker: Broker;
  private readonly refusals: Refusal[] = [];
  private readonly connections = new Map<string, number>();
  private readonly channels = new Map<string, { connection: number; channel: number }>();
  private readonly firstReaders = new Map<string, Consumer>();

  constructor(private readonly scenario: Scenario) {
    this.broker = new Broker(() => {}, { nodes: scenario.nodes });
    for (const consumer of scenario.consumers.toReversed()) {
      for (const queue of consumer.queues) this.firstReaders.set(queue, consumer);
    }
  }

  declareAll(): Design {
    const { scenario, broker } = this;
    for (const section of ['operator_policies', 'policies'] as const) {
      scenario[section].forEach((policy, index) =>
        this.setPolicy(brokerPolicy(policy, section !== 'policies'), [section, index]),
      );
    }
    scenario.exchanges.forEach((exchange, index) => {
      if (broker.exchange(exchange.name)) return;
      const reply = broker.declareExchange(this.channelOn(), exchangeDeclaration(exchange));
      this.note(reply, ['exchanges', index], () => ({ node: nodeId('exchange', exchange.name) }));
    });
    scenario.queues.forEach((queue, index) => {
      if (broker.queue(queue.name)) return;
      const reply = this.forQueue(queue, (channel) => broker.declareQueue(channel, queueDeclaration(queue)));
      this.note(reply, ['queues', index], () => ({ node: nodeId('queue', queue.name) }));
    });
    scenario.bindings.forEach((binding, index) => this.bind(brokerBinding(binding), index));
    for (const { connection } of this.channels.values()) broker.closeConnection(connection);
    return { broker, refusals: this.refusals, connections: this.connections };
  }

  /** A policy runs without the keys that the broker refuses, and takes no part if that leaves none. */
  private setPolicy(policy: Policy, path: Refusal['path']): void {
    const reply = this.broker.setPolicy(policy);
    this.note(reply, path, () => ({ policy: policy.name }));
    if (reply.status !== 'refused') return;
    const accepted = [...policy.definition].filter(([key, value]) => !policyKeyError(key, value, policy.operator));
    this.broker.setPolicy({ ...policy, definition: new Map(accepted) });
  }

  private bind(binding: Binding, index: number): void {
    const owner = binding.destinationType === 'queue' ? this.broker.queue(binding.destination)?.owner : null;
    const bind = (channel: number): Reply<unknown> => this.broker.bind(channel, binding);
    const reply = typeof owner === 'number' ? this.onConnection(owner, bind) : bind(this.channelOn());
    this.note(reply, ['bindings', index], () => {
      const edge = edgeOf(binding);
      return { edge: edgeId(edge), node: this.broker.exchange(binding.source) ? edge.from : edge.to };
    });
  }

  /** An exclusive queue is of use only to its owner, so its first consumer declares it. */
  private forQueue(queue: Queue, declare: (channel: number) => Reply<unknown>): Reply<unknown> {
    if (!queue.exclusive) return declare(this.channelOn(queue.node));
    const reader = this.firstReaders.get(queue.name);
    const name = reader
      ? connectionName({ kind: 'consumer', name: reader.name, instance: 1 }, reader)
      : `owner of ${queue.name}`;
    const connection = this.connections.get(name) ?? this.connect(name, reader?.node ?? queue.node);
    this.connections.set(name, connection);
    return this.onConnection(connection, declare);
  }

  private onConnection(connection: number, work: (channel: number) => Reply<unknown>): Reply<unknown> {
    const channel = this.broker.openChannel(connection) ?? this.channelOn();
    const reply = work(channel);
    this.broker.closeChannel(channel);
    return reply;
  }

  private connect(name: string, node = ''): number {
    const { nodes } = this.scenario;
    return this.broker.openConnection(name, nodes.includes(node) ? node : nodes[0])!;
  }

  /** A refusal closes the channel, or the whole connection, so the next declaration may need new ones. */
  private channelOn(node = ''): number {
    const open = this.channels.get(node);
    if (open && this.broker.isOpen(open.channel)) return open.channel;
    if (open) this.broker.closeConnection(open.connection);
    const connection = this.connect('import', node);
    const channel = this.broker.openChannel(connection)!;
    this.channels.set(node, { connection, channel });
    return channel;
  }

  private note(reply: Reply<unknown>, path: Refusal['path'], subject: () => Refusal['subject']): void {
    if (reply.status !== 'refused') return;
    this.refusals.push({ ...reply.error, subject: subject(), path, advice: adviceFor(reply.error) });
  }
}
