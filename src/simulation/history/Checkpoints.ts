import type { World } from '../World';
import { MessageIndex } from './MessageIndex';

const FIRST_SPACING_EVENTS = 25_000;
/** More for each queue and client, so that copying them stays a small share of the work. */
const EVENTS_PER_PART = 80;
const MAX_CHECKPOINTS = 256;
/** Messages long gone that checkpoints alone keep in memory. */
const MAX_RETAINED_MESSAGES = 1_000_000;

export interface Checkpoint {
  /** Never stepped: replays run on a clone. */
  readonly world: World;
  /** Covers the stretch from here to the next checkpoint. */
  readonly index: MessageIndex;
}

function ended({ ledger }: World): number {
  return ledger.counts.copies - ledger.open;
}

/** Copies of the world, oldest first. They thin out as the run grows, so that memory levels off. */
export class Checkpoints {
  list: Checkpoint[] = [];
  /** The event count at which the next one is wanted. */
  dueAtEvents = 0;
  private spacingEvents: number;

  constructor(start: World) {
    this.spacingEvents = FIRST_SPACING_EVENTS + EVENTS_PER_PART * (start.design.queues.length + start.clients.length);
    this.take(start);
  }

  get last(): Checkpoint {
    return this.list[this.list.length - 1]!;
  }

  take(world: World): void {
    this.list.push({ world: world.clone(), index: new MessageIndex() });
    if (this.list.length > MAX_CHECKPOINTS || this.retainedMessages() > MAX_RETAINED_MESSAGES) this.thin();
    this.dueAtEvents = world.events + this.spacingEvents;
  }

  /** The latest that passes the test, or else the start. */
  latest(test: (world: World) => boolean): World {
    return (this.list.findLast(({ world }) => test(world)) ?? this.list[0]!).world;
  }

  keepWhile(test: (world: World) => boolean): void {
    this.list = this.list.filter(({ world }, place) => place === 0 || test(world));
    this.dueAtEvents = this.last.world.events + this.spacingEvents;
  }

  private retainedMessages(): number {
    return this.list.slice(1).reduce((sum, { world: next }, place) => {
      const { world } = this.list[place]!;
      return sum + Math.min(world.ledger.open + world.autoAckedInHand, ended(next) - ended(world));
    }, 0);
  }

  private thin(): void {
    const kept: Checkpoint[] = [];
    this.list.forEach((checkpoint, place) => {
      if (place % 2 === 0 || checkpoint === this.last) kept.push(checkpoint);
      else kept.at(-1)!.index.absorb(checkpoint.index);
    });
    this.list = kept;
    this.spacingEvents *= 2;
  }
}
