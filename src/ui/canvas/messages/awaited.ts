import { splitNodeId } from '../../../scenario/graphIds';
import type { Hop } from '../../../worker/frame';
import { isInPlace } from './Traffic';

export interface Counts {
  readonly ready: number;
  readonly unacked: number;
}

/** For the hops still to finish, in order. A queue's counters wait from the first hop that is bound for it. */
export function awaitedCounts(hops: readonly Hop[], acksAtOnce: (consumer: string) => boolean): Map<string, Counts> {
  const byQueue = new Map<string, Counts>();
  const add = (queue: string, ready: number, unacked: number): void => {
    const sum = byQueue.get(queue);
    byQueue.set(queue, { ready: (sum?.ready ?? 0) + ready, unacked: (sum?.unacked ?? 0) + unacked });
  };
  // An expiry and the dead-lettering or drop that follows it are one departure.
  const departed = new Set<string>();
  for (const hop of hops) {
    const [from, to] = [hop.from && splitNodeId(hop.from), splitNodeId(hop.to)];
    // A hop without a copy was refused by the queue, or another binding had brought the message already.
    const leaves = hop.kind === 'dead-letter' || (hop.copy !== null && hop.kind !== 'ack');
    const departure = `${hop.message} ${hop.from}`;
    if (leaves && from?.kind === 'queue' && byQueue.has(from.name) && !departed.has(departure)) {
      departed.add(departure);
      add(from.name, -1, hop.kind === 'deliver' && !acksAtOnce(to.name) ? 1 : 0);
    }
    if (to.kind === 'queue' && hop.copy !== null && !isInPlace(hop)) add(to.name, 1, hop.kind === 'requeue' ? -1 : 0);
  }
  return byQueue;
}
