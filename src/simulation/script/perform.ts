import type { Reply } from '../../broker/errors';
import type { Action, ActionOf } from '../../scenario/schema/script';
import type { Client } from '../clients/Client';
import type { ProducerClient } from '../clients/ProducerClient';
import {
  brokerBinding,
  brokerPolicy,
  exchangeDeclaration,
  publicationOf,
  queueDeclaration,
} from '../design/declarations';
import type { ActionResult } from '../events';
import type { World } from '../World';
import { get, replayDeadLetters } from './fetching';
import { onChannel, onPublisher, ownRefusal, resultOf } from './scriptChannels';

export function perform(world: World, action: Action): ActionResult {
  const { broker } = world;
  const call = (method: (channel: number) => Reply<unknown>, node?: string): ActionResult =>
    onChannel(world, node, (channel) => resultOf(method(channel)));
  const administer = (command: (node: string) => Reply): ActionResult => {
    const node = broker.nodes().find(({ state }) => state === 'running');
    return node ? resultOf(command(node.name)) : ownRefusal('No node is running.');
  };

  switch (action.kind) {
    case 'publish':
      return onPublisher(world, action.publish.node ?? world.design.nodes[0], (channel) => ({
        message: broker.publish(channel, publicationOf(action.publish)),
      }));
    case 'send':
      return onClients(world, 'producer', action.send, (client) => (client as ProducerClient).sendOne(world));
    case 'purge':
      return call((channel) => broker.purge(channel, action.purge));
    case 'get':
      return get(world, action.get);
    case 'replay_dead_letters':
      return replayDeadLetters(world, action.replay_dead_letters);
    case 'declare_exchange':
      return call((channel) => broker.declareExchange(channel, exchangeDeclaration(action.declare_exchange)));
    case 'declare_queue': {
      const queue = action.declare_queue;
      return call((channel) => broker.declareQueue(channel, queueDeclaration(queue)), queue.node);
    }
    case 'delete_exchange':
      return call((channel) => broker.deleteExchange(channel, action.delete_exchange));
    case 'delete_queue':
      return call((channel) => broker.deleteQueue(channel, action.delete_queue));
    case 'bind':
      return call((channel) => broker.bind(channel, brokerBinding(action.bind)));
    case 'unbind':
      return call((channel) => broker.unbind(channel, brokerBinding(action.unbind)));
    case 'set_policy':
      return administer((node) => broker.setPolicy(brokerPolicy(action.set_policy, false), node));
    case 'set_operator_policy':
      return administer((node) => broker.setPolicy(brokerPolicy(action.set_operator_policy, true), node));
    case 'clear_policy':
      return administer((node) => broker.clearPolicy(action.clear_policy, false, node));
    case 'clear_operator_policy':
      return administer((node) => broker.clearPolicy(action.clear_operator_policy, true, node));
    case 'pause_producer':
      return onClients(world, 'producer', action.pause_producer, (client) => client.setPaused(world, true));
    case 'resume_producer':
      return onClients(world, 'producer', action.resume_producer, (client) => client.setPaused(world, false));
    case 'pause_consumer':
      return onClients(world, 'consumer', action.pause_consumer, (client) => client.setPaused(world, true));
    case 'resume_consumer':
      return onClients(world, 'consumer', action.resume_consumer, (client) => client.setPaused(world, false));
    case 'crash_consumer':
      return crashConsumer(world, action.crash_consumer);
    case 'scale_consumer':
      return scaleConsumer(world, action.scale_consumer);
    case 'drop_connection':
      return dropConnection(world, action.drop_connection);
    case 'stop_node':
      return onNodes(world, [action.stop_node], () => broker.stopNode(action.stop_node));
    case 'crash_node':
      return onNodes(world, [action.crash_node], () => broker.crashNode(action.crash_node));
    case 'start_node':
      return onNodes(world, [action.start_node], () => broker.startNode(action.start_node));
    case 'partition':
      return onNodes(world, action.partition, () => broker.partition([action.partition]));
    case 'heal':
      broker.heal();
      return {};
    case 'memory_alarm':
      for (const node of world.design.nodes) broker.setMemoryAlarm(node, action.memory_alarm);
      return {};
  }
}

function missing(kind: string, name: string): ActionResult {
  return ownRefusal(`There is no ${kind} named "${name}".`);
}

function onNodes(world: World, names: readonly string[], change: () => void): ActionResult {
  const unknown = names.find((name) => !world.design.nodes.includes(name));
  if (unknown !== undefined) return missing('node', unknown);
  change();
  return {};
}

function onClients(
  world: World,
  kind: Client['ref']['kind'],
  name: string,
  work: (client: Client) => void,
): ActionResult {
  const clients = world.clients.filter(({ ref }) => ref.kind === kind && ref.name === name);
  clients.forEach(work);
  return clients.length > 0 ? {} : missing(kind, name);
}

function crashConsumer(world: World, name: string): ActionResult {
  const instances = world.instancesOf(name);
  for (const instance of instances) if (!instance.retired && instance.channel !== null) instance.crash(world);
  return instances.length > 0 ? {} : missing('consumer', name);
}

function scaleConsumer(world: World, { name, instances }: ActionOf<'scale_consumer'>['scale_consumer']): ActionResult {
  const existing = world.instancesOf(name);
  const [first] = existing;
  if (!first) return missing('consumer', name);
  existing.forEach((instance, index) => {
    if (instance.retired !== index >= instances) instance.setRetired(world, index >= instances);
  });
  for (let number = existing.length + 1; number <= instances; number++) {
    world.addInstance(first.settings, number)?.setPaused(world, first.paused);
  }
  return {};
}

/** By the connection's name, or by the name of a client that uses it. */
function dropConnection(world: World, name: string): ActionResult {
  const users = world.clients.filter(({ ref }) => ref.name === name);
  const connections = [world.network.connections.get(name), ...users.map(({ connection }) => connection)];
  for (const connection of connections) {
    if (typeof connection === 'number') world.broker.closeConnection(connection, 'dropped');
  }
  return users.length > 0 || world.network.connections.has(name) ? {} : missing('connection or client', name);
}
