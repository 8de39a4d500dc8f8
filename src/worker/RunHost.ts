import type { Scenario } from '../scenario/schema/scenario';
import { messageIdOf } from '../simulation/events';
import { replay, Run } from '../simulation/Run';
import type { Observer } from '../simulation/World';
import type { Frame, Journey } from './frame';
import { FrameMaker } from './frames/FrameMaker';
import { JourneyTracer } from './frames/JourneyTracer';
import { isKind, pauseReason } from './pauseConditions';
import type { ClockApi, JumpKind, LoadOptions, PauseOn } from './protocol';
import { Scout } from './Scout';

const PLAY_SLICE_MS = 12;
const WORK_SLICE_MS = 40;
const EVENTS_BETWEEN_CLOCK_READS = 256;
/** How many steps of a frame are traced, and how many hops end the tracing early. */
const SAMPLED = { journeys: 96, hops: 320 };
const FOLLOWED = { journeys: 8, hops: 2000 };
const SEARCH = { events: 10_000_000, eventsAtATime: 2000 };
const SOUGHT: Record<JumpKind, string> = { expiry: 'expires', 'dead-letter': 'is dead-lettered', drop: 'is dropped' };

/** Long work, which yields its progress from 0 to 1 whenever it could be interrupted. */
type Work = Generator<number, void>;

/** Plays a run for the page, in slices short enough to keep answering. */
export class RunHost implements ClockApi {
  private current: Run | null = null;
  private readonly frames = new FrameMaker();
  private work: Work | null = null;
  private scout: Scout | null = null;
  private journeys: Journey[] = [];
  private pausedBy: string | undefined;
  /** Time asked for but not yet played, because the clock counts whole milliseconds. */
  private owedMs = 0;
  private stepsInLastFrame = 0;
  private eventsAtLastLook = 0;
  private lastFrameCostMs = 0;

  get run(): Run {
    if (!this.current) throw new Error('No scenario has been loaded.');
    return this.current;
  }

  load(sections: Partial<Scenario>, { atMs, follow, followLastPublish }: LoadOptions = {}): Frame {
    const previous = this.current;
    const scenario = { ...previous?.scenario, ...sections } as Scenario;
    const nowMs = previous?.timeMs ?? 0;
    if (!previous?.hasDesignOf(scenario)) {
      this.current = new Run(scenario);
      this.scout = null;
      this.frames.jumped();
      this.frames.rewritten(0);
      const last = this.run.script.findLastIndex(({ action }) => action.kind === 'publish' && action.at <= nowMs);
      const resend = followLastPublish && atMs === undefined && previous && last >= 0;
      return this.begin(resend ? this.reach(this.run.script[last]!.action.at, last) : this.reach(atMs ?? 0));
    }
    const { world } = previous;
    const seenMs = Math.max(previous.horizonMs, this.scout?.untilMs ?? 0);
    const firstChanged = previous.rescript(scenario);
    // Another document may have the same design, and has no future yet.
    const isChange = follow || followLastPublish;
    this.scout = isChange && seenMs > Math.max(previous.horizonMs, atMs ?? nowMs) ? new Scout(previous, seenMs) : null;
    if (firstChanged === null && atMs === undefined) return this.carryOn();
    if (previous.world !== world) {
      this.frames.jumped();
      this.frames.rewritten(previous.world.events + 1);
    }
    const toMs = atMs ?? nowMs;
    if (toMs !== nowMs) this.frames.jumped();
    return this.begin(this.reach(toMs, follow ? (firstChanged ?? Infinity) : Infinity));
  }

  advance(byMs: number, pauseOn: PauseOn = {}): Frame {
    if (this.work) return this.carryOn();
    this.owedMs += byMs;
    const wholeMs = Math.floor(this.owedMs);
    this.owedMs -= wholeMs;
    if (byMs > 0) this.play(this.run.timeMs + wholeMs, pauseOn);
    if (!this.scout?.carryOn()) this.scout = null;
    return this.frame();
  }

  seek(toMs: number): Frame {
    this.frames.jumped();
    return this.begin(this.reach(Math.max(0, Math.round(toMs))));
  }

  step(direction: 1 | -1): Frame {
    if (direction === -1) return this.begin(this.reachStep(Math.max(0, this.run.world.steps - 1)));
    this.stepForward();
    return this.cancel();
  }

  jump(kind: JumpKind): Frame {
    return this.begin(this.findAndShow(kind));
  }

  cancel(): Frame {
    this.work = null;
    return this.frame();
  }

  private begin(work: Work): Frame {
    this.work = work;
    return this.carryOn();
  }

  private carryOn(): Frame {
    // A large design's frames are costly, and must not take most of the time.
    const deadline = performance.now() + Math.max(WORK_SLICE_MS, 3 * this.lastFrameCostMs);
    while (this.work) {
      const { done, value } = this.work.next();
      if (done) this.work = null;
      else if (performance.now() > deadline) return { ...this.frame(), progress: value };
    }
    return this.frame();
  }

