import { messageIdOf } from '../../simulation/events';
import { replay, type Run, type Stretch, type Visitor } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import { describeEvent } from './describeEvent';
import { isAckedEntry, kindOf, messageOf, passes, type LogFilter, type Logged, type LogKind } from './logFilter';

/** The newest stretch gets longer, since there are no rows to show until it is read. */
const SLICE_MS = { newest: 100, earlier: 30 };
const EVENTS_AT_A_TIME = 2000;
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

/** What has been found in a stretch so far. */
interface Reading {
  untilEvents: number;
  count: number;
  /** Oldest first. Null once they have been let go. */
  finds: Logged[] | null;
  /** It has been shown, so emptying the page while reading on would make it flicker. */
  wasComplete: boolean;
}

/** The events that pass one filter. It remembers how many each stretch holds, and plays one again to show them. */
export class EventLog {
  private readonly readings = new WeakMap<World, Reading>();
  /** Where the latest few readings stopped, so that a stretch that grows is not read from its start. */
  private readonly bookmarks = new Map<Reading, World>();
  private unfinished: readonly [Reading, scratch: World] | null = null;
  /** Auto-acked copies that were then lost. Stretches are read newest first, so each is known before its ack is met. */
  private readonly abandoned = new Set<number>();

  constructor(
    private readonly run: Run,
    private readonly filter: LogFilter,
  ) {}

  page({ offset, count, untilEvent: pinned = Infinity }: LogWindow): LogPage {
    const untilEvent = Math.min(pinned, this.run.world.events);
    let rows: LogRow[] = [];
    let found = 0;
    let searchUntil: number | undefined;
    for (const [place, stretch] of this.stretches(untilEvent).entries()) {
      let reading = this.readings.get(stretch.world);
      if (reading?.untilEvents !== stretch.untilEvents) {
        if (found > offset + count) return { offset, rows, found, search: 'more', untilEvent };
        const nowMs = performance.now();
        const deadline = place === 0 ? nowMs + SLICE_MS.newest : (searchUntil ??= nowMs + SLICE_MS.earlier);
        reading = nowMs > deadline ? undefined : this.read(stretch, deadline);
        if (!reading?.wasComplete) return { offset, rows, found, search: 'unfinished', untilEvent };
      }
      if (found < offset + count && found + reading.count > offset) {
        const finds = reading.finds ?? this.read(stretch, Infinity).finds!;
        const [from, to] = [Math.max(0, found + finds.length - offset - count), found + finds.length - offset];
        rows = rows.concat(finds.slice(from, to).reverse().map(rowOf));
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

  private read(stretch: Stretch, deadline: number): Reading {
    const { untilEvents, untilMs } = stretch;
    const [reading, scratch] = this.resume(stretch);
    const visit = this.collector(reading.finds!);
    let isDone;
    do {
      const stopAt = Math.min(untilEvents, scratch.events + EVENTS_AT_A_TIME);
      replay(scratch, visit, untilMs, stopAt);
      isDone = scratch.events >= untilEvents || scratch.events < stopAt;
    } while (!isDone && (reading.wasComplete || performance.now() < deadline));
    if (isAckedEntry(this.filter.entry)) {
      reading.finds = reading.finds!.filter(({ event }) => !('copy' in event && this.abandoned.has(event.copy.id)));
    }
    reading.count = reading.finds!.length;
    reading.untilEvents = isDone ? untilEvents : scratch.events;
    reading.wasComplete = isDone;
    if (isDone) this.keep(reading, scratch);
    else this.unfinished = [reading, scratch];
    return reading;
  }

  private resume({ world, untilEvents }: Stretch): [Reading, scratch: World] {
    const known = this.readings.get(world);
    const bookmark = known && (this.unfinished?.[0] === known ? this.unfinished[1] : this.bookmarks.get(known));
    if (bookmark && bookmark.events <= untilEvents) return [known, bookmark];
    const reading = { untilEvents: world.events, count: 0, finds: [], wasComplete: false };
    this.readings.set(world, reading);
    return [reading, world.clone(this.run.script)];
  }

  private collector(finds: Logged[]): Visitor {
    const { fates } = this.run.world.ledger;
    return (event, world) => {
      if (event.type === 'abandoned') this.abandoned.add(event.copy.id);
      const client = 'client' in event ? event.client : 'channel' in event ? world.clientOf(event.channel) : null;
      const kind = kindOf(event, client);
      const logged = kind && { number: world.events, timeMs: world.timeMs, event, client, kind };
      if (logged && passes(logged, this.filter, fates)) finds.push(logged);
    };
  }

  private keep(reading: Reading, scratch: World): void {
    if (this.unfinished?.[0] === reading) this.unfinished = null;
    this.bookmarks.delete(reading);
    this.bookmarks.set(reading, scratch);
    if (this.bookmarks.size <= STRETCHES_KEPT) return;
    const oldest = this.bookmarks.keys().next().value!;
    this.bookmarks.delete(oldest);
    if (oldest.count > FEW_FINDS) oldest.finds = null;
  }
}
