import type { Balance } from '../../simulation/ledger/balance';
import type { Fate } from '../../simulation/ledger/Fates';
import type { LedgerEntry } from '../../worker/log/logFilter';

export interface Figure {
  readonly label: string;
  readonly count: number;
  /** Where the messages behind it are found: in the queues, or in the past. */
  readonly source: 'ready' | 'unacked' | LedgerEntry;
  readonly help?: string;
  readonly style?: 'total' | 'part';
  /** Anything above zero is bad news. */
  readonly bad?: boolean;
}

export interface Account {
  readonly title: string;
  readonly figures: readonly Figure[];
}

const FATES: Record<Fate, Pick<Figure, 'label' | 'help' | 'bad'>> = {
  'confirmed-safe': {
    label: 'Confirmed and safe',
    help: 'Its producer uses confirms, the broker confirmed it, and no copy has been lost.',
  },
  'lost-unnoticed': {
    label: 'Lost without the producer knowing',
    help: 'It reached no queue, or a copy was lost, and the producer was told nothing of it.',
    bad: true,
  },
  refused: {
    label: 'Refused',
    help: 'The producer knows, from a nack, a return, a channel error, or a confirm that never came.',
  },
  'processed-twice': {
    label: 'Processed twice',
    help: 'A consumer did the work again, after a lost ack or because the producer sent it again.',
    bad: true,
  },
};

function copies(balance: Balance): Figure[] {
  const held: Figure = { label: 'Held for dead-lettering', count: balance.held, source: { event: 'held' } };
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
    { label: 'Lost', count: balance.lost, source: { loss: 'any' }, bad: true },
    ...balance.losses.map(({ reason, label, count }): Figure => ({
      label,
      count,
      source: { loss: reason },
      style: 'part',
    })),
  ];
}

function publishes({ published, fates, misses }: Balance): Figure[] {
  return [
    { label: 'Published', count: published, source: { event: 'published' }, style: 'total' },
    ...(Object.keys(FATES) as Fate[]).map((fate) => ({ ...FATES[fate], count: fates[fate], source: { fate } })),
    ...misses.map(({ reason, label, count }): Figure => ({
      label: `Not queued (${label})`,
      count,
      source: { miss: reason },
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
