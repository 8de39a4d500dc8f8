import type { Message } from '../../broker/message';
import { formatDuration } from '../../scenario/duration';
import type { Claim, Figure } from '../../scenario/schema/lesson';
import type { Scenario } from '../../scenario/schema/scenario';
import { replay, Run } from '../Run';
import { marksByMessage, selects, totalOf, valueOf } from './figures';
import { Transcript } from './Transcript';
import { describeFigure } from './wording';

/** Far more than anyone could watch, and few enough that the answer never keeps the worker long. */
const MAX_EVENTS = 400_000;

/** The stretch of the run that shows a claim to be false. */
export interface CounterExample {
  readonly message: number | null;
  readonly fromMs: number;
  readonly toMs: number;
}

export interface Verdict {
  readonly holds: boolean;
  /** What was found, as a sentence. */
  readonly found: string;
  readonly counterExample: CounterExample | null;
}

/** Plays the scenario once, and reads each figure at its moment. A reading is null if the run could not get that far. */
function readEach<Item extends Figure, Reading>(
  scenario: Scenario,
  figures: readonly Item[],
  untilMs: number,
  read: (transcript: Transcript, figure: Item, atMs: number) => Reading,
): (Reading | null)[] {
  const { world } = new Run(scenario);
  const transcript = new Transcript(world);
  const readings = figures.map((): Reading | null => null);
  const inOrder = figures.map(({ at = untilMs }, index) => ({ at, index })).sort((a, b) => a.at - b.at);
  for (const { at, index } of inOrder) {
    replay(world, (event) => transcript.observe(event), at, MAX_EVENTS);
    if (world.halted !== null || world.nextMs() <= at) break;
    readings[index] = read(transcript, figures[index]!, at);
  }
  return readings;
}

export function measure(scenario: Scenario, figure: Figure, untilMs: number): number | null {
  const read = (transcript: Transcript): number | null => totalOf(figure, marksByMessage(transcript, figure));
  return readEach(scenario, [figure], untilMs, read)[0]!;
}

export function judge(scenario: Scenario, claims: readonly Claim[], untilMs: number): Verdict[] {
  const endless: Verdict = {
    holds: false,
    found: `Too much happens within ${formatDuration(untilMs)} to judge. Messages may be going round in a loop.`,
    counterExample: { message: null, fromMs: 0, toMs: untilMs },
  };
  return readEach(scenario, claims, untilMs, judgeClaim).map((verdict) => verdict ?? endless);
}

function allows({ is, min = 0, max = Infinity }: Claim, value: number | null): boolean {
  return value !== null && value === (is ?? value) && value >= min && value <= max;
}

function judgeClaim(transcript: Transcript, claim: Claim, atMs: number): Verdict {
  const groups = marksByMessage(transcript, claim);
  const valueFor = (message: Message): number | null => valueOf(claim, [groups.get(message) ?? []]);
  const failure = (found: string, message?: Message): Verdict => ({
    holds: false,
    found,
    counterExample: message
      ? { message: message.id, fromMs: message.publishedMs, toMs: transcript.endOf(message) }
      : { message: null, fromMs: 0, toMs: atMs },
  });

  const culprit = transcript.originals.find((message) =>
    selects(claim, message)
      ? claim.each && !allows(claim, valueFor(message))
      : claim.others !== undefined && valueFor(message) !== claim.others,
  );
  if (culprit) return failure(describeFigure(claim, valueFor(culprit), culprit), culprit);

  const selected = transcript.originals.filter((message) => selects(claim, message));
  if (claim.each && selected.length === 0) return failure('No such message was published.');
  const total = totalOf(claim, groups);
  const found = describeFigure(claim, total, null);
  if (claim.each || allows(claim, total)) return { holds: true, found, counterExample: null };
  // Of too many, the last one counted shows it best; of too few, the first one left out.
  const tooMany = total !== null && total > (claim.is ?? claim.max ?? Infinity);
  const witness = tooMany ? selected.findLast((it) => groups.has(it)) : selected.find((it) => !groups.has(it));
  return failure(found, witness);
}
