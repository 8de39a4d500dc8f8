import type { Channel } from '../channels/Channel';
import type { DeleteConditions, QueueDeclared } from '../channels/commands';
import { awaitMajority, awaitQueue } from '../cluster/waits';
import type { Core } from '../Core';
import { CHANNEL_CRASHED, refuse, refuseIf, Refusal, resource } from '../errors';
import { EMPTY_TABLE, integerOf } from '../fieldValue';
import { appliedPolicies } from '../policies/matching';
import { queueDeclarationError, queueTypeOf } from '../queues/arguments';
import { ClassicQueue } from '../queues/classic/ClassicQueue';
import type { Queue } from '../queues/Queue';
import { QuorumQueue } from '../queues/quorum/QuorumQueue';
import { StreamQueue } from '../queues/stream/StreamQueue';
import { TYPE_RULES } from '../queues/typeRules';
import { assertSame, assertSameArguments } from './equivalence';
import { accessQueue, assertAccess, assertOwner, requireQueue } from './lookup';
import { assertNotReserved, expandQueueName, withoutLineBreaks } from './names';
import { removeQueue } from './removal';
import type { QueueDeclaration, QueueType } from './types';

const QUEUE_CLASSES = { classic: ClassicQueue, quorum: QuorumQueue, stream: StreamQueue };

export function declareQueue(core: Core, channel: Channel, given: QueueDeclaration): QueueDeclared {
  const declaration: Required<QueueDeclaration> = {
    name: withoutLineBreaks(given.name),
    passive: given.passive ?? false,
    durable: (given.durable ?? false) && !given.exclusive,
    exclusive: given.exclusive ?? false,
    autoDelete: given.autoDelete ?? false,
    arguments: given.arguments ?? EMPTY_TABLE,
  };
  const { name, passive } = declaration;
  if (!passive) assertNotReserved('queue', name);
  const existing = passive ? requireQueue(core, name) : core.editQueue(name);
  const declared = existing ? redeclare(core, channel, existing, declaration) : create(core, channel, declaration);
  channel.lastQueue = declared.queue;
  return declared;
}

export function deleteQueue(core: Core, channel: Channel, name: string, conditions: DeleteConditions): number {
  const queue = core.editQueue(withoutLineBreaks(expandQueueName(channel, name)));
  if (!queue) return 0;
  assertAccess(queue, channel);
  const { type, members } = queue.definition;
  if (type === 'classic' && core.cluster.stoppedCleanly(members[0]!)) throw new Refusal(CHANNEL_CRASHED);
  const reachable = core.serves(queue, channel.node);
  if (reachable || type !== 'classic') queue.assertDeletable(conditions);
  awaitMajority(core, channel, 'The operation to delete the queue from the metadata store timed out');
  const messages = reachable ? queue.ready.length : 0;
  removeQueue(core, queue, 'client');
  return messages;
}

export function purgeQueue(core: Core, channel: Channel, name: string): number {
  const queue = accessQueue(core, channel, name);
  awaitQueue(core, channel, queue, 'purge');
  return queue.purge(core);
}

function redeclare(core: Core, channel: Channel, queue: Queue, received: Required<QueueDeclaration>): QueueDeclared {
  if (!received.passive) assertEquivalent(queue, received, received.exclusive ? channel.connection : null);
  if (queue.definition.type === 'classic') awaitQueue(core, channel, queue, 'declare');
  queue.redeclared(core);
  assertAccess(queue, channel);
  const { name } = queue.definition;
  if (!core.serves(queue, channel.node)) return { queue: name, messages: 0, consumers: 0 };
  return { queue: name, messages: queue.ready.length, consumers: queue.consumerCount() };
}

function assertEquivalent(queue: Queue, received: Required<QueueDeclaration>, owner: number | null): void {
  const current = queue.definition;
  const subject = resource('queue', current.name);
  assertOwner(queue, owner);
  assertSame(subject, 'durable', received.durable, current.durable);
  assertSame(subject, 'auto_delete', received.autoDelete, current.autoDelete);
  assertSameArguments(
    subject,
    TYPE_RULES[current.type].arguments,
    new Map([['x-queue-type', 'classic'], ...received.arguments]),
    new Map([['x-queue-type', 'classic'], ...current.arguments]),
  );
}

function create(core: Core, channel: Channel, declaration: Required<QueueDeclaration>): QueueDeclared {
  const type = queueTypeOf(declaration.arguments);
  const unknownType = (declaration.arguments.get('x-queue-type') ?? type) !== type;
  if (declaration.name === '' && unknownType) throw new Refusal(CHANNEL_CRASHED);
  if (declaration.name === '' && type !== 'classic') {
    refuse('PRECONDITION_FAILED', `Cannot declare a server-named queue for type ${TYPE_RULES[type].module}`);
  }
  const name = declaration.name || `amq.gen-${core.serverNamedQueues + 1}`;
  refuseIf(queueDeclarationError({ ...declaration, name }));
  const subject = `${type === 'quorum' ? 'quorum ' : ''}${resource('queue', name)} on node '${channel.node}'`;
  awaitMajority(core, channel, `Could not declare ${subject} because the metadata store operation timed out`);
  if (declaration.name === '') core.serverNamedQueues++;
  const definition = {
    id: core.queues.nextId,
    name,
    type,
    durable: declaration.durable,
    autoDelete: declaration.autoDelete,
    owner: declaration.exclusive ? channel.connection : null,
    arguments: declaration.arguments,
    members: core.cluster.chooseMembers(channel.node, memberCount(type, declaration)),
  };
  const queue = new QUEUE_CLASSES[type](definition, appliedPolicies(definition, core.topology.policies));
  core.queues.add(queue);
  core.editTopology().queueIds.set(name, definition.id);
  if (declaration.exclusive) core.connections.edit(channel.connection)?.exclusiveQueues.add(definition.id);
  core.emit({ type: 'queue-declared', queue: definition });
  queue.restartIdleTimer(core);
  return { queue: name, messages: 0, consumers: 0 };
}

function memberCount(type: QueueType, declaration: Required<QueueDeclaration>): number {
  const { argument, byDefault } = TYPE_RULES[type].members;
  return (argument === null ? null : integerOf(declaration.arguments.get(argument))) ?? byDefault;
}
