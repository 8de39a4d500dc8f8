import type { Broker } from '../../broker/Broker';
import type { Died, EventOf } from '../../broker/events';
import { canonicalText } from '../../broker/fieldValue';
import type { Copy } from '../../broker/message';
import { messageIdOf, type RunEvent } from '../../simulation/events';
import type { Run } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import { prose, queueName, sentences, type Prose } from '../prose';
import { findObstacle, type Obstacle } from '../routing/findObstacle';
import { discardedStep, refusedStep, stalledStep } from './publishSteps';
import { envelopeOf } from './Recorder';
import { timeText } from './wording';

export interface Verdict {
  readonly reached: boolean;
  readonly reason: Prose;
  readonly timeMs: number;
}

interface Attempt {
  readonly obstacle: Obstacle;
  readonly timeMs: number;
  readonly isDeadLetter: boolean;
  readonly reachedNothing: boolean;
}

/** Gathers every occasion on which a message could have come to a queue. Unlike a story, it abridges no loop. */
export class Inquiry {
  /** Set once routing is known not to be the cause. */
  verdict: Verdict | null = null;
  readonly attempts: Attempt[] = [];
  /** A queue that it has been in, has not died in, and whose dead letters can go to the queue in question. */
  feeder: string | null = null;
  /** A death in a queue whose dead-letter exchange is not set, or does not exist. */
  deadEnd: { readonly event: Died; readonly timeMs: number } | null = null;
  /** How many of the run's events it has taken into account. */
  events = 0;
  private readonly tried = new Set<string>();
  private readonly entered = new Set<string>();
  /** It has been kept outside any queue's ready messages, from where it may go on at any time. */
  private wasDetained = false;

  constructor(
    readonly message: number,
    readonly queue: string,
  ) {}

  /** Reads on from where it stopped, up to the run's present. */
  catchUp(run: Run): void {
    const stretches = run.stretches();
    for (const [place, stretch] of stretches.entries()) {
      if (this.verdict?.reached) return;
      if (stretch.untilEvents <= this.events || !stretch.index.mayHave(this.message)) continue;
      if (!this.mayMove(stretch.world, stretches[place + 1]?.world ?? run.world)) continue;
      run.replayStretch(stretch, (event, world) => {
        if (world.events <= this.events || messageIdOf(event) !== this.message) return false;
        this.events = world.events;
        this.visit(event, world);
        return this.verdict?.reached;
      });
      this.events = Math.max(this.events, stretch.untilEvents);
    }
  }

  /** From a queue, only a death leads to another. That spares playing a requeue storm again. */
  private mayMove(from: World, to: World): boolean {
    const deaths = ({ ledger }: World, queue: string): number => ledger.queues.get(queue)?.died ?? 0;
    if (this.entered.size === 0 || this.wasDetained) return true;
    return this.entered.values().some((queue) => deaths(from, queue) !== deaths(to, queue));
  }

  private visit(event: RunEvent, world: World): void {
    const { broker, timeMs } = world;
    const { queue } = this;
    const decide = (reason: Prose, reached = false): void => {
      this.verdict = { reached, reason, timeMs };
    };
    if (event.type === 'delayed' || event.type === 'stalled' || event.type === 'held') this.wasDetained = true;
    if (event.type === 'enqueued') {
      this.entered.add(event.copy.queue);
      if (event.copy.queue === queue) decide(prose`It did reach ${queueName(queue)}, at ${timeText(timeMs)}.`, true);
      else if (feeds(broker, event.copy, queue)) this.feeder = event.copy.queue;
    }
    if (event.type === 'died' && event.copy.queue === this.feeder) this.feeder = null;
    if (event.type === 'died' && !(event.deadLetter && broker.exchange(event.deadLetter.exchange)))
      this.deadEnd = { event, timeMs };
    if (event.type === 'discarded') decide(discardedStep({ event, timeMs }).text);
    if ((event.type === 'refused' || event.type === 'stalled') && event.queue === queue) {
      const fact = { timeMs, queue: broker.queue(queue) };
      const { text } = event.type === 'refused' ? refusedStep({ ...fact, event }) : stalledStep({ ...fact, event });
      decide(sentences(prose`It was routed there, but did not get in.`, text));
    }
    if (event.type === 'routed') this.judge(event, world);
  }

  private judge({ message, route, parent }: EventOf<'routed'>, { broker, timeMs, topologyEvent }: World): void {
    const { queue } = this;
    const envelope = envelopeOf(message, route.steps[0]?.exchange);
    const identity = canonicalText([topologyEvent, envelope.exchange, envelope.keys, envelope.headers]);
    if (this.tried.has(identity)) return;
    this.tried.add(identity);
    const obstacle = broker.queue(queue) ? findObstacle(broker, envelope, queue) : notThere(queue, timeMs);
    const reachedNothing = route.queues.length === 0;
    if (obstacle) this.attempts.push({ obstacle, timeMs, isDeadLetter: parent !== null, reachedNothing });
  }
}

function notThere(queue: string, timeMs: number): Obstacle {
  const reason = prose`${queueName(queue)} did not exist at ${timeText(timeMs)}, when the message was routed. A queue gets only what is routed after it is bound.`;
  return { reason, binding: null, misses: Infinity, repairs: [] };
}

function feeds(broker: Broker, { queue: from, message }: Copy, queue: string): boolean {
  const { deadLetterExchange: exchange, deadLetterRoutingKey: key } = broker.queue(from)!.settings;
  if (!exchange) return false;
  const { keys, headers } = envelopeOf(message);
  return broker.route(exchange.value, key ? [key.value] : keys, headers).queues.includes(queue);
}
