import type { NodeId } from '../../../scenario/graphIds';
import type { Hop, Journey } from '../../../worker/frame';
import { keyColour } from '../../widgets/keyColour';
import type { Path } from '../lines/path';
import type { Scene } from '../view/sceneStore';

/** One hop being played. Times are the page's, not the simulation's. */
export interface Flight {
  readonly hop: Hop;
  readonly followed: boolean;
  readonly colour: string;
  readonly startMs: number;
  readonly endMs: number;
  /** One of several copies that leave an exchange together. */
  readonly fansOut: boolean;
  /** Looked up when the flight is first drawn, and again in each new scene. */
  course: Path | null;
  courseIn: Scene | null;
}

/** The reason shown where messages died. Repeats add to one caption, so that it stays readable under load. */
export interface Epitaph {
  readonly node: NodeId;
  readonly kind: Hop['kind'];
  readonly text: string;
  readonly startMs: number;
  endMs: number;
  message: number;
}

export const HOP_MS = 460;
const CATCHING_UP_HOP_MS = 340;
const FOLLOWED_HOP_MS = 560;
/** A long cascade is played faster, so that the clock is not held for ever. */
const MAX_JOURNEY_MS = 5000;
/** How long a hop may wait for the same copy's previous one to land. */
const MAX_LAG_MS = 2000;
const FILE = { gapMs: 70, lengthMs: 600 };
const EPITAPH_MS = 2600;
const MAX_FLIGHTS = 20_000;

export function isInPlace({ kind }: Hop): boolean {
  return kind === 'ack' || kind === 'expire' || kind === 'drop';
}

/** The timetable of everything that moves. Hops take no simulated time, so the page gives them some of its own. */
export class Traffic {
  readonly flights: Flight[] = [];
  readonly epitaphs = new Map<string, Epitaph>();
  /** When each copy that is still on its way will land. Until then it is not shown where it is going. */
  readonly landingMs = new Map<number, number>();

  /** Until when each queue is losing messages faster than their dots can reach it. */
  private readonly outrunMs = new Map<NodeId, number>();

  get isStill(): boolean {
    return this.flights.length === 0 && this.epitaphs.size === 0;
  }

  /** Journeys that set out from one node together go in single file, or a burst would look like one message. */
  addAll(journeys: readonly Journey[], nowMs: number): void {
    const byStart = Map.groupBy(journeys, ({ hops }) => hops[0]?.from);
    const delaysMs = new Map<Journey, number>();
    for (const file of byStart.values()) {
      const gapMs = Math.min(FILE.gapMs, FILE.lengthMs / file.length);
      for (const [place, journey] of file.entries()) delaysMs.set(journey, place * gapMs);
    }
    for (const journey of journeys) this.add(journey, nowMs + delaysMs.get(journey)!);
  }

  add({ hops, followed }: Journey, nowMs: number): void {
    const first = hops[0];
    if (!first || (!followed && this.flights.length > MAX_FLIGHTS)) return;
    const stages = hops.reduce((most, hop) => Math.max(most, hop.stage), 0) + 1;
    const previousLandsMs = (!followed && first.copy !== null && this.landingMs.get(first.copy)) || nowMs;
    const journeyStartMs = Math.min(Math.max(previousLandsMs, nowMs), nowMs + MAX_LAG_MS);
    const usualHopMs = journeyStartMs > nowMs ? CATCHING_UP_HOP_MS : HOP_MS;
    const hopMs = Math.min(followed ? FOLLOWED_HOP_MS : usualHopMs, MAX_JOURNEY_MS / stages);

    for (const [index, hop] of hops.entries()) {
      const startMs = journeyStartMs + hop.stage * hopMs;
      const endMs = startMs + hopMs;
      const fansOut =
        hop.kind === 'route' && leaveTogether(hop, hops[index + 1]) && !leaveTogether(hop, hops[index - 1]);
      this.flights.push({
        hop,
        followed,
        colour: keyColour(hop.routingKey),
        startMs,
        endMs,
        fansOut,
        course: null,
        courseIn: null,
      });
      if (hop.copy !== null && !isInPlace(hop)) this.landingMs.set(hop.copy, endMs);
      else if (!followed && hop.kind === 'drop' && this.landingMs.has(hop.copy!))
        this.outrunMs.set(hop.to, nowMs + MAX_LAG_MS);
      if (hop.kind === 'drop' || hop.kind === 'return' || followed) this.mourn(hop, startMs);
    }
  }

  /** Whether to show a copy where it is. A queue that loses all before they land would otherwise look empty when full. */
  hasReached(node: NodeId, copy: number, nowMs: number): boolean {
    return !this.landingMs.has(copy) || (this.outrunMs.get(node) ?? 0) > nowMs;
  }

  /** Forgets what has finished. */
  advanceTo(nowMs: number): void {
    // In place, because a new list of thousands for every frame keeps the collector busy.
    let kept = 0;
    for (const flight of this.flights) {
      const { hop, endMs } = flight;
      if (endMs > nowMs) this.flights[kept++] = flight;
      else if (hop.copy !== null && this.landingMs.get(hop.copy) === endMs) this.landingMs.delete(hop.copy);
    }
    this.flights.length = kept;
    for (const [key, { endMs }] of this.epitaphs) if (endMs <= nowMs) this.epitaphs.delete(key);
  }

  clear(): void {
    this.flights.length = 0;
    this.epitaphs.clear();
    this.landingMs.clear();
    this.outrunMs.clear();
  }

  private mourn({ kind, label, from, to, message }: Hop, startMs: number): void {
    if (!label) return;
    const node = from ?? to;
    const key = `${label}\n${node}`;
    const epitaph = this.epitaphs.get(key) ?? { node, kind, text: label, startMs, endMs: 0, message };
    this.epitaphs.set(key, Object.assign(epitaph, { endMs: startMs + EPITAPH_MS, message }));
  }
}

function leaveTogether(hop: Hop, other: Hop | undefined): boolean {
  return other?.kind === 'route' && other.stage === hop.stage && other.from === hop.from;
}
