import type { Broker } from '../../broker/Broker';
import type { Died } from '../../broker/events';
import type { Copy } from '../../broker/message';
import { canonicalText } from '../../broker/fieldValue';
import { connect } from '../../scenario/edits/connect';
import { nodeId } from '../../scenario/graphIds';
import { messageIdOf, type RunEvent } from '../../simulation/events';
import type { Run } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import { prose, queueName, sentences, type Prose } from '../prose';
import type { BindingExplanation, Envelope } from '../routing/explanation';
import { findObstacle, type Obstacle } from '../routing/findObstacle';
import { smallestFix, type Fix } from '../routing/repair';
import { discardedStep, refusedStep, stalledStep } from './publishSteps';
import { envelopeOf } from './Recorder';
import { retell } from './retell';
import { timeText } from './wording';

export interface WhyNot {
  readonly reached: boolean;
  readonly reason: Prose;
  /** The binding at the first place where the way fails. */
  readonly binding: BindingExplanation | null;
  readonly fix: Fix | null;
  /** When the message was at that place. */
  readonly timeMs: number;
}

interface Attempt {
  readonly obstacle: Obstacle;
  readonly timeMs: number;
  readonly isDeadLetter: boolean;
  readonly reachedNothing: boolean;
}

/** Why a message has not come to a queue, judged by the topology of each moment at which it was routed. */
export function whyNot(run: Run, message: number, queue: string): WhyNot {
  const inquiry = new Inquiry(queue);
  retell(run, message, (event, world) => messageIdOf(event) === message && inquiry.visit(event, world));
  return inquiry.verdict ?? conclude(run, inquiry, queue);
}

function plainly(reason: Prose, timeMs: number, reached = false): WhyNot {
  return { reached, reason, binding: null, fix: null, timeMs };
}

class Inquiry {
  /** Set once routing is known not to be the cause. */
  verdict: WhyNot | null = null;
  readonly attempts: Attempt[] = [];
  /** A queue that it has been in, has not died in, and whose dead letters can go to the queue in question. */
  feeder: string | null = null;
  /** A death in a queue that had no dead-letter exchange. */
  deadEnd: { readonly event: Died; readonly timeMs: number } | null = null;
  private readonly tried = new Set<string>();

  constructor(private readonly queue: string) {}

  /** True once there is nothing more to learn. */
  visit(event: RunEvent, { broker, timeMs, topologyEvent }: World): boolean {
    const { queue } = this;
    if (event.type === 'enqueued' && event.copy.queue === queue) {
      this.verdict = plainly(prose`It did reach ${queueName(queue)}, at ${timeText(timeMs)}.`, timeMs, true);
      return true;
    }
    if (event.type === 'enqueued' && feeds(broker, event.copy, queue)) this.feeder = event.copy.queue;
    if (event.type === 'died' && event.copy.queue === this.feeder) this.feeder = null;
    if (event.type === 'died' && !event.deadLetter) this.deadEnd = { event, timeMs };
    if (event.type === 'discarded') this.verdict = plainly(discardedStep({ event, timeMs }).text, timeMs);
    if ((event.type === 'refused' || event.type === 'stalled') && event.queue === queue) {
      const { text } = event.type === 'refused' ? refusedStep({ event, timeMs }) : stalledStep({ event, timeMs });
      this.verdict = plainly(sentences(prose`It was routed there, but did not get in.`, text), timeMs);
    }
    if (event.type !== 'routed') return false;
    const envelope = envelopeOf(event.message, event.route.steps[0]?.exchange);
    const identity = canonicalText([topologyEvent, envelope.exchange, envelope.keys, envelope.headers]);
    if (this.tried.has(identity)) return false;
    this.tried.add(identity);
    const obstacle = broker.queue(queue) ? findObstacle(broker, envelope, queue) : notThere(queue, timeMs);
    const reachedNothing = event.route.queues.length === 0;
    if (obstacle) this.attempts.push({ obstacle, timeMs, isDeadLetter: event.parent !== null, reachedNothing });
    return false;
  }
}

function notThere(queue: string, timeMs: number): Obstacle {
  const reason = prose`${queueName(queue)} did not exist at ${timeText(timeMs)}, when the message was routed. A queue gets only what is routed after it is bound.`;
  return { reason, binding: null, misses: Infinity, repairs: [] };
}

function feeds(broker: Broker, { queue: from, message }: Copy, queue: string): boolean {
  const { deadLetterExchange: exchange, deadLetterRoutingKey: key } = broker.queue(from)!.settings;
  if (!exchange) return false;
  const { keys, headers }: Envelope = envelopeOf(message);
  return broker.route(exchange.value, key ? [key.value] : keys, headers).queues.includes(queue);
}

function conclude({ scenario, timeMs: nowMs }: Run, { attempts, feeder, deadEnd }: Inquiry, queue: string): WhyNot {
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
    const reason = sentences(obstacle.reason, prose`It died in ${queueName(from)}, which has no dead-letter exchange.`);
    return {
      ...plainly(reason, deadEnd.timeMs),
      fix: 'refused' in edit ? null : { description, patches: edit.patches },
    };
  }
  const reason = sentences(isDeadLetter && prose`It was dead-lettered at ${timeText(timeMs)}.`, obstacle.reason);
  return { reached: false, reason, binding: obstacle.binding, fix: smallestFix(scenario, obstacle.repairs), timeMs };
}
