import type { Reply } from '../../broker/errors';
import type { ActionResult, ClientRef } from '../events';
import type { World } from '../World';

export const SCRIPT: ClientRef = { kind: 'script', name: 'script', instance: 1 };

type Work = (channel: number) => ActionResult;

export function ownRefusal(text: string): ActionResult {
  return { refusal: { code: 0, text } };
}

export function resultOf(reply: Reply<unknown>): ActionResult {
  if (reply.status === 'refused') return { refusal: reply.error };
  if (reply.status === 'waiting') return { waiting: true };
  return typeof reply.value === 'number' ? { count: reply.value } : {};
}

function open(world: World, purpose: string, node: string | undefined, confirms: boolean): number | null {
  const connection = node === undefined ? purpose : `${purpose} on ${node}`;
  return world.network.openChannel(world.broker, SCRIPT, { node, connection }, confirms)?.channel ?? null;
}

function unreachable(node: string | undefined): ActionResult {
  return ownRefusal(`Connection refused: ${node === undefined ? 'no node is' : `node "${node}" is not`} running.`);
}

/** A channel of its own for each action, so that one that has to wait does not hold up the next. */
export function onChannel(world: World, node: string | undefined, work: Work): ActionResult {
  const channel = open(world, 'script', node, false);
  if (channel === null) return unreachable(node);
  const result = work(channel);
  if (!result.waiting) world.broker.closeChannel(channel);
  return result;
}

/** A publish that waits for a queue's leader would hold up all later ones on its channel, so that is left to it. */
function isFree({ broker }: World, channel: number): boolean {
  if (!broker.isOpen(channel)) return false;
  if (broker.nodes().every(({ hasMajority }) => hasMajority)) return true;
  return !broker
    .connections()
    .some(({ channels }) => channels.some(({ id, waiting }) => id === channel && waiting === 'no-leader'));
}

/** Publishes keep one confirm channel on each node, on a connection apart, since a memory alarm blocks it. */
export function onPublisher(world: World, node: string | undefined, work: Work): ActionResult {
  const kept = world.publishers.get(node);
  const channel = kept !== undefined && isFree(world, kept) ? kept : open(world, 'script publisher', node, true);
  if (channel === null) return unreachable(node);
  world.publishers.set(node, channel);
  const result = work(channel);
  return world.broker.isOpen(channel) || !world.lastChannelError
    ? result
    : { ...result, refusal: world.lastChannelError };
}
