import { countOf } from '../../scenario/countOf';
import { prose, sentences } from '../prose';
import type { Fact } from './Recorder';
import type { Step } from './story';
import { timeText } from './wording';

/** Laps of a loop that are left out. */
export interface Fold {
  readonly laps: number;
  readonly facts: readonly Fact[];
}

const FIRST_LAPS = 3;
/** The lap under way may be incomplete, so the one before it is told too. */
const LAST_LAPS = 2;
const FEWEST_FOLDED = 2;
const STORM_LAPS_PER_SECOND = 10;

/** Equal for the facts that play the same part in each lap. */
function part({ event }: Fact): string {
  if (event.type === 'routed') return `routed ${event.message.exchange} ${event.message.routingKey}`;
  if (event.type === 'died') return `died ${event.reason} ${event.copy.queue}`;
  if (event.type === 'handled') return `handled ${event.outcome} ${event.copy.queue}`;
  if (event.type === 'refused') return `refused ${event.queue}`;
  return 'copy' in event ? `${event.type} ${event.copy.queue}` : event.type;
}

/** Replaces the middle laps of each loop with a fold. What happens only once or twice is never hidden. */
export function foldLoops(facts: readonly Fact[]): (Fact | Fold)[] {
  const places = Map.groupBy(facts.keys(), (place) => part(facts[place]!));
  const laps = places.values().reduce((most, each) => (each.length > most.length ? each : most), []);
  if (laps.length < FIRST_LAPS + FEWEST_FOLDED + LAST_LAPS) return [...facts];

  const [from, to] = [laps[FIRST_LAPS]!, laps.at(-LAST_LAPS)!];
  const middle = facts.slice(from, to);
  const isRare = (fact: Fact): boolean => places.get(part(fact))!.length < FIRST_LAPS;
  const fold = { laps: laps.length - FIRST_LAPS - LAST_LAPS, facts: middle.filter((fact) => !isRare(fact)) };
  return [...foldLoops(facts.slice(0, from)), fold, ...middle.filter(isRare), ...foldLoops(facts.slice(to))];
}

export function foldStep({ laps, facts }: Fold): Step {
  const [first, last] = [facts[0]!, facts.at(-1)!];
  const gap = facts.findIndex((fact) => fact.afterGap);
  const known = gap < 0 ? facts : facts.slice(0, gap);
  const nacks = known.filter(({ event }) => event.type === 'requeued' && event.cause === 'nack');
  const rate = nacks.length > 1 ? (1000 * (nacks.length - 1)) / (nacks.at(-1)!.timeMs - nacks[0]!.timeMs || 1) : 0;
  const text = sentences(
    prose`The same again, until ${timeText(last.timeMs)}.`,
    rate >= STORM_LAPS_PER_SECOND &&
      prose`This is a requeue storm: it is delivered and requeued about ${Math.round(rate)} times a second.`,
  );
  const title = prose`${gap < 0 ? countOf(laps, 'more lap') : 'Many more laps'}`;
  return { timeMs: first.timeMs, tone: 'neutral', title, text, folded: true };
}

export function gapStep(timeMs: number): Step {
  const text = prose`The story is too long to play again in full, so it resumes here. Go back in time to read the part before.`;
  return { timeMs, tone: 'neutral', title: prose`Later`, text, folded: true };
}
