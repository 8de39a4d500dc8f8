import type { Core } from '../Core';
import type { Queue } from '../queues/Queue';

/** How long a replicated queue is without a leader after losing one, by what happened to it. */
export const ELECTION_MS = { stop: 50, crash: 400, partition: 1000 } as const;

/** A classic queue is a group of one, so its home leads whenever it runs. Returns the queues that have come back. */
export function updateLeaders(core: Core, electionMs: number): Queue[] {
  const revived: Queue[] = [];
  let electing = false;
  for (const queue of core.queues.editAll()) {
    const majority = core.cluster.majorityAmong(queue.definition.members);
    const wasElecting = queue.electionMs !== null;
    if (majority.length === 0 || majority.includes(queue.lastLeader)) queue.electionMs = null;
    else if (queue.leader !== null) {
      queue.electionMs = core.nowMs + electionMs;
      electing = true;
    }
    const leader = chooseLeader(queue, majority, core.nowMs);
    if (leader === queue.leader) continue;
    if (leader !== null) {
      if (!wasElecting && queue.leader === null) revived.push(queue);
      queue.lastLeader = leader;
      queue.electionMs = null;
    }
    queue.leader = leader;
    core.emit({ type: 'leader-changed', queue: queue.definition.name, leader });
  }
  if (electing) core.timers.add(core.nowMs + electionMs, { kind: 'election' });
  return revived;
}

/** Leadership is never handed back to a node that returns. */
function chooseLeader(queue: Queue, majority: readonly string[], nowMs: number): string | null {
  if (majority.includes(queue.lastLeader)) return queue.lastLeader;
  return queue.electionMs !== null && queue.electionMs > nowMs ? null : (majority[0] ?? null);
}
