import { messageIdOf } from '../../simulation/events';
import type { Run, Stretch } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import { describeEvent } from './describeEvent';
import { isAckedEntry, kindOf, messageOf, passes, type LogFilter, type Logged, type LogKind } from './logFilter';

const SEARCH_SLICE_MS = 30;
/** Finds are kept for every stretch that has no more than this, and for the few read last. */
const FEW_FINDS = 200;
const STRETCHES_KEPT = 3;

export interface LogRow {
  readonly number: number;
  readonly timeMs: number;
  readonly kind: LogKind;
  readonly message: number | null;
  readonly routingKey: string | null;
  readonly text: string;
}

export interface LogWindow {
  /** Rows count from the newest. */
  readonly offset: number;
  readonly count: number;
  /** Leaves out events after this one, so that the rows keep still while the run goes on. */
  readonly untilEvent?: number;
}

export interface LogPage {
  readonly offset: number;
  readonly rows: readonly LogRow[];
  /** How many rows have been found so far. */
  readonly found: number;
  /** `unfinished`: time ran out before the window was filled, so ask again. `more`: earlier events are yet to be read. */
  readonly search: 'complete' | 'more' | 'unfinished';
  readonly untilEvent: number;
}

function rowOf({ number, timeMs, kind, event, client }: Logged): LogRow {
  const routingKey = messageOf(event)?.routingKey ?? null;
  return {
    number,
    timeMs,
    kind,
    message: messageIdOf(event) || null,
    routingKey,
    text: describeEvent(event, client).text,
  };
}

interface Reading {
  readonly untilEvents: number;
  readonly count: number;
  /** Newest first. Null once they have been let go. */
  finds: readonly Logged[] | null;
}

/** The events that pass one filter. It remembers how many each stretch holds, and plays one again to show them. */
export class EventLog {
  private readonly readings = new WeakMap<World, Reading>();
  private readonly large: Reading[] = [];
  /** Auto-acked copies that were then lost. Stretches are read newest first, so each is known before its ack is met. */
  private readonly abandoned = new Set<number>();

  constructor(
    private readonly run: Run,
    private readonly filter: LogFilter,
  ) {}

  page({ offset, count, untilEvent: pinned = Infinity }: LogWindow): LogPage {
    const deadline = performance.now() + SEARCH_SLICE_MS;
    const untilEvent = Math.min(pinned, this.run.world.events);
    const rows: LogRow[] = [];
    let found = 0;
    let hasSearched = false;
    for (const [place, stretch] of this.stretches(untilEvent).entries()) {
      let reading = this.readings.get(stretch.world);
      if (reading?.untilEvents !== stretch.untilEvents) {
        if (found > offset + count) return { offset, rows, found, search: 'more', untilEvent };
        if (hasSearched && performance.now() > deadline)
          return { offset, rows, found, search: 'unfinished', untilEvent };
        reading = this.read(stretch);
        // The newest stretch grows while the run plays, so reading it brings the search no further.
        hasSearched = place > 0;
      }
      if (found < offset + count && found + reading.count > offset) {
        const finds = reading.finds ?? this.read(stretch).finds!;
        rows.push(...finds.slice(Math.max(0, offset - found), offset + count - found).map(rowOf));
      }
      found += reading.count;
    }
    return { offset, rows, found, search: 'complete', untilEvent };
  }

  private stretches(untilEvent: number): Stretch[] {
    const { message } = this.filter;
    return this.run
      .stretches()
      .filter(({ world, index }) => world.events < untilEvent && (message === undefined || index.mayHave(message)))
      .map((stretch) => ({ ...stretch, untilEvents: Math.min(stretch.untilEvents, untilEvent) }))
      .reverse();
  }

  private read(stretch: Stretch): Reading {
    const { fates } = this.run.world.ledger;
    let finds: Logged[] = [];
    this.run.replayStretch(stretch, (event, world) => {
      if (event.type === 'abandoned') this.abandoned.add(event.copy.id);
      const client = 'client' in event ? event.client : 'channel' in event ? world.clientOf(event.channel) : null;
      const kind = kindOf(event, client);
      const logged = kind && { number: world.events, timeMs: world.timeMs, event, client, kind };
      if (logged && passes(logged, this.filter, fates)) finds.push(logged);
    });
    if (isAckedEntry(this.filter.entry)) {
      finds = finds.filter(({ event }) => !('copy' in event && this.abandoned.has(event.copy.id)));
    }
    const reading = { untilEvents: stretch.untilEvents, count: finds.length, finds: finds.reverse() };
    this.readings.set(stretch.world, reading);
    if (finds.length > FEW_FINDS && this.large.push(reading) > STRETCHES_KEPT) this.large.shift()!.finds = null;
    return reading;
  }
}
