import type { World } from '../World';
import { MessageIndex } from './MessageIndex';

/** The more queues and clients each holds, the fewer are kept. */
const CHECKPOINTS = { most: 256, fewest: 8, partsInAll: 200_000 };
/** Messages long gone that checkpoints alone keep in memory. */
const MAX_RETAINED_MESSAGES = 1_000_000;

export interface Checkpoint {
  /** Never stepped: replays run on a clone. */
  readonly world: World;
  /** Covers the stretch from here to the next checkpoint. */
  readonly index: MessageIndex;
}

/** Enough events that copying the queues and clients is a small share of the work, unless seeking would then drag. */
function firstSpacingEvents(parts: number): number {
  return 15_000 + Math.min(400 * parts, 50_000 + 1000 * Math.floor(Math.sqrt(parts)));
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
  private readonly capacity: number;

  constructor(start: World) {
    const parts = start.design.queues.length + start.clients.length;
    this.spacingEvents = firstSpacingEvents(parts);
    this.capacity = Math.min(CHECKPOINTS.most, Math.max(CHECKPOINTS.fewest, CHECKPOINTS.partsInAll / parts));
    this.take(start);
  }

  get last(): Checkpoint {
    return this.list[this.list.length - 1]!;
  }

  take(world: World): void {
    this.list.push({ world: world.clone(), index: new MessageIndex() });
    if (this.list.length > this.capacity || this.retainedMessages() > MAX_RETAINED_MESSAGES) this.thin();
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
