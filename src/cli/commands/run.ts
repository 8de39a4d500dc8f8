import { InputError } from '../../formats/InputError';
import { countOf } from '../../scenario/countOf';
import { formatDuration, parseDuration } from '../../scenario/duration';
import { onOneLine, quoted } from '../../scenario/problem';
import { Run, type Visitor, replay } from '../../simulation/Run';
import { type CheckResult, defaultEndMs, evaluateChecks } from '../../simulation/checks';
import { FATES, type Fate } from '../../simulation/ledger/Fates';
import { balanceOf, type Balance } from '../../simulation/ledger/balance';
import { columns } from '../Terminal';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';

const OUTCOMES: Record<Fate, string> = {
  'confirmed-safe': 'confirmed and safe',
  'lost-unnoticed': 'lost without the producer knowing',
  refused: 'refused',
  'processed-twice': 'processed twice',
};

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { options, terminal } = invocation;
  const untilMs = options.until === undefined ? undefined : readUntil(options.until);
  const { scenario, atMs } = await loadFile(invocation);
  const endMs = untilMs ?? atMs ?? defaultEndMs(scenario);
  const played = new Run(scenario);
  const refusals = playNotingRefusals(played, endMs);
  const checks = evaluateChecks(scenario, endMs);
  const { halted, timeMs } = played;
  const balance = balanceOf(played.world);
  if (options.json) {
    const results = checks.map(({ name, passed, detail }) => ({ name, passed, detail }));
    const queues = new Map(
      played.broker
        .queues()
        .map(({ name, ready, unacked, leader }) => [name, { ready, unacked, available: leader !== null }]),
    );
    const outcomes = new Map(Object.entries(balance.fates).map(([fate, count]) => [fate.replace('-', '_'), count]));
    const { published } = balance;
    terminal.printJson({ time_ms: timeMs, halted, queues, published, outcomes, checks: results, refusals });
  } else {
    terminal.print([
      ...refusals.map((text) => `Refused: ${text}`),
      halted === null ? `At ${formatDuration(timeMs)}:` : `Halted at ${formatDuration(timeMs)}. ${halted}`,
      ...describeQueues(played),
      ...describeOutcomes(balance),
      ...describeChecks(checks),
    ]);
  }
  return halted !== null || checks.some(({ passed }) => !passed) ? 1 : 0;
}

/** A client that is refused tries again and again, so each refusal is told once. */
function playNotingRefusals(played: Run, endMs: number): string[] {
  const { scenario, world } = played;
  const refusals = new Set(
    played.refusals.map(({ subject, text }) =>
      'policy' in subject ? `The policy ${quoted(subject.policy)}: ${text}` : text,
    ),
  );
  const note: Visitor = (event) => {
    if (event.type === 'action-done' && event.refusal) {
      const { kind } = scenario.script[event.index]!;
      refusals.add(`The script's ${kind} at ${formatDuration(world.timeMs)}: ${event.refusal.text}`);
    }
    if (event.type === 'channel-closed' && event.cause === 'error' && event.error) {
      const { kind, name } = world.clientOf(event.channel);
      if (kind !== 'script') refusals.add(`The ${kind} ${quoted(name)}: ${event.error.text}`);
    }
  };
  replay(world, note, endMs);
  played.seek(endMs);
  return Array.from(refusals, onOneLine);
}

function readUntil(text: string): number {
  const ms = parseDuration(/^\d+$/.test(text) ? `${text}ms` : text);
  if (ms === null) throw new InputError(`--until takes a duration such as 250ms, 60s, 5m or 1h, not ${quoted(text)}.`);
  return ms;
}

function describeQueues(played: Run): string[] {
  // The name comes last, where wide characters cannot push a column out of line.
  const rows = played.broker
    .queues()
    .map(({ name, ready, unacked, leader }) => [
      `  ${ready}`,
      `${unacked}`,
      leader === null ? `${name} (unavailable)` : name,
    ]);
  return rows.length === 0 ? ['  There are no queues.'] : columns([['  ready', 'unacked', 'queue'], ...rows]);
}

function describeOutcomes({ published, fates }: Balance): string[] {
  if (published === 0) return [];
  const rows = FATES.map((fate) => [`  ${fates[fate]}`, OUTCOMES[fate]]);
  return ['', `Of ${countOf(published, 'message')} published:`, ...columns(rows)];
}

function describeChecks(checks: readonly CheckResult[]): string[] {
  if (checks.length === 0) return [];
  return [
    '',
    `${checks.filter(({ passed }) => passed).length} of ${countOf(checks.length, 'check')} passed:`,
    ...checks.map(({ name, passed, detail }) => (passed ? `  pass  ${name}` : `  FAIL  ${name}. ${detail}`)),
  ];
}
