import type { Core } from '../Core';
import type { BrokerEvent, LossReason } from '../events';
import { finishWork } from '../tasks';
import type { Survival } from '../views';
import { stopNode } from './faults';

/** Finds out by doing it to a clone, so it cannot disagree with what would happen. Covers the queues on that node. */
export function survival(core: Core, node: string, how: 'stop' | 'crash'): Survival[] {
  const queues = core.queues.readAll().filter(({ definition }) => definition.members.includes(node));
  const tallies = new Map(
    queues.map(({ definition }) => [definition.name, { lost: new Map<LossReason, number>(), revived: 0 }]),
  );
  const trial = core.clone((event: BrokerEvent) => {
    const tally = 'copy' in event ? tallies.get(event.copy.queue) : undefined;
    if (tally && event.type === 'lost') tally.lost.set(event.reason, (tally.lost.get(event.reason) ?? 0) + 1);
    if (tally && event.type === 'enqueued' && event.origin === 'forgotten-ack') tally.revived++;
  });
  stopNode(trial, node, how);
  finishWork(trial);
  return queues.map(({ definition: { id, name, durable, members } }) => {
    const after = trial.queues.read(id);
    const { lost, revived } = tallies.get(name)!;
    return {
      queue: name,
      queueKept: durable && after !== undefined,
      available: trial.cluster.majorityAmong(members).length > 0,
      kept: after ? after.ready.length + after.unacked + after.heldCount() - revived : 0,
      lost,
      revived,
    };
  });
}
