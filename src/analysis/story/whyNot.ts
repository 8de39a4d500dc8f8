import { connect } from '../../scenario/edits/connect';
import { nodeId } from '../../scenario/graphIds';
import type { Run } from '../../simulation/Run';
import { exchangeName, prose, queueName, sentences, type Prose } from '../prose';
import type { BindingExplanation } from '../routing/explanation';
import { smallestFix, type Fix } from '../routing/repair';
import { Inquiry, type Verdict } from './Inquiry';
import { timeText } from './wording';

/** `timeMs` is when the message was at the first place where the way fails. */
export interface WhyNot extends Verdict {
  /** The binding at that place. */
  readonly binding: BindingExplanation | null;
  readonly fix: Fix | null;
}

/** The question is asked again as the clock runs. By script, since another script has other events. */
const latest = new WeakMap<Run['script'], Inquiry>();

/** Why a message has not come to a queue, judged by the topology of each moment at which it was routed. */
export function whyNot(run: Run, message: number, queue: string): WhyNot {
  const known = latest.get(run.script);
  const goesOn = known?.message === message && known.queue === queue && known.events <= run.world.events;
  const inquiry = goesOn ? known : new Inquiry(message, queue);
  latest.set(run.script, inquiry);
  inquiry.catchUp(run);
  return inquiry.verdict ? { ...inquiry.verdict, binding: null, fix: null } : conclude(run, inquiry);
}

function plainly(reason: Prose, timeMs: number): WhyNot {
  return { reached: false, reason, binding: null, fix: null, timeMs };
}

function conclude({ scenario, timeMs: nowMs }: Run, { attempts, feeder, deadEnd, queue }: Inquiry): WhyNot {
  const [best] = attempts.toSorted(
    (a, b) => a.obstacle.misses - b.obstacle.misses || Number(b.reachedNothing) - Number(a.reachedNothing),
  );
  if (!best) return plainly(prose`It has not been routed that far yet.`, nowMs);
  const { obstacle, timeMs, isDeadLetter } = best;
  if (obstacle.misses === Infinity && feeder !== null) {
    const from = queueName(feeder);
    return plainly(
      prose`${queueName(queue)} gets the dead letters of ${from}, and this message has not died there.`,
      nowMs,
    );
  }
  if (obstacle.misses === Infinity && deadEnd) {
    const from = deadEnd.event.copy.queue;
    const edit = connect(scenario, nodeId('queue', from), nodeId('queue', queue));
    const description = prose`Send the dead letters of ${queueName(from)} to ${queueName(queue)}.`;
    const missing = deadEnd.event.settings.deadLetterExchange?.value;
    const lack = missing
      ? prose`whose dead-letter exchange ${exchangeName(missing)} does not exist`
      : 'which has no dead-letter exchange';
    const reason = sentences(obstacle.reason, prose`It died in ${queueName(from)}, ${lack}.`);
    return {
      ...plainly(reason, deadEnd.timeMs),
      fix: 'refused' in edit ? null : { description, patches: edit.patches },
    };
  }
  const reason = sentences(isDeadLetter && prose`It was dead-lettered at ${timeText(timeMs)}.`, obstacle.reason);
  return { reached: false, reason, binding: obstacle.binding, fix: smallestFix(scenario, obstacle.repairs), timeMs };
}
