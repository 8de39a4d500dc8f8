import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** For suites that time the built site or command: builds them, unless an earlier suite of this run has. */
export function buildOnce(): void {
  const builtMs = statSync('dist/index.html', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (builtMs < Number(process.env.BENCH_STARTED_MS))
    execSync('npm run -s build', { stdio: ['ignore', 'ignore', 'inherit'] });
}
