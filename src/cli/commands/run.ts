import { InputError } from '../../formats/InputError';
import { countOf } from '../../scenario/countOf';
import { formatDuration, parseDuration } from '../../scenario/duration';
import { quoted } from '../../scenario/problem';
import { Run, replay } from '../../simulation/Run';
import { type CheckResult, defaultEndMs, evaluateChecks } from '../../simulation/checks';
import { columns } from '../Terminal';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { options, terminal } = invocation;
  const untilMs = options.until === undefined ? undefined : readUntil(options.until);
  const { scenario } = await loadFile(invocation);
  const endMs = untilMs ?? defaultEndMs(scenario);
  const played = new Run(scenario);
  const refusals = played.refusals.map(({ text }) => text);
  replay(
    played.world,
    (event, { timeMs }) => {
      if (event.type !== 'action-done' || !event.refusal) return;
      const { kind } = scenario.script[event.index]!;
      refusals.push(`The script's ${kind} at ${formatDuration(timeMs)}: ${event.refusal.text}`);
    },
    endMs,
  );
  played.seek(endMs);
  const checks = evaluateChecks(scenario, endMs);
  const { halted, timeMs } = played;
  if (options.json) {
    const results = checks.map(({ name, passed, detail }) => ({ name, passed, detail }));
    terminal.printJson({ time_ms: timeMs, halted, queues: played.queueCounts(), checks: results, refusals });
  } else {
    terminal.print([
      ...refusals.map((text) => `Refused: ${text}`),
      halted === null ? `At ${formatDuration(timeMs)}:` : `Halted at ${formatDuration(timeMs)}. ${halted}`,
      ...describeQueues(played),
      ...describeChecks(checks),
    ]);
  }
  return halted !== null || checks.some(({ passed }) => !passed) ? 1 : 0;
}

function readUntil(text: string): number {
  const ms = parseDuration(/^\d+$/.test(text) ? `${text}ms` : text);
  if (ms === null) throw new InputError(`--until takes a duration such as 250ms, 60s, 5m or 1h, not ${quoted(text)}.`);
  return ms;
}

function describeQueues(played: Run): string[] {
  // The name comes last, where wide characters cannot push a column out of line.
  const rows = Array.from(played.queueCounts(), ([name, { ready, unacked }]) => [`  ${ready}`, `${unacked}`, name]);
  return rows.length === 0 ? ['  There are no queues.'] : columns([['  ready', 'unacked', 'queue'], ...rows]);
}

function describeChecks(checks: readonly CheckResult[]): string[] {
  if (checks.length === 0) return [];
  return [
    '',
    `${checks.filter(({ passed }) => passed).length} of ${countOf(checks.length, 'check')} passed:`,
    ...checks.map(({ name, passed, detail }) => (passed ? `  pass  ${name}` : `  FAIL  ${name}. ${detail}`)),
  ];
}
