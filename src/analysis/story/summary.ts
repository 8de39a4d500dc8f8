import type { Run } from '../../simulation/Run';
import { countOf } from '../../scenario/countOf';
import { exchangeName, listOf, prose, queueName, sentences, type Prose, type Span } from '../prose';
import { LOSSES } from './deathSteps';
import type { Fact, Recorder } from './Recorder';
import type { Waiting, Whereabouts } from './whereabouts';
import { clientName, timeText } from './wording';

/** Where one copy has ended up: "was" "acked by" billing. Those with the same words are counted together. */
interface Ending {
  readonly verb: 'is' | 'was';
  readonly words: string;
  readonly place: Span | Prose;
  /** Said only where its whole group shares it. */
  readonly detail?: string;
}

const MOST_TOLD_APART = 4;

/** One sentence on where every copy is now. */
export function summaryOf(recorder: Recorder, now: Whereabouts, run: Run): Prose {
  const endings: Ending[] = [
    ...Array.from(recorder.latest.values()).flatMap(copyEnding),
    ...publishEndings(recorder.facts),
    ...now.unacked.map(({ channel }): Ending => ({
      verb: 'is',
      words: 'unacked at',
      place: clientName(run.world.clientOf(channel)),
    })),
    ...now.waiting.map((waiting) => waitingEnding(waiting, run.timeMs)),
  ];
  if (endings.length === 0) return unplaced(recorder.facts);
  const groups = Map.groupBy(
    endings,
    ({ words, detail = '' }) => words + (endings.length <= MOST_TOLD_APART ? detail : ''),
  );
  const clauses = Array.from(groups.values(), (group) => clause(group, endings.length === 1, recorder.hasGap));
  const reached = queuesReached(recorder.facts);
  const opening = reached > 1 ? `Copied to ${reached} queues: ` : '';
  return sentences(
    prose`${opening}${clauses.flatMap((text, index) => (index > 0 ? prose`; ${text}` : text))}${sequel(recorder.facts)}.`,
  );
}

function sequel(facts: readonly Fact[]): Prose {
  const made = facts.flatMap(({ event }) =>
    event.type === 'derived' && event.how !== 'reply' ? { message: event.message } : [],
  );
  return made.length > 0 ? prose`, and it goes on as ${listOf(made, 3)}` : [];
}

export function queuesReached(facts: readonly Fact[]): number {
  const counts = facts.map(({ event }) =>
    event.type === 'routed' && event.parent === null ? event.route.queues.length : 0,
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

function clause(group: readonly Ending[], only: boolean, incomplete: boolean): Prose {
  const { verb, words, place, detail = '' } = group[0]!;
  const atLeast = incomplete && verb === 'was' && !only ? 'at least ' : '';
  if (group.length === 1) return prose`${atLeast}${only ? 'it' : 'one copy'} ${verb} ${words} ${place}${detail}`;
  const places = new Map(group.map((ending) => [JSON.stringify(ending.place), ending.place]));
  const shared = group.every((ending) => ending.detail === detail) ? detail : '';
  const copies = countOf(group.length, 'copy', 'copies');
  return prose`${atLeast}${copies} ${verb === 'is' ? 'are' : 'were'} ${words} ${listOf([...places.values()], 3)}${shared}`;
}

function copyEnding({ event, client }: Fact): Ending | [] {
  switch (event.type) {
    case 'acked':
      return { verb: 'was', words: event.by === 'ack' ? 'acked by' : 'handed to', place: clientName(client!) };
    case 'abandoned':
      return { verb: 'was', words: 'auto-acked and then lost in', place: clientName(event.client) };
    case 'held':
      return { verb: 'is', words: 'kept as an undelivered dead letter by', place: queueName(event.copy.queue) };
    case 'lost': {
      const detail = `, because ${LOSSES[event.reason].brief}`;
      return { verb: 'was', words: 'lost from', place: queueName(event.copy.queue), detail };
    }
    default:
      return [];
  }
}

/** Shares of the publish that never became a copy, or have yet to. */
function publishEndings(facts: readonly Fact[]): Ending[] {
  const byQueue = new Map<string, Ending>();
  for (const { event } of facts) {
    if (event.type === 'enqueued') byQueue.delete(event.copy.queue);
    if (event.type === 'stalled') {
      byQueue.set(event.queue, {
        verb: 'is',
        words: 'held up before',
        place: queueName(event.queue),
        detail: ', which has no leader',
      });
    }
    if (event.type === 'refused' && event.parent === null) {
      const detail = `, which was ${event.reason}`;
      byQueue.set(event.queue, { verb: 'was', words: 'refused by', place: queueName(event.queue), detail });
    }
  }
  return [...byQueue.values()];
}

function waitingEnding({ copy, blocker }: Waiting, nowMs: number): Ending {
  const leftMs = (copy.expiresMs ?? Infinity) - nowMs;
  const place = queueName(copy.queue);
  if (leftMs <= 0) return { verb: 'is', words: 'past its TTL but still in', place };
  const roundedMs = leftMs < 1000 ? Math.ceil(leftMs) : Math.ceil(leftMs / 100) * 100;
  const detail = leftMs === Infinity || blocker ? '' : `, with ${timeText(roundedMs)} to live`;
  return { verb: 'is', words: 'waiting in', place, detail };
}

function unplaced(facts: readonly Fact[]): Prose {
  for (const { event } of facts.toReversed()) {
    if (event.type === 'unroutable') {
      return prose`It reached no queue, and was ${event.returned ? 'returned to the publisher' : 'dropped'}.`;
    }
    if (event.type === 'discarded') return prose`It was never routed, and is in no queue.`;
    if (event.type === 'delayed') {
      return prose`It is delayed in ${exchangeName(event.exchange)} until ${timeText(event.dueMs)}.`;
    }
    if (event.type === 'routed') return prose`No queue holds a copy of it now.`;
  }
  return prose`It has been sent, but the broker is not reading from the publisher's connection, so it is not routed yet.`;
}
