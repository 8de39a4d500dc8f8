import type { DeathReason } from '../../broker/message';
import { messageIdOf, type RunEvent } from '../../simulation/events';
import type { Run } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import { prose, queueName, type Prose } from '../prose';
import type { Step } from './story';
import type { Waiting } from './whereabouts';
import { clientName } from './wording';

/** Looking ahead is repeated as the clock runs, so it has to stay cheap. */
const MOST_EVENTS_AHEAD = 5000;
const FURTHEST_MS = 86_400_000;

const DEATHS: Record<DeathReason, string> = {
  expired: 'Will expire in',
  rejected: 'Will be rejected from',
  maxlen: 'Will be pushed out of',
  delivery_limit: 'Will run out of deliveries in',
};

/** The next thing to happen to a message if nobody acts, as far as can be seen. */
export function nextStep(run: Run, message: number, waiting: readonly Waiting[]): Step | null {
  let next: Step | null = null;
  const visit = (event: RunEvent, world: World): boolean => {
    const title = messageIdOf(event) === message && prediction(event, world);
    if (title) next = { timeMs: world.timeMs, tone: 'neutral', title, text: [] };
    return next !== null;
  };
  const seenMs = run.lookAhead(run.timeMs + FURTHEST_MS, visit, MOST_EVENTS_AHEAD).timeMs;
  return next ?? firstDeadline(waiting, seenMs);
}

function firstDeadline(waiting: readonly Waiting[], afterMs: number): Step | null {
  const [first] = waiting
    .filter(({ copy, blocker }) => !blocker && (copy.expiresMs ?? 0) > afterMs)
    .sort((a, b) => a.copy.expiresMs! - b.copy.expiresMs!);
  if (!first) return null;
  const title = prose`${DEATHS.expired} ${queueName(first.copy.queue)}`;
  return {
    timeMs: first.copy.expiresMs!,
    tone: 'neutral',
    title,
    text: prose`Unless it leaves the queue before then.`,
  };
}

function prediction(event: RunEvent, world: World): Prose | null {
  switch (event.type) {
    case 'published':
      return prose`Will be published`;
    case 'routed':
      return prose`Will be routed`;
    case 'enqueued':
      return prose`Will arrive in ${queueName(event.copy.queue)}`;
    case 'refused':
      return prose`Will be refused by ${queueName(event.queue)}`;
    case 'delivered':
      return prose`Will be delivered to ${clientName(world.clientOf(event.channel))}`;
    case 'acked':
      return prose`Will be acked by ${clientName(world.clientOf(event.channel))}`;
    case 'requeued':
      return prose`Will be requeued in ${queueName(event.copy.queue)}`;
    case 'died':
      return prose`${DEATHS[event.reason]} ${queueName(event.copy.queue)}`;
    case 'lost':
    case 'abandoned':
    case 'discarded':
      return prose`Will be lost`;
    default:
      return null;
  }
}
