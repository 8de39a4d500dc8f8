import type { Check } from '../scenario/schema/check';
import type { Publish } from '../scenario/schema/publish';
import type { Scenario } from '../scenario/schema/scenario';
import { formatDuration } from '../scenario/duration';
import { quoted } from '../scenario/problem';
import { replay, Run, type Visitor } from './Run';
import { scriptSteps } from './script/steps';
import type { World } from './World';

const DEFAULT_RUN_MS = 60_000;

export interface CheckResult {
  /** Its place in the document's checks. */
  readonly index: number;
  readonly name: string;
  readonly passed: boolean;
  /** What was found, as a sentence. */
  readonly detail: string;
}

type Verdict = Pick<CheckResult, 'passed' | 'detail'>;

/** Where a run ends unless told: after a minute, or at its last action or check if that is later. */
export function defaultEndMs({ script, checks }: Scenario): number {
  return [...script, ...checks].reduce(
    (endMs, item) => Math.max(endMs, ('at' in item && item.at) || 0),
    DEFAULT_RUN_MS,
  );
}

/** Plays the scenario once. `endMs` is where a check with no time of its own is judged. */
export function evaluateChecks(scenario: Scenario, endMs = defaultEndMs(scenario)): CheckResult[] {
  if (scenario.checks.length === 0) return [];
  const run = new Run(scenario);
  const momentOf = (check: Check): number => (check.kind === 'reaches' ? 0 : (check.at ?? endMs));
  const judge = (check: Check): Verdict => {
    if (check.kind === 'reaches') return judgeReach(run, check.publish, check.reaches);
    run.seek(momentOf(check));
    if (run.halted) return { passed: false, detail: `The run halted at ${formatDuration(run.timeMs)}. ${run.halted}` };
    return check.kind === 'queue' ? judgeQueue(run.world, check) : judgeLoss(run.world, check.lost);
  };
  return scenario.checks
    .map((check, index) => ({ check, index }))
    .sort((a, b) => momentOf(a.check) - momentOf(b.check))
    .map(({ check, index }) => ({ index, name: check.name ?? describeCheck(check), ...judge(check) }))
    .sort((a, b) => a.index - b.index);
}

function listed(queues: Iterable<string>): string {
  return [...queues].sort().map(quoted).join(', ') || 'no queue';
}

const FIGURES = ['ready', 'unacked', 'received'] as const;

function figures(
  check: Extract<Check, { kind: 'queue' }>,
  values: Partial<Record<(typeof FIGURES)[number], number>>,
): string {
  return FIGURES.filter((figure) => check[figure] !== undefined)
    .map((figure) => `${values[figure]} ${figure}`)
    .join(', ');
}

function lostMessages(count: number): string {
  return count === 0 ? 'Nothing is lost' : count === 1 ? '1 message is lost' : `${count} messages are lost`;
}

function describeCheck(check: Check): string {
  switch (check.kind) {
    case 'reaches':
      return `${quoted(check.publish.routing_key)} to ${check.publish.exchange ? quoted(check.publish.exchange) : 'the default exchange'} reaches ${listed(check.reaches)}`;
    case 'queue':
      return `At ${formatDuration(check.at)}, ${quoted(check.queue)} has ${figures(check, check)}`;
    case 'lost':
      return lostMessages(check.lost) + (check.at === undefined ? '' : ` by ${formatDuration(check.at)}`);
  }
}

/** Publishes on the design alone, with no clients and no script, and waits out any delayed exchange. */
function judgeReach(run: Run, publish: Publish, expected: readonly string[]): Verdict {
  const world = run.checkpoints.list[0]!.world.clone(scriptSteps([{ at: 0, kind: 'publish', publish }]));
  for (const { id } of world.clients) world.agenda.set(id, Infinity);
  const reached = new Set<string>();
  let refusal: string | undefined;
  let delayedUntilMs = 0;
  const watch: Visitor = (event) => {
    if (event.type === 'routed' && event.parent === null) for (const queue of event.route.queues) reached.add(queue);
    if (event.type === 'delayed') delayedUntilMs = Math.max(delayedUntilMs, event.dueMs);
    if (event.type === 'action-done') refusal = event.refusal?.text;
  };
  replay(world, watch, 0);
  replay(world, watch, delayedUntilMs);
  if (refusal !== undefined) return { passed: false, detail: `The publish is refused: ${refusal}` };
  const passed = reached.symmetricDifference(new Set(expected)).size === 0;
  return { passed, detail: `It reaches ${listed(reached)}.` };
}

function judgeQueue({ broker, ledger }: World, check: Extract<Check, { kind: 'queue' }>): Verdict {
  const queue = broker.queue(check.queue);
  if (!queue) return { passed: false, detail: `There is no queue named ${quoted(check.queue)} at that moment.` };
  const found = { ready: queue.ready, unacked: queue.unacked, received: ledger.queues.get(check.queue)?.enqueued ?? 0 };
  const passed = FIGURES.every((figure) => check[figure] === undefined || check[figure] === found[figure]);
  return { passed, detail: `It has ${figures(check, found)}.` };
}

/** A message that was nacked or returned is not lost: its producer knows, and still has it. */
function judgeLoss({ ledger, timeMs }: World, expected: number): Verdict {
  const lost = ledger.fates.count('lost-unnoticed');
  return { passed: lost === expected, detail: `${lostMessages(lost)} by ${formatDuration(timeMs)}.` };
}
