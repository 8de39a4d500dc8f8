import { closeConnections } from '../channels/closing';
import type { Core } from '../Core';
import { amqpError } from '../errors';
import { finishWork } from '../tasks';
import type { NodeState } from '../views';
import { ELECTION_MS } from './leaders';
import { reconcile } from './reconcile';

/** A node that finds no majority gives up after this long. */
const BOOT_TIMEOUT_MS = 300_000;
const SHUTDOWN = amqpError('CONNECTION_FORCED', "broker forced connection closure with reason 'shutdown'");

/** A clean stop closes its connections first, while its queues still run. */
export function stopNode(core: Core, node: string, how: 'stop' | 'crash'): void {
  const state = core.cluster.nodes.get(node)?.state;
  const newState = how === 'stop' ? 'stopped' : 'crashed';
  if (state === 'booting') setState(core, node, newState);
  if (state !== 'running') return;
  if (how === 'stop') {
    const connections = core.connections.editAll().filter((connection) => connection.node === node);
    closeConnections(core, connections, 'node-stopped', SHUTDOWN);
    finishWork(core);
  }
  core.cluster.update(node, { crashed: how === 'crash', memoryAlarm: false });
  setState(core, node, newState);
  reconcile(core, ELECTION_MS[how], node);
}

export function startNode(core: Core, node: string): void {
  const state = core.cluster.nodes.get(node)?.state;
  if (state !== 'stopped' && state !== 'crashed') return;
  core.cluster.update(node, { state: 'booting' });
  for (const queue of core.queues.editAll()) queue.nodeReturned(core, node);
  if (!core.cluster.hasMajority(node)) {
    setState(core, node, 'booting');
    core.timers.add(core.nowMs + BOOT_TIMEOUT_MS, { kind: 'boot-over', node });
  }
  finishBooting(core);
  reconcile(core);
}

export function giveUpBoot(core: Core, name: string): void {
  const node = core.cluster.nodes.get(name)!;
  if (node.state === 'booting' && node.sinceMs + BOOT_TIMEOUT_MS <= core.nowMs) setState(core, name, 'stopped');
}

/** Nodes that no side lists make up one more. No sides at all heals the network. */
export function partition(core: Core, sides: readonly (readonly string[])[]): void {
  const { cluster } = core;
  const groups = new Map<number, string[]>();
  for (const { name } of cluster.all()) {
    const side = sides.findIndex((names) => names.includes(name)) + 1;
    cluster.update(name, { side });
    groups.getOrInsert(side, []).push(name);
  }
  core.emit({ type: 'network-changed', sides: Array.from(groups.values()) });
  finishBooting(core);
  reconcile(core, ELECTION_MS.partition);
}

export function setMemoryAlarm(core: Core, node: string, on: boolean): void {
  if (!core.cluster.isRunning(node) || core.cluster.nodes.get(node)?.memoryAlarm === on) return;
  core.cluster.update(node, { memoryAlarm: on });
  core.emit({ type: 'alarm-changed', node, on });
  reconcile(core);
}

function finishBooting(core: Core): void {
  for (const { name, state } of core.cluster.all()) {
    if (state === 'booting' && core.cluster.hasMajority(name)) setState(core, name, 'running');
  }
}

function setState(core: Core, node: string, state: NodeState): void {
  core.cluster.update(node, { state, sinceMs: core.nowMs });
  core.emit({ type: 'node-changed', node, state });
}
