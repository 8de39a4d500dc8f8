import type { Broker } from '../broker/Broker';
import type { Scenario } from '../scenario/schema/scenario';
import { declareDesign, type Refusal } from './declareDesign';
import type { RunEvent } from './events';
import { Checkpoints, type Checkpoint } from './history/Checkpoints';
import { Metrics } from './history/Metrics';
import { sameData } from './sameData';
import { scriptSteps, type ScriptStep } from './script/steps';
import { World } from './World';

/** An observer that can end a replay by returning true. */
export type Visitor = (event: RunEvent, world: World) => boolean | void;

export interface Stretch extends Checkpoint {
  readonly untilEvents: number;
  readonly untilMs: number;
}

const DESIGN_SECTIONS = [
  'seed',
  'nodes',
  'exchanges',
  'queues',
  'bindings',
  'policies',
  'operator_policies',
  'producers',
  'consumers',
] as const;

/** Steps a scratch world up to a moment, or to an event count if that comes first. True if the visitor stopped it. */
export function replay(world: World, visit: Visitor, untilMs: number, untilEvents = Infinity): boolean {
  let stopped = false;
  world.observer = (event) => {
    if (!stopped && visit(event, world) === true) stopped = true;
  };
  while (!stopped && world.events < untilEvents) {
    const nextMs = world.nextMs();
    if (nextMs > untilMs || nextMs === Infinity) break;
    world.step(nextMs);
  }
  world.observer = null;
  return stopped;
}

/** A scenario being played. It keeps no trace of events: it goes back to a checkpoint and plays them again. */
export class Run {
  world: World;
  /** The furthest moment simulated so far. */
  horizonMs = 0;
  readonly refusals: readonly Refusal[];
  readonly checkpoints: Checkpoints;
  readonly metrics = new Metrics();

  constructor(public scenario: Scenario) {
    const design = declareDesign(scenario);
    this.refusals = design.refusals;
    this.world = World.start(scenario, scriptSteps(scenario.script), design);
    this.checkpoints = new Checkpoints(this.world);
  }

  get timeMs(): number {
    return this.world.timeMs;
  }

  /** For reading only. */
  get broker(): Broker {
    return this.world.broker;
  }

  get halted(): string | null {
    return this.world.halted;
  }

  get script(): readonly ScriptStep[] {
    return this.world.script;
  }

  /** Goes to a moment, earlier or later, including all that happens at it. */
  seek(toMs: number): void {
    this.approach(toMs);
    while (this.stepUpTo(toMs));
  }

  /** Gets as near as checkpoints allow. With `beforeAction`, to a place where that action has yet to be done. */
  approach(toMs: number, beforeAction = Infinity): void {
    this.restore((world) => world.timeMs <= toMs && world.actionsDone <= beforeAction);
  }

  /** Moves to the latest known state that passes the test, which must hold from the start up to some point. */
  restore(test: (world: World) => boolean): void {
    const checkpoint = this.checkpoints.latest(test);
    if (!test(this.world) || checkpoint.events > this.world.events) this.world = checkpoint.clone(this.script);
  }

  /** Takes one step if one is due by then. Otherwise it lets time pass up to then, and returns false. */
  stepUpTo(limitMs: number, world: World = this.world): boolean {
    const { checkpoints } = this;
    const nextMs = world.nextMs();
    const stepping = nextMs <= limitMs && nextMs !== Infinity;
    const toMs = stepping ? nextMs : limitMs;
    if (!stepping && (world.halted !== null || limitMs === Infinity || limitMs <= world.timeMs)) return false;

    if (toMs > this.horizonMs) {
      this.metrics.beforeMovingTo(world, toMs);
      this.horizonMs = toMs;
    }
    if (!stepping) {
      world.moveClock(toMs);
      return false;
    }
    const { last } = checkpoints;
    world.index = world.events >= last.world.events ? last.index : null;
    world.step(toMs);
    if (world.events >= checkpoints.dueAtEvents) checkpoints.take(world);
    return true;
  }

  hasDesignOf(scenario: Scenario): boolean {
    return DESIGN_SECTIONS.every((section) => sameData(this.scenario[section], scenario[section]));
  }

  /**
   * Takes on another script for the same design, going back if the present no longer follows from it. Returns the place
   * of the first step that differs, or null if none does.
   */
  rescript(scenario: Scenario): number | null {
    const before = this.script;
    const after = scriptSteps(scenario.script);
    let place = 0;
    while (place < before.length && sameData(before[place]!.action, after[place]?.action)) place++;
    this.scenario = scenario;
    this.world.script = after;
    if (place === before.length && place === after.length) return null;

    const fromMs = Math.min(before[place]?.action.at ?? Infinity, after[place]?.action.at ?? Infinity);
    const stillTrue = (world: World): boolean => world.actionsDone <= place && world.timeMs <= fromMs;
    this.checkpoints.keepWhile(stillTrue);
    this.metrics.forgetFrom(fromMs);
    this.horizonMs = Math.min(this.horizonMs, fromMs);
    if (!stillTrue(this.world)) this.restore(stillTrue);
    return place;
  }

  /** A scratch copy of the latest checkpoint that passes the test. */
  forkAt(test: (world: World) => boolean): World {
    return this.checkpoints.latest(test).clone(this.script);
  }

  /** The stretches between checkpoints that make up the past, oldest first. */
  stretches(): Stretch[] {
    const now = this.world;
    return this.checkpoints.list
      .filter(({ world }) => world.events < now.events)
      .map((checkpoint, place, past) => {
        const { events, timeMs } = past[place + 1]?.world ?? now;
        return { ...checkpoint, untilEvents: events, untilMs: timeMs };
      });
  }

  /** Plays a stretch again on a scratch copy. True if the visitor stopped it. */
  replayStretch({ world, untilMs, untilEvents }: Stretch, visit: Visitor): boolean {
    return replay(world.clone(this.script), visit, untilMs, untilEvents);
  }

  /** Plays the future on a scratch copy, which it returns. */
  lookAhead(untilMs: number, visit: Visitor, maxEvents = 100_000): World {
    const world = this.world.clone();
    replay(world, visit, untilMs, world.events + maxEvents);
    return world;
  }
}
