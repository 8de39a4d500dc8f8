import { create } from 'zustand';
import { splitNodeId } from '../../../scenario/graphIds';
import type { Hop } from '../../../worker/frame';

export interface Counts {
  readonly ready: number;
  readonly unacked: number;
}

/** What a followed journey has already added to each queue's counters, but its dots have not yet brought there. */
export const useAwaited = create<{ readonly byQueue: ReadonlyMap<string, Counts> }>(() => ({ byQueue: new Map() }));

function effectOf(hop: Hop, acksAtOnce: (consumer: string) => boolean): [queue: string, Counts] | null {
  const [from, to] = [hop.from && splitNodeId(hop.from), splitNodeId(hop.to)];
  const isInPlace = hop.from === hop.to && hop.edge === null;
  if (to.kind === 'queue' && !isInPlace) return [to.name, { ready: 1, unacked: hop.kind === 'requeue' ? -1 : 0 }];
  if (from?.kind !== 'queue' || hop.kind === 'ack') return null;
  return [from.name, { ready: -1, unacked: hop.kind === 'deliver' && !acksAtOnce(to.name) ? 1 : 0 }];
}

/** For the hops still to finish, in order. A queue's counters wait from the first hop that is bound for it. */
export function awaitedCounts(hops: readonly Hop[], acksAtOnce: (consumer: string) => boolean): Map<string, Counts> {
  const byQueue = new Map<string, Counts>();
  const departed = new Set<number | null>();
  for (const hop of hops) {
    const effect = effectOf(hop, acksAtOnce);
    if (!effect) continue;
    const [queue, { ready, unacked }] = effect;
    const sum = byQueue.get(queue);
    // An expiry and the dead-lettering that follows it are one departure.
    if (ready < 0 && (!sum || departed.has(hop.copy))) continue;
    if (ready < 0) departed.add(hop.copy);
    byQueue.set(queue, { ready: (sum?.ready ?? 0) + ready, unacked: (sum?.unacked ?? 0) + unacked });
  }
  return byQueue;
}
