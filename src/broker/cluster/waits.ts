import type { Channel } from '../channels/Channel';
import type { Command } from '../channels/commands';
import type { Core } from '../Core';
import { amqpError, refuse, type AmqpError } from '../errors';
import type { WaitReason } from '../events';
import type { Queue } from '../queues/Queue';

const METADATA_TIMEOUT_MS = 30_000;
export const QUEUE_TIMEOUT_MS = 65_000;

export interface Wait {
  readonly reason: WaitReason;
  /** Null if it waits for as long as it takes. */
  readonly timeout: { readonly afterMs: number; readonly error: AmqpError } | null;
}

/** Carries a wait up to the channel, which will try the command again. It never leaves the broker. */
export class MustWait extends Error {
  constructor(readonly wait: Wait) {
    super(wait.reason);
  }
}

/** What keeps a channel from even starting on a command. */
export function channelWait(core: Core, channel: Channel, command: Command): Wait | null {
  if (channel.firstPublishes > 0) return { reason: 'no-leader', timeout: null };
  if (!core.cluster.anyAlarm) return null;
  const connection = core.connections.edit(channel.connection)!;
  if (!connection.blocked && command.method === 'basic.publish' && core.cluster.hasAlarm(channel.node)) {
    connection.blocked = true;
    core.emit({ type: 'connection-blocked', connection: connection.id });
  }
  return connection.blocked ? { reason: 'memory-alarm', timeout: null } : null;
}

export function awaitMajority(core: Core, channel: Channel, timeoutText: string): void {
  if (core.cluster.hasMajority(channel.node)) return;
  wait('no-majority', METADATA_TIMEOUT_MS, amqpError('INTERNAL_ERROR', timeoutText));
}

export function awaitQueue(
  core: Core,
  channel: Channel,
  queue: Queue,
  operation: 'declare' | 'consume' | 'get' | 'purge',
): void {
  if (core.serves(queue, channel.node)) return;
  const subject = queue.subject();
  if (queue.definition.type === 'classic') {
    if (core.cluster.stoppedCleanly(queue.lastLeader)) {
      refuse('NOT_FOUND', `${subject} process is stopped by supervisor`);
    }
    const error = amqpError('NOT_FOUND', `failed to perform operation on ${subject} due to timeout`);
    wait('home-unreachable', QUEUE_TIMEOUT_MS, error);
  }
  const leaderIsHere = core.cluster.reaches(channel.node, queue.lastLeader);
  if (operation === 'get' && !leaderIsHere && queue.electionMs === null) {
    refuse('INTERNAL_ERROR', `Cannot get a message from queue '${subject}': nodedown`);
  }
  wait('no-leader', QUEUE_TIMEOUT_MS, amqpError('INTERNAL_ERROR', leaderTimeoutText(queue, operation, leaderIsHere)));
}

function leaderTimeoutText(queue: Queue, operation: string, leaderIsHere: boolean): string {
  const subject = queue.subject();
  const server = `{'%2F_${queue.definition.name}','${queue.lastLeader}'}`;
  if (operation === 'get') return `Cannot get a message from queue '${subject}': {timeout,${server}}`;
  if (operation !== 'consume') return `failed to perform operation on ${subject} due to timeout`;
  return leaderIsHere
    ? `failed consuming from quorum ${subject}: nodedown`
    : `timed out consuming from quorum ${subject}: ${server}`;
}

function wait(reason: WaitReason, afterMs: number, error: AmqpError): never {
  throw new MustWait({ reason, timeout: { afterMs, error } });
}
