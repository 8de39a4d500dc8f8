import { checkConsumerTimeout } from './channels/consumerTimeout';
import { endWait, resumeChannel } from './channels/submit';
import { giveUpBoot } from './cluster/faults';
import { reconcile } from './cluster/reconcile';
import { expireFirstPublishes } from './cluster/stalled';
import type { Core, Task } from './Core';
import { sendAtMostOnce } from './deadLetters/forward';
import { releaseDelayed } from './distribution';
import { removeQueue } from './topology/removal';

/** The copies that one call's dead letters may lead to: this many, and some more for each that it began with. */
export const CASCADE_LIMITS = { copies: 500_000, morePerTask: 50 } as const;

/** Does everything that the current call has set off. */
export function finishWork(core: Core): void {
  const { worklist } = core;
  if (worklist.length === 0) return;
  const firstCopyId = core.nextCopyId;
  const limit = CASCADE_LIMITS.copies + CASCADE_LIMITS.morePerTask * worklist.length;
  for (let task; (task = worklist.shift());) {
    perform(core, task);
    const copies = core.nextCopyId - firstCopyId;
    if (copies > limit && worklist.length > 0) halt(core, copies);
  }
}

export function advanceTo(core: Core, timeMs: number): void {
  for (let dueMs; (dueMs = core.timers.nextDueMs) <= timeMs;) {
    setClock(core, dueMs);
    perform(core, core.timers.takeNext()!);
    finishWork(core);
  }
  if (timeMs > core.nowMs) setClock(core, timeMs);
}

/** Due times share fields with Infinity, so V8 holds them as floats. Untruncated, each message's would be boxed too. */
function setClock(core: Core, timeMs: number): void {
  core.nowMs = Math.trunc(timeMs);
}

function perform(core: Core, task: Task): void {
  switch (task.kind) {
    case 'dead-letter':
      return sendAtMostOnce(core, task.copy, task.message, task.node);
    case 'wake':
      return wakeQueue(core, task.queue, task.dueMs);
    case 'delayed':
      return releaseDelayed(core, task);
    case 'check-consumer-timeout':
      return checkConsumerTimeout(core, task.channel);
    case 'resume-channel':
      return resumeChannel(core, task.channel);
    case 'wait-over':
      return endWait(core, task.channel, task.command);
    case 'first-publish-over':
      return expireFirstPublishes(core, task.queue);
    case 'election':
      return reconcile(core);
    case 'boot-over':
      return giveUpBoot(core, task.node);
  }
}

function wakeQueue(core: Core, id: number, dueMs: number): void {
  if (core.queues.read(id)?.wakeMs !== dueMs) return;
  const queue = core.queues.edit(id)!;
  queue.wakeMs = null;
  if (queue.leader === null) return;
  if (queue.hasIdledOut(core.nowMs)) removeQueue(core, queue, 'expired');
  else queue.wake(core);
}

/** Dead letters still travelling are lost. Anything else is put off, so that the call can return. */
function halt(core: Core, copies: number): void {
  for (let task; (task = core.worklist.shift());) {
    if (task.kind === 'dead-letter') core.lose(task.copy, 'halted', 'dead');
    else core.timers.add(core.nowMs + 1, task);
  }
  core.emit({ type: 'halted', copies });
}