  private frame(): Frame {
    const startMs = performance.now();
    const frame = {
      ...this.frames.snapshot(this.run),
      journeys: this.journeys,
      pausedBy: this.pausedBy,
      scoutingToMs: this.scout?.untilMs,
    };
    this.journeys = [];
    this.pausedBy = undefined;
    this.lastFrameCostMs = performance.now() - startMs;
    return frame;
  }

  /** Counts events and not steps, since one step can fan out to thousands of queues. */
  private isTimeToLook(): boolean {
    const { events } = this.run.world;
    if (Math.abs(events - this.eventsAtLastLook) < EVENTS_BETWEEN_CLOCK_READS) return false;
    this.eventsAtLastLook = events;
    return true;
  }

  private play(toMs: number, pauseOn: PauseOn): void {
    const deadline = performance.now() + PLAY_SLICE_MS;
    const watch = pauseOn.drop || pauseOn.deadLetter || pauseOn.routingKey ? this.pauser(pauseOn) : null;
    // An odd stride does not fall into step with clients that take turns.
    const stride = Math.ceil(this.stepsInLastFrame / SAMPLED.journeys) | 1;
    let hops = 0;
    let steps = 0;
    for (; this.pausedBy === undefined; steps++) {
      const tracer = steps % stride === 0 && hops < SAMPLED.hops ? new JourneyTracer(SAMPLED.hops) : null;
      if (!this.stepWith(toMs, tracer, watch)) break;
      if (tracer) hops += this.show(tracer, false);
      if (this.isTimeToLook() && performance.now() > deadline) break;
    }
    this.stepsInLastFrame = steps;
  }

  private pauser(pauseOn: PauseOn): Observer {
    return (event) => {
      const reason = pauseReason(event, pauseOn);
      if (reason) this.pausedBy ??= `Paused: message ${messageIdOf(event)} ${reason}.`;
    };
  }

  private stepWith(limitMs: number, tracer: JourneyTracer | null, watch: Observer | null = null): boolean {
    const { world } = this.run;
    world.observer = tracer
      ? (event) => {
          tracer.observe(event, world);
          watch?.(event, world);
        }
      : watch;
    const stepped = this.run.stepUpTo(limitMs);
    world.observer = null;
    return stepped;
  }

  private show({ hops }: JourneyTracer, followed: boolean): number {
    if (hops.length > 0) this.journeys.push({ followed, hops });
    return hops.length;
  }

  private stepInView(limitMs: number, followed: boolean): boolean {
    const tracer = new JourneyTracer((followed ? FOLLOWED : SAMPLED).hops);
    const stepped = this.stepWith(limitMs, tracer);
    this.show(tracer, followed);
    return stepped;
  }

  /** Goes to a moment, showing the journeys of the actions at that moment from place `firstShown` in the script on. */
  private *reach(toMs: number, firstShown = Infinity): Work {
    const { run } = this;
    const before = run.world;
    run.approach(toMs, firstShown);
    if (run.world !== before) this.frames.jumped();
    const fromMs = run.timeMs;
    let followed = 0;
    for (;;) {
      const { world } = run;
      const shown =
        followed < FOLLOWED.journeys &&
        world.actionsDone >= firstShown &&
        world.isActionNext() &&
        world.nextMs() === toMs;
      if (shown) followed++;
      // Playing starts after the first instant, so what happens at it would otherwise never be seen.
      const opening = toMs === 0 && this.journeys.length < SAMPLED.journeys;
      if (!(shown || opening ? this.stepInView(toMs, shown) : run.stepUpTo(toMs))) return;
      if (this.isTimeToLook()) yield (run.timeMs - fromMs) / (toMs - fromMs || 1);
    }
  }

  private *reachStep(target: number): Work {
    const { run } = this;
    this.frames.jumped();
    run.restore((world) => (target === 0 ? world.events === 0 && world.timeMs === 0 : world.steps <= target));
    const first = run.world.steps;
    while (run.world.steps < target && run.stepUpTo(Infinity)) {
      if (this.isTimeToLook()) yield (run.world.steps - first) / (target - first);
    }
  }

  /** A timer may turn out to have nothing to do, and the clock must not move for that. */
  private stepForward(): void {
    const { world } = this.run;
    const { steps } = world;
    if (replay(world.clone(), () => true, Infinity)) while (world.steps === steps) this.stepInView(Infinity, true);
    else if (world.halted === null) this.pausedBy = 'Nothing more will happen until you publish or change something.';
  }

  /** Searches on a scratch copy, so that finding nothing, or being cancelled, leaves the run where it was. */
  private *findAndShow(kind: JumpKind): Work {
    const scout = this.run.world.clone();
    const firstEvent = scout.events;
    while (!replay(scout, (event) => isKind(event, kind), Infinity, scout.events + SEARCH.eventsAtATime)) {
      const progress = (scout.events - firstEvent) / SEARCH.events;
      if (scout.nextMs() === Infinity || progress >= 1) {
        const span = progress >= 1 ? `in the next ${SEARCH.events / 1e6} million events` : 'from here on';
        this.pausedBy = `No message ${SOUGHT[kind]} ${span}.`;
        return;
      }
      yield progress;
    }
    yield* this.reachStep(scout.steps - 1);
    this.stepForward();
  }
}
