import type { Observation, Step } from '../../caseFormat';
import type { RealBroker } from '../rabbit/RealBroker';
import type { Forecast } from './Barrier';
import { RealPlayer } from './RealPlayer';
import { Turnstile } from './Turnstile';

/** A slowdown for cases whose clock never moves, so that no deadline passes however long they take. */
const NEVER_DUE = 101;
/** By care, from 1. */
const SLOWDOWNS = [3, 7, 17];
/** The least time between a step and a deadline, on a case's own clock. */
export const DEADLINE_MARGIN_MS = 200;

export interface Script {
  readonly steps: readonly Step[];
  /** By step. One without a forecast is settled in full. */
  readonly forecasts?: readonly (Forecast | undefined)[];
  /** Ends the recording early. */
  readonly stopAt?: (index: number, saw: Observation) => boolean;
}

export async function record(player: RealPlayer, { steps, forecasts, stopAt }: Script): Promise<Observation[]> {
  const seen: Observation[] = [];
  try {
    for (const [index, step] of steps.entries()) {
      seen.push(await player.play(step, forecasts?.[index]));
      if (stopAt?.(index, seen[index]!)) break;
    }
    return seen;
  } finally {
    await player.close();
  }
}

export interface Recording {
  readonly seen: Observation[];
  /** The machine was so slow that a deadline may have passed too soon. */
  readonly overran: boolean;
}

/** Records many cases at once on a healthy broker, each in a vhost of its own. */
export class Recorder {
  private readonly turnstile = new Turnstile(4, 1 / 4);

  private constructor(
    private readonly broker: RealBroker,
    private readonly commit: () => Promise<unknown>,
  ) {}

  static lend<T>(broker: RealBroker, work: (recorder: Recorder) => Promise<T>): Promise<T> {
    return broker.withVhost(async (vhost) => {
      const connection = await broker.connect(vhost);
      const channel = await connection.createChannel();
      await channel.assertQueue('commits', { arguments: { 'x-queue-type': 'quorum' } });
      // A node's quorum queues share one log, so a command to any of them is committed after all earlier ones.
      return work(new Recorder(broker, () => channel.purgeQueue('commits'))).finally(() => connection.close());
    });
  }

  /** More `care`, up to 3, settles each step more thoroughly and leaves more time before deadlines. */
  record(script: Script, care: number): Promise<Recording> {
    const { broker, turnstile, commit } = this;
    const slowdown = script.steps.some((step) => step.op === 'wait') ? SLOWDOWNS[care - 1]! : NEVER_DUE;
    const pace = {
      calmRounds: Math.min(care, 2),
      commit,
      canAskQueues: () => true,
      slowdown,
      answerMs: 20_000,
      sleep: turnstile.sleep,
    };
    const recordIn = async (vhost: string): Promise<Recording> => {
      const player = new RealPlayer(broker, vhost, pace);
      const seen = await record(player, script);
      return { seen, overran: player.longestLagMs > DEADLINE_MARGIN_MS * slowdown };
    };
    return turnstile.run(() => broker.withVhost(recordIn));
  }
}
