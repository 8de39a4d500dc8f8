import type { World } from '../World';
import { FATES, type Fate } from './Fates';
import type { Loss, Miss } from './Ledger';
import { LOSS_WORDS, MISS_WORDS } from './wording';

export interface Figure<Reason> {
  readonly reason: Reason;
  readonly label: string;
  readonly count: number;
}

/** `copies` is the sum of `ready`, `unacked`, `held`, `acked`, `deadLettered` and `lost`. */
export interface Balance {
  readonly published: number;
  readonly copies: number;
  readonly ready: number;
  readonly unacked: number;
  /** Dead letters that at-least-once dead-lettering has yet to hand over. */
  readonly held: number;
  readonly acked: number;
  readonly deadLettered: number;
  readonly lost: number;
  readonly losses: readonly Figure<Loss>[];
  readonly misses: readonly Figure<Miss>[];
  readonly fates: Readonly<Record<Fate, number>>;
}

function figures<Reason extends string>(counts: Map<Reason, number>, words: Record<Reason, string>): Figure<Reason>[] {
  return Array.from(counts, ([reason, count]) => ({ reason, label: words[reason], count }));
}

export function balanceOf({ broker, ledger }: World): Balance {
  const { published, copies, acked, deadLettered, lost } = ledger.counts;
  const inQueues = { ready: 0, unacked: 0, held: 0 };
  for (const { ready, unacked, held } of broker.queues()) {
    inQueues.ready += ready;
    inQueues.unacked += unacked;
    inQueues.held += held;
  }
  return {
    published,
    copies,
    ...inQueues,
    acked,
    deadLettered,
    lost,
    losses: figures(ledger.losses, LOSS_WORDS),
    misses: figures(ledger.misses, MISS_WORDS),
    fates: Object.fromEntries(FATES.map((fate) => [fate, ledger.fates.count(fate)])) as Record<Fate, number>,
  };
}
