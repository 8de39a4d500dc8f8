import type { Copy } from '../../broker/message';

/** A message that comes back this often is not just unlucky. */
const REQUEUES_IN_A_STORM = 10;
const SHORTEST_CALM_MS = 2000;

/** A queue whose consumers keep requeueing the same messages. */
export interface Storm {
  readonly queue: string;
  readonly sinceMs: number;
  readonly requeuesPerSecond: number;
  /** The message requeued last, and how often it has been. */
  readonly message: number;
  readonly requeues: number;
}

interface Spell {
  readonly sinceMs: number;
  lastMs: number;
  count: number;
  last: Copy;
}

function isOver({ sinceMs, lastMs, count }: Spell, nowMs: number): boolean {
  // With no gap to go by yet, allow for a consumer that takes up to a minute.
  const calmMs = count > 1 ? Math.max(SHORTEST_CALM_MS, (3 * (lastMs - sinceMs)) / (count - 1)) : 60_000;
  return nowMs - lastMs > calmMs;
}

export class Storms {
  constructor(private readonly spells = new Map<string, Spell>()) {}

  clone(): Storms {
    return new Storms(new Map(Array.from(this.spells, ([queue, spell]) => [queue, { ...spell }])));
  }

  requeued(copy: Copy, nowMs: number): void {
    if (copy.requeues < REQUEUES_IN_A_STORM) return;
    const spell = this.spells.get(copy.queue);
    if (spell && !isOver(spell, nowMs)) {
      spell.lastMs = nowMs;
      spell.count++;
      spell.last = copy;
    } else {
      this.spells.set(copy.queue, { sinceMs: nowMs, lastMs: nowMs, count: 1, last: copy });
    }
  }

  raging(nowMs: number): Storm[] {
    return [...this.spells]
      .filter(([, spell]) => spell.lastMs > spell.sinceMs && !isOver(spell, nowMs))
      .map(([queue, { sinceMs, lastMs, count, last }]) => ({
        queue,
        sinceMs,
        requeuesPerSecond: (1000 * (count - 1)) / (lastMs - sinceMs),
        message: last.message.id,
        requeues: last.requeues,
      }));
  }
}
