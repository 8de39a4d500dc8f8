import type { Core } from '../Core';
import type { BrokerEvent, LossReason } from '../events';
import { finishWork } from '../tasks';
import type { Survival } from '../views';
import { stopNode } from './faults';

class Tally {
  readonly lost = new Map<LossReason, number>();
  readonly requeued = new Set<number>();
  revived = 0;

  count(event: BrokerEvent): void {
    if (event.type === 'requeued') this.requeued.add(event.copy.id);
    if (event.type === 'lost' || event.type === 'died') this.requeued.delete(event.copy.id);
    if (event.type === 'lost') this.lost.set(event.reason, (this.lost.get(event.reason) ?? 0) + 1);
    if (event.type === 'enqueued' && event.origin === 'forgotten-ack') this.revived++;
  }
}

/** Finds out by doing it to a clone, so it cannot disagree with what would happen. */
export function survival(core: Core, node: string, how: 'stop' | 'crash'): Survival[] {
  const queues = core.queues.readAll();
  const tallies = new Map(queues.map(({ definition }) => [definition.name, new Tally()]));
  const trial = core.clone((event) => {
    if ('copy' in event) tallies.get(event.copy.queue)?.count(event);
  });
  stopNode(trial, node, how);
  finishWork(trial);
  return queues.map(({ definition: { id, name, type, durable, members } }) => {
    const after = trial.queues.read(id);
    const { lost, requeued, revived } = tallies.get(name)!;
    const isHome = type === 'classic' && members[0] === node;
    const kept = after ? after.ready.length + after.unacked + after.heldCount() - revived : 0;
    return {
      queue: name,
      queueKept: after !== undefined && (durable || !isHome),
      available: trial.cluster.majorityAmong(members).length > 0,
      kept,
      lost,
      redelivered: isHome && how === 'crash' ? kept : requeued.size,
      revived,
    };
  });
}
