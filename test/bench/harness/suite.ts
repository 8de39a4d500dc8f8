/** One target, and what was measured against it. */
export interface Row {
  readonly name: string;
  readonly value: number;
  readonly target: number;
  readonly met: boolean;
  /** For people: the figures behind a ratio, say. */
  readonly note?: string;
}

export interface SuiteOptions {
  /** Also run the measurements that take too long for every run. */
  readonly soak: boolean;
}

/** The default export of a `*.bench.ts` file. Each runs in a process of its own. */
export type Suite = (options: SuiteOptions) => Row[] | Promise<Row[]>;

/** The name states the unit. */
export function atLeast(name: string, value: number, target: number, note?: string): Row {
  return { name, value, target, met: value >= target, note };
}

/** The name states the unit. */
export function atMost(name: string, value: number, target: number, note?: string): Row {
  return { name, value, target, met: value <= target, note };
}
