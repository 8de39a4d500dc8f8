// Usage: npm run bench -- [--json] [--soak] [SUITE]...
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Row } from './harness/suite';

const SUFFIX = '.bench.ts';
const startedMs = Date.now();
const { values: options, positionals: wanted } = parseArgs({
  options: { json: { type: 'boolean' }, soak: { type: 'boolean' } },
  allowPositionals: true,
});

function chooseSuites(): string[] {
  const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith(SUFFIX));
  const all = files.map((file) => file.slice(0, -SUFFIX.length)).sort();
  const unknown = wanted.find((name) => !all.includes(name));
  if (unknown === undefined) return wanted.length > 0 ? wanted : all;
  console.error(`There is no suite "${unknown}". The suites are: ${all.join(', ')}.`);
  process.exit(2);
}

/** A process for each suite keeps one suite's garbage and compiled code from affecting the next. */
async function runSuite(name: string): Promise<Row[]> {
  const url = new URL(name + SUFFIX, import.meta.url).href;
  const child = fork(new URL('harness/runSuite.ts', import.meta.url), options.soak ? [url, '--soak'] : [url], {
    execArgv: [...process.execArgv, '--expose-gc', '--single-threaded-gc'],
    env: { ...process.env, BENCH_STARTED_MS: String(startedMs) },
    // Whatever a suite prints goes to standard error, leaving standard output to the results.
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  let rows: Row[] | undefined;
  child.on('message', (message) => (rows = message as Row[]));
  await once(child, 'close');
  if (rows) return rows;
  process.exitCode = 1;
  return [{ name: `The ${name} suite runs to its end`, value: 0, target: 1, met: false }];
}

function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(4));
}

function describe({ name, value, target, met, note }: Row): string {
  const figures = `${String(rounded(value)).padStart(9)}  target ${String(target).padEnd(7)}`;
  return `  ${met ? 'met   ' : 'MISSED'} ${figures} ${name}${note ? ` [${note}]` : ''}`;
}

const results: Row[] = [];
for (const suite of chooseSuites()) {
  const suiteStartedMs = Date.now();
  const rows = await runSuite(suite);
  results.push(...rows);
  const heading = `${suite} (${Math.round((Date.now() - suiteStartedMs) / 1000)} s)`;
  if (!options.json) console.log([heading, ...rows.map(describe)].join('\n'));
}
console.log(
  options.json
    ? JSON.stringify(results.map(({ name, value, target, met }) => ({ name, value: rounded(value), target, met })))
    : `${results.filter((row) => row.met).length} of ${results.length} targets met`,
);
