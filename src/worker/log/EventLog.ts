import { messageIdOf } from '../../simulation/events';
import type { Run, Stretch } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import { describeEvent } from './describeEvent';
import { kindOf, messageOf, passes, type LogFilter, type Logged, type LogKind } from './logFilter';

const SEARCH_SLICE_MS = 30;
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

/** The events that pass one filter. It remembers how many each stretch holds, and plays one again to show them. */
export class EventLog {
  private readonly counts = new WeakMap<World, { readonly untilEvents: number; readonly count: number }>();
  private recent: { readonly stretch: Stretch; readonly found: readonly Logged[] }[] = [];

  constructor(
    private readonly run: Run,
    private readonly filter: LogFilter,
  ) {}

  page({ offset, count, untilEvent: pinned = Infinity }: LogWindow): LogPage {
    const deadline = performance.now() + SEARCH_SLICE_MS;
    const untilEvent = Math.min(pinned, this.run.world.events);
    const rows: LogRow[] = [];
    let found = 0;
    for (const stretch of this.stretches(untilEvent)) {
      let size = this.knownCount(stretch);
      if (size === undefined && (found > offset + count || performance.now() > deadline)) {
        return { offset, rows, found, search: found > offset + count ? 'more' : 'unfinished', untilEvent };
      }
      size ??= this.read(stretch).length;
      if (size > 0 && found < offset + count && found + size > offset) {
        rows.push(
          ...this.read(stretch)
            .slice(Math.max(0, offset - found), offset + count - found)
            .map(rowOf),
        );
      }
      found += size;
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

  private knownCount({ world, untilEvents }: Stretch): number | undefined {
    const known = this.counts.get(world);
    return known?.untilEvents === untilEvents ? known.count : undefined;
  }

  /** Newest first. */
  private read(stretch: Stretch): readonly Logged[] {
    const { world: start, untilEvents } = stretch;
    const kept = this.recent.find(
      (entry) => entry.stretch.world === start && entry.stretch.untilEvents === untilEvents,
    );
    if (kept) return kept.found;
    const { fates } = this.run.world.ledger;
    const found: Logged[] = [];
    this.run.replayStretch(stretch, (event, world) => {
      const client = 'client' in event ? event.client : 'channel' in event ? world.clientOf(event.channel) : null;
      const kind = kindOf(event, client);
      const logged = kind && { number: world.events, timeMs: world.timeMs, event, client, kind };
      if (logged && passes(logged, this.filter, fates)) found.push(logged);
    });
    found.reverse();
    this.counts.set(start, { untilEvents, count: found.length });
    this.recent = [{ stretch, found }, ...this.recent].slice(0, STRETCHES_KEPT);
    return found;
  }
}
