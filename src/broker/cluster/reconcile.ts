import { Channel } from '../channels/Channel';
import { closeConnections, runOrAutoDelete } from '../channels/closing';
import type { Command } from '../channels/commands';
import { execute } from '../channels/execute';
import { cancelConsumers, holdings, revokeDeliveries } from '../channels/revoking';
import type { Core } from '../Core';
import { Refusal } from '../errors';
import type { Delivery } from '../events';
import { applyPolicyChange } from '../policies/policyMethods';
import { ClassicQueue } from '../queues/classic/ClassicQueue';
import type { Queue } from '../queues/Queue';
import { removeQueue } from '../topology/removal';
import { updateLeaders } from './leaders';
import { flushStalled, withdrawStalled } from './stalled';

/** Brings queues and clients into line with the nodes and the network. Every fault and every repair ends here. */
export function reconcile(core: Core, electionMs = 0, downNode?: string): void {
  const revived = updateLeaders(core, electionMs);
  for (const channel of core.channels.editAll()) {
    if (channel.node === downNode) continue;
    for (const [id, deliveries] of holdings(channel)) {
      const queue = core.queues.edit(id);
      if (queue) reviewLink(core, channel, queue, deliveries);
    }
  }
  if (downNode !== undefined) takeDown(core, downNode);
  for (const queue of revived) {
    if (queue.definition.durable) queue.restartIdleTimer(core);
    else removeQueue(core, queue, 'transient');
  }
  for (const queue of core.queues.editAll()) resumeQueue(core, queue);
  applyLateChanges(core);
  resumeClients(core);
}

/** What a queue does about a channel that it can no longer reach, or can reach again. */
function reviewLink(core: Core, channel: Channel, queue: Queue, deliveries: readonly Delivery[]): void {
  const isClassic = queue.definition.type === 'classic';
  if (!isClassic && queue.leader === null) return;
  const cutOff = !core.serves(queue, channel.node);
  if (!isClassic) queue.setCutOff(channel.id, cutOff);
  if (!cutOff) return;
  if (isClassic) cancelConsumers(core, channel, queue, 'queue-unavailable');
  revokeDeliveries(channel, deliveries);
  const unsettled = withdrawStalled(core, queue, channel, false);
  queue.release(core, channel.id, [...unsettled, ...deliveries], queue.leader === null ? 'node-down' : 'cut-off');
}

function takeDown(core: Core, node: string): void {
  const connections = core.connections.editAll().filter((connection) => connection.node === node);
  for (const channel of core.channels.readAll().filter((other) => other.node === node)) {
    for (const id of new Set(channel.consumers.values())) core.queues.edit(id)?.suspect(node, channel.id);
  }
  closeConnections(core, connections, 'node-crashed', null);
  const crash = !core.cluster.stoppedCleanly(node);
  for (const queue of core.queues.editAll()) {
    if (queue instanceof ClassicQueue && queue.lastLeader === node) queue.shutDown(core, crash);
  }
}

function resumeQueue(core: Core, queue: Queue): void {
  if (queue.leader === null) return;
  runOrAutoDelete(core, queue);
  if (!core.queues.read(queue.definition.id)) return;
  flushStalled(core, queue);
  queue.wake(core);
}

function applyLateChanges(core: Core): void {
  const { cluster } = core;
  for (const late of cluster.lateChanges.splice(0)) {
    if (!cluster.hasMajority(late.node)) cluster.lateChanges.push(late);
    else if ('method' in late.change) applyLateCommand(core, late.node, late.change);
    else applyPolicyChange(core, late.change);
  }
}

/** Its channel is long gone, so nobody hears of a refusal, and an exclusive queue would have no owner. */
function applyLateCommand(core: Core, node: string, command: Command): void {
  if (command.method === 'queue.declare') {
    const { exclusive, name } = command.declaration;
    if (exclusive || core.readQueue(name)) return;
  }
  try {
    execute(core, new Channel(0, 0, 0, node, false, core.nowMs), command);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
  }
}

function resumeClients(core: Core): void {
  const { cluster, worklist } = core;
  for (const connection of core.connections.editAll()) {
    if (!connection.blocked || cluster.hasAlarm(connection.node)) continue;
    connection.blocked = false;
    core.emit({ type: 'connection-unblocked', connection: connection.id });
  }
  for (const { id, wait } of core.channels.readAll()) if (wait) worklist.push({ kind: 'resume-channel', channel: id });
  for (let left = cluster.overdue.length; left > 0; left--) worklist.push(cluster.overdue.shift()!);
}
