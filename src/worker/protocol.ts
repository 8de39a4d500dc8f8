import type { ProxyMarked } from 'comlink';
import type { Scenario } from '../scenario/schema/scenario';
import type { Frame } from './frame';
import type { QueryModules } from './queryModules';

export interface LoadOptions {
  /** Where to be afterwards. By default an action keeps the current moment and an edit to the design starts at 0. */
  readonly atMs?: number;
  /** After an edit to the design, go to the latest scripted publish at or before the current moment and show it again. */
  readonly followLastPublish?: boolean;
  /** Show the journeys of the actions at the moment arrived at: for a publish by hand. */
  readonly follow?: boolean;
}

export interface PauseOn {
  /** A message is unroutable or lost. */
  readonly drop?: boolean;
  readonly deadLetter?: boolean;
  /** A message is published with a key that matches this topic pattern. */
  readonly routingKey?: string;
}

export type JumpKind = 'expiry' | 'dead-letter' | 'drop';

/** No call takes long. While a frame has `progress`, the work is unfinished and `advance` carries on with it. */
export interface ClockApi {
  /** After the first time, the sections that have changed are enough. */
  load(sections: Partial<Scenario>, options?: LoadOptions): Frame;
  /** `byMs` may be a fraction. When the worker cannot keep up, the clock moves less far than asked. */
  advance(byMs: number, pauseOn?: PauseOn): Frame;
  seek(toMs: number): Frame;
  step(direction: 1 | -1): Frame;
  /** To the next such event. When there is none the run stays where it is, and `pausedBy` says so. */
  jump(kind: JumpKind): Frame;
  /** Gives up unfinished work. */
  cancel(): Frame;
}

/** A query module's functions as the page calls them: without the run, which the worker supplies. */
type Queries<Module> = ProxyMarked & {
  [Name in keyof Module]: Module[Name] extends (run: never, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

/** What the run's worker exposes. A query reads `api.history.ledger()`. */
export type RunApi = ClockApi & { ping(): void } & {
  readonly [Name in keyof QueryModules]: Queries<QueryModules[Name]>;
};
