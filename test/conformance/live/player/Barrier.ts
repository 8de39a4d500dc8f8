import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../../caseFormat';
import type { Clients } from './Clients';

export interface Settling {
  /** How many rounds in a row must find nothing new. */
  readonly calmRounds: number;
  /** Resolves once quorum queues have had the chance to commit what they were given. */
  readonly commit: () => Promise<unknown>;
  /** False while a queue may be unavailable, so that asking it would hang. */
  readonly canAskQueues: () => boolean;
}

/** What a step is expected to set off. Waiting for just that is far cheaper, and whatever else happens shows later. */
export interface Forecast {
  /** Whether anything goes on after the step has been answered. */
  readonly eventful: boolean;
  readonly commits: number;
  /** Deliveries and cancellations. */
  readonly arrivals: number;
}

interface WatchedQueue {
  /** The connection that may look at it. */
  readonly connection: string;
  readonly expires: boolean;
  readonly quorum: boolean;
}

/** The connection that the barrier opens for itself. */
export const BARRIER = 'barrier';
const UNASKED_QUEUE_PAUSE_MS = 10;

/** Waits until a step has run its course, by calling on each channel and queue until none has anything new. */
export class Barrier {
  private readonly queues = new Map<string, WatchedQueue>();
  private expiryPolicySet = false;
  private clockMoved = false;
  private state = '';

  constructor(
    private readonly clients: Clients,
    private readonly settling: Settling,
  ) {}

  /** Takes note of a step that succeeded. */
  note(step: Step, generatedName: string | undefined): void {
    if (step.op === 'wait') this.clockMoved = true;
    if (step.op === 'policy.set' && 'expires' in step.definition) this.expiryPolicySet = true;
    if (step.op === 'queue.delete') this.queues.delete(step.queue);
    if (step.op !== 'queue.declare' || step.passive) return;
    this.queues.set(generatedName ?? step.queue, {
      connection: step.exclusive ? this.clients.channels.get(step.ch ?? 'main')!.connection : BARRIER,
      expires: step.args?.['x-expires'] !== undefined,
      quorum: step.args?.['x-queue-type'] === 'quorum',
    });
  }

  /** The step's own channel comes first. `received` counts what consumers have been sent in this step. */
  async settle(channels: readonly string[], received: () => number): Promise<void> {
    await this.ping(channels.slice(0, 1));
    for (let calm = 0; calm < this.settling.calmRounds;) {
      const { canAskQueues, commit } = this.settling;
      const askQueues = canAskQueues();
      if (!askQueues || [...this.queues.values()].some((queue) => queue.quorum)) await commit();
      const counts = askQueues ? await this.countMessages() : '';
      await this.ping(channels);
      const state = `${counts} ${received()}`;
      calm = state === this.state ? calm + 1 : 0;
      this.state = state;
    }
  }

  async follow({ eventful, commits, arrivals }: Forecast, channel: string, received: () => number): Promise<void> {
    if (eventful) await this.ping([channel]);
    for (let commit = 0; commit < commits; commit++) await this.settling.commit();
    for (let pauseMs = 1; received() < arrivals && pauseMs < 500; pauseMs *= 2) await sleep(pauseMs);
  }

  /** A channel works in order, so its answer to a harmless question follows all that it had to send. */
  private async ping(names: readonly string[]): Promise<void> {
    const pings = names.map(async (name) => this.clients.channels.get(name)?.channel.checkExchange('amq.direct'));
    await Promise.allSettled(pings);
  }

  private async countMessages(): Promise<string> {
    let counts = '';
    let someUnasked = false;
    for (const [name, queue] of this.queues) {
      // Asking counts as using the queue, which would put off its expiry.
      if (this.clockMoved && (queue.expires || this.expiryPolicySet)) someUnasked = true;
      else counts += `${await this.count(name, queue)};`;
    }
    if (someUnasked) await sleep(UNASKED_QUEUE_PAUSE_MS);
    return counts;
  }

  private async count(name: string, { connection }: WatchedQueue): Promise<string> {
    try {
      if (connection !== BARRIER && !this.clients.connections.has(connection)) throw new Error('Its owner has gone');
      const channel = await this.clients.openIfClosed(`barrier on ${connection}`, connection);
      const { messageCount, consumerCount } = await channel.checkQueue(name);
      return `${messageCount},${consumerCount}`;
    } catch {
      this.queues.delete(name);
      return 'gone';
    }
  }
}
