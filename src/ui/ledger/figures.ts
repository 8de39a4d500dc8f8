import type { Balance } from '../../simulation/ledger/balance';
import type { Fate } from '../../simulation/ledger/Fates';
import type { Place } from '../../worker/historyQueries';
import type { LedgerEntry } from '../../worker/log/logFilter';
import type { Tone } from '../widgets/Notice';
import { FATES } from './fates';

export interface Figure {
  readonly label: string;
  readonly count: number;
  /** Where the messages behind it are found: in the queues, or in the past. */
  readonly source: Place | LedgerEntry;
  readonly help?: string;
  readonly style?: 'total' | 'part';
  /** What anything above zero means. */
  readonly tone?: Tone;
}

export interface Account {
  readonly title: string;
  readonly figures: readonly Figure[];
}

function copies(balance: Balance): Figure[] {
  const held: Figure = { label: 'Held for dead-lettering', count: balance.held, source: 'held' };
  return [
    {
      label: 'Copies made',
      count: balance.copies,
      source: { event: 'enqueued' },
      style: 'total',
      help: 'One for each time that a message enters a queue.',
    },
    { label: 'Ready', count: balance.ready, source: 'ready' },
    { label: 'Unacked', count: balance.unacked, source: 'unacked' },
    ...(held.count > 0 ? [held] : []),
    { label: 'Acked', count: balance.acked, source: { event: 'acked' } },
    { label: 'Dead-lettered onward', count: balance.deadLettered, source: { event: 'dead-lettered' } },
    { label: 'Lost', count: balance.lost, source: { loss: 'any' }, tone: 'bad' },
    ...balance.losses.map(({ reason, label, count }): Figure => ({
      label,
      count,
      source: { loss: reason },
      style: 'part',
    })),
  ];
}

function publishes({ published, fates, misses }: Balance): Figure[] {
  const notQueued: Figure = {
    label: 'Not queued',
    count: misses.reduce((sum, { count }) => sum + count, 0),
    source: { miss: 'any' },
    help: 'A publish that reached no queue, or a queue’s share of it that was refused.',
  };
  return [
    { label: 'Published', count: published, source: { event: 'published' }, style: 'total' },
    ...(Object.keys(FATES) as Fate[]).map((fate) => ({ ...FATES[fate], count: fates[fate], source: { fate } })),
    ...(misses.length > 0 ? [notQueued] : []),
    ...misses.map(({ reason, label, count }): Figure => ({
      label,
      count,
      source: { miss: reason },
      style: 'part',
    })),
  ];
}

export function accountsOf(balance: Balance): Account[] {
  return [
    { title: 'Copies in queues', figures: copies(balance) },
    { title: 'Publishes', figures: publishes(balance) },
  ];
}

/** The two sides come from different books: the broker's queues, and the count of events. */
export function sumOf({ ready, unacked, held, acked, deadLettered, lost }: Balance): number {
  return ready + unacked + held + acked + deadLettered + lost;
}
