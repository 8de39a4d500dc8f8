import type { Channel } from '../channels/Channel';
import type { PublishCommand, Settlement } from '../channels/commands';
import { Deque } from '../collections/Deque';
import type { Core } from '../Core';
import { refuseUnavailable } from '../distribution';
import type { Delivery } from '../events';
import type { Queue } from '../queues/Queue';
import { QUEUE_TIMEOUT_MS } from './waits';

/** What a channel has sent to a replicated queue whose leader it cannot reach. It is sent again when it can. */
export type Stalled = StalledPublish | StalledSettlement;

interface StalledPublish {
  readonly channel: number;
  readonly command: PublishCommand;
  /** Only a channel's first publish to a queue gives up. */
  readonly giveUpMs: number | null;
}

interface StalledSettlement {
  readonly channel: number;
  readonly deliveries: readonly Delivery[];
  readonly settlement: Settlement;
}

export function stallPublish(core: Core, queue: Queue, channel: Channel, command: PublishCommand): void {
  const { id, name } = queue.definition;
  const giveUpMs = channel.tickets.has(id) ? null : core.nowMs + QUEUE_TIMEOUT_MS;
  if (giveUpMs !== null) {
    channel.firstPublishes++;
    core.timers.add(giveUpMs, { kind: 'first-publish-over', queue: id });
  }
  channel.linkedQueues.add(id);
  queue.stalled.push({ channel: channel.id, command, giveUpMs });
  core.emit({ type: 'stalled', message: command.message, queue: name });
}

export function stallSettlement(
  queue: Queue,
  channel: Channel,
  deliveries: readonly Delivery[],
  settlement: Settlement,
): void {
  channel.linkedQueues.add(queue.definition.id);
  queue.stalled.push({ channel: channel.id, deliveries, settlement });
}

/** Carries out, in order, whatever can now reach the leader. */
export function flushStalled(core: Core, queue: Queue): void {
  for (const stalled of extract(queue, ({ channel }) => core.serves(queue, core.channels.read(channel)!.node))) {
    if ('deliveries' in stalled) queue.settle(core, stalled.deliveries, stalled.settlement);
    else answer(core, stalled, queue.offer(core, stalled.command.message, null, core.channels.edit(stalled.channel)!));
  }
}

/** Gives up a channel's stalled settlements and returns their deliveries. If it has `closed`, its publishes fail too. */
export function withdrawStalled(core: Core, queue: Queue, channel: Channel, closed: boolean): Delivery[] {
  if (!channel.linkedQueues.has(queue.definition.id)) return [];
  const withdrawn = extract(queue, (stalled) => stalled.channel === channel.id && (closed || 'deliveries' in stalled));
  return withdrawn.flatMap((stalled) => fail(core, queue, stalled));
}

export function expireFirstPublishes(core: Core, queueId: number): void {
  const queue = core.queues.edit(queueId);
  if (!queue) return;
  const expired = extract(queue, (stalled) => 'giveUpMs' in stalled && stalled.giveUpMs === core.nowMs);
  for (const stalled of expired) fail(core, queue, stalled);
}

/** The queue is being deleted. */
export function failStalled(core: Core, queue: Queue): void {
  const unsettled = extract(queue, () => true).flatMap((stalled) => fail(core, queue, stalled));
  for (const { copy } of unsettled) core.lose(copy, 'queue-deleted', 'unacked');
}

function extract(queue: Queue, wanted: (stalled: Stalled) => boolean): Stalled[] {
  if (queue.stalled.length === 0) return [];
  const all = Array.from(queue.stalled);
  queue.stalled = Deque.from(all.filter((stalled) => !wanted(stalled)));
  return all.filter(wanted);
}

function fail(core: Core, queue: Queue, stalled: Stalled): readonly Delivery[] {
  if ('deliveries' in stalled) {
    for (const { copy, channel } of stalled.deliveries) core.emit({ type: 'ack-ignored', channel, copy });
    return stalled.deliveries;
  }
  refuseUnavailable(core, queue, stalled.command.message, null);
  answer(core, stalled, false);
  return [];
}

function answer(core: Core, stalled: StalledPublish, taken: boolean): void {
  const { sequence, message } = stalled.command;
  core.emit({ type: 'released', messageId: message.id });
  const channel = core.channels.edit(stalled.channel);
  if (!channel) return;
  if (stalled.giveUpMs !== null) {
    channel.firstPublishes--;
    core.worklist.push({ kind: 'resume-channel', channel: channel.id });
  }
  const unanswered = channel.unconfirmed.get(sequence) ?? 0;
  if (taken && unanswered > 1) channel.unconfirmed.set(sequence, unanswered - 1);
  else if (channel.unconfirmed.delete(sequence)) {
    core.emit({ type: 'confirmed', channel: channel.id, sequence, message, ack: taken });
  }
}
