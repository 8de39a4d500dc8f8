import { channelWait, MustWait, type Wait } from '../cluster/waits';
import type { Core } from '../Core';
import { Refusal, type Reply } from '../errors';
import type { Channel } from './Channel';
import { closeOnError } from './closing';
import type { Command, CommandResult } from './commands';
import { execute } from './execute';

const DONE: Reply = { status: 'ok', value: null };
const WAITING: Reply = { status: 'waiting' };

/** A channel does one thing at a time: whatever follows a command that waits, waits too. */
export function submit(core: Core, channel: Channel, command: Command): Reply<CommandResult> {
  const reply = channel.wait ? WAITING : attempt(core, channel, command);
  if (channel.wait && reply === WAITING) {
    channel.waiting.push(command);
    core.emit({ type: 'waiting', channel: channel.id, command, reason: channel.wait.reason });
  }
  return reply;
}

/** Tries the waiting commands again, after something has changed. */
export function resumeChannel(core: Core, id: number): void {
  const channel = core.channels.edit(id);
  const command = channel?.waiting.at(0);
  if (!channel || !command) return;
  const reply = attempt(core, channel, command);
  if (command.method === 'basic.publish' && reply !== WAITING) {
    core.emit({ type: 'released', messageId: command.message.id });
  }
  if (reply.status !== 'ok') return;
  channel.waiting.shift();
  channel.wait = channel.waiting.length > 0 ? { reason: channel.wait!.reason, timeout: null } : null;
  const isAsync = command.method === 'basic.publish' || command.method === 'settle';
  if (!isAsync) core.emit({ type: 'answered', channel: id, command, value: reply.value });
  // One at a time, so that what each sets off happens before the next.
  if (channel.wait) core.worklist.push({ kind: 'resume-channel', channel: id });
}

/** A change to the topology that times out still takes effect once there is a majority. */
export function endWait(core: Core, id: number, command: Command): void {
  const channel = core.channels.edit(id);
  const timeout = channel?.wait?.timeout;
  if (!timeout || channel.waiting.at(0) !== command) return;
  if (channel.wait!.reason === 'no-majority') core.cluster.lateChanges.push({ node: channel.node, change: command });
  closeOnError(core, channel, timeout.error);
}

function attempt(core: Core, channel: Channel, command: Command): Reply<CommandResult> {
  const wait = channelWait(core, channel, command);
  if (wait) return startWait(core, channel, command, wait);
  try {
    const value = execute(core, channel, command);
    return value === null ? DONE : { status: 'ok', value };
  } catch (thrown) {
    if (thrown instanceof MustWait) return startWait(core, channel, command, thrown.wait);
    if (!(thrown instanceof Refusal)) throw thrown;
    const { error } = thrown;
    if (channel.waiting.at(0) === command) channel.waiting.shift();
    if (command.method === 'basic.publish') core.emit({ type: 'discarded', message: command.message, error });
    closeOnError(core, channel, error);
    return { status: 'refused', error };
  }
}

function startWait(core: Core, channel: Channel, command: Command, wait: Wait): Reply {
  if (wait.timeout && !channel.wait?.timeout) {
    core.timers.add(core.nowMs + wait.timeout.afterMs, { kind: 'wait-over', channel: channel.id, command });
  }
  channel.wait = wait;
  return WAITING;
}
