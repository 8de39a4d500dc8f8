import { withdrawStalled } from '../cluster/stalled';
import type { Core } from '../Core';
import type { AmqpError } from '../errors';
import type { CloseCause } from '../events';
import type { Queue } from '../queues/Queue';
import { removeQueue } from '../topology/removal';
import type { Channel } from './Channel';
import type { Connection } from './Connection';
import { holdings } from './revoking';

/** A 4xx error closes the channel, and a 5xx error its whole connection. */
export function closeOnError(core: Core, channel: Channel, error: AmqpError): void {
  if (error.code < 500) closeChannels(core, [channel], 'error', error);
  else closeConnections(core, [core.connections.edit(channel.connection)!], 'error', error);
}

/** All of them are gone before any queue delivers again, so nothing is handed to a channel that is about to close. */
export function closeChannels(
  core: Core,
  channels: readonly Channel[],
  cause: CloseCause,
  error: AmqpError | null,
): void {
  const requeueCause = cause === 'node-stopped' || cause === 'node-crashed' ? 'node-down' : 'channel-closed';
  const touched = new Set<Queue>();
  for (const channel of channels) {
    core.channels.delete(channel.id);
    core.connections.edit(channel.connection)?.channels.delete(channel.number);
    core.emit({ type: 'channel-closed', channel: channel.id, cause, error });
    for (const command of channel.waiting) {
      if (command.method !== 'basic.publish') continue;
      core.emit({ type: 'discarded', message: command.message, error: null });
      core.emit({ type: 'released', messageId: command.message.id });
    }
    for (const [id, deliveries] of holdings(channel)) {
      const queue = core.queues.edit(id);
      if (!queue) continue;
      const unsettled = withdrawStalled(core, queue, channel, true);
      queue.release(core, channel.id, [...unsettled, ...deliveries], requeueCause);
      touched.add(queue);
    }
  }
  for (const queue of touched) runOrAutoDelete(core, queue);
}

export function closeConnections(
  core: Core,
  connections: readonly Connection[],
  cause: CloseCause,
  error: AmqpError | null,
): void {
  const channelIds = connections.flatMap(({ channels }) => Array.from(channels.values()));
  const channels = channelIds.map((id) => core.channels.edit(id)!);
  closeChannels(core, channels, cause, error);
  for (const { id, exclusiveQueues } of connections) {
    // A crashed node cannot clean up: its exclusive queues linger until it boots.
    for (const queue of cause === 'node-crashed' ? [] : Array.from(exclusiveQueues)) {
      removeQueue(core, core.queues.edit(queue)!, 'owner-closed');
    }
    core.connections.delete(id);
    core.emit({ type: 'connection-closed', connection: id, cause, error });
  }
}

export function runOrAutoDelete(core: Core, queue: Queue): void {
  if (queue.shouldAutoDelete()) removeQueue(core, queue, 'auto-delete');
  else queue.run(core);
}
