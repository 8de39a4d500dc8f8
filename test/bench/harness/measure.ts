/** Prepares a round, untimed, and returns the work to time. The work returns how many operations it did. */
export type Contender = () => () => number;

export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Bytes in use, typed arrays included, once garbage has been collected. */
export function liveBytes(): number {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/**
 * Each contender's median operations per CPU second. They take turns, so that a busy spell on the machine slows all
 * alike, and the first rounds only warm up the compiler.
 */
export function race<Name extends string>(
  contenders: Record<Name, Contender>,
  { rounds = 5, warmUps = 2 } = {},
): Record<Name, number> {
  const entries = Object.entries<Contender>(contenders).map(([name, prepare]) => ({
    name,
    prepare,
    rates: [] as number[],
  }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { prepare, rates } of entries) {
      const work = prepare();
      // Two minor collections move what was prepared out of the way, so that the work pays only for its own garbage.
      for (let pass = 0; pass < 2; pass++) gc!({ type: 'minor' });
      let operations = 0;
      const ms = cpuMs(() => (operations = work()));
      if (round >= 0) rates.push((operations * 1000) / ms);
    }
  }
  return Object.fromEntries(entries.map(({ name, rates }) => [name, median(rates)])) as Record<Name, number>;
}

export function describeRates(rates: Record<string, number>): string {
  return Object.entries(rates)
    .map(([name, rate]) => `${name} ${Number(rate.toPrecision(3)).toLocaleString('en')}/s`)
    .join(', ');
}
