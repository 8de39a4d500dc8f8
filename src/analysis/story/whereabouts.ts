import type { Broker } from '../../broker/Broker';
import type { Delivery } from '../../broker/events';
import type { Copy } from '../../broker/message';
import type { Run } from '../../simulation/Run';
import { countOf } from '../../scenario/countOf';
import { listOf, prose, queueName, sentences, type Prose } from '../prose';
import type { Recorder } from './Recorder';
import type { Step } from './story';
import { holdUp, lifetime, ONLY_THE_HEAD, outagesSurvived } from './waitCause';
import { clientName, timeText } from './wording';

export interface Waiting {
  readonly copy: Copy;
  readonly ahead: number;
  /** The first message ahead of it that will outlive it. */
  readonly blocker: Copy | undefined;
}

/** The copies of a message that the broker holds now. */
export interface Whereabouts {
  readonly waiting: readonly Waiting[];
  readonly unacked: readonly Delivery[];
}

export function whereabouts(broker: Broker, message: number, queues: Iterable<string>): Whereabouts {
  const isIt = (copy: Copy): boolean => copy.message.id === message;
  const names = Array.from(queues).filter((name) => broker.queue(name));
  const waiting = names.flatMap((name) => {
    const ready = broker.browse(name, broker.queue(name)!.ready);
    const found: Waiting[] = [];
    ready.forEach((copy, ahead) => {
      if (isIt(copy)) found.push({ copy, ahead, blocker: blockerOf(copy, ready, ahead) });
    });
    return found;
  });
  return { waiting, unacked: names.flatMap((name) => broker.unackedOf(name).filter(({ copy }) => isIt(copy))) };
}

function blockerOf({ expiresMs }: Copy, ready: readonly Copy[], ahead: number): Copy | undefined {
  if (expiresMs === null) return undefined;
  return ready.find((other, place) => place < ahead && (other.expiresMs ?? Infinity) > expiresMs);
}

export function waitingStep({ copy, ahead, blocker }: Waiting, run: Run, recorder: Recorder): Step {
  const queue = run.broker.queue(copy.queue)!;
  const wait = recorder.waits.get(copy.id);
  const timeMs = wait?.sinceMs ?? copy.enqueuedMs;
  if (queue.type === 'stream') {
    const text = prose`A stream keeps what it receives, however often it is read.`;
    return { timeMs, tone: 'neutral', title: prose`Kept in ${queueName(copy.queue)}`, text };
  }
  const consumers = run.broker.consumersOf(copy.queue);
  const cause = holdUp(queue, consumers, 'is');
  const text = sentences(
    ahead > 0 ? prose`${countOf(ahead, 'message is', 'messages are')} ahead of it.` : prose`It is next in line.`,
    cause && prose`${cause}.`,
    consumers.length === 0 && absentConsumers(run, copy.queue),
    blocker !== undefined && stuck(copy, blocker, run.timeMs),
    wait !== undefined && outagesSurvived(wait, run.timeMs, run.script.slice(0, run.world.actionsDone)),
  );
  return { timeMs, tone: blocker ? 'warn' : 'neutral', title: prose`Waiting in ${queueName(copy.queue)}`, text };
}

function stuck(copy: Copy, blocker: Copy, nowMs: number): Prose {
  const due = timeText(copy.expiresMs!);
  return sentences(
    prose`${copy.expiresMs! <= nowMs ? 'It expired' : 'Its TTL ends'} at ${due}, but it is stuck behind ${{ message: blocker.message.id }}, which ${lifetime(blocker)}.`,
    ONLY_THE_HEAD,
  );
}

function absentConsumers({ scenario, world, timeMs }: Run, queue: string): Prose | null {
  const absences = scenario.consumers
    .filter(({ queues }) => queues.includes(queue))
    .slice(0, 3)
    .map(({ name, start }) => {
      const who = clientName({ kind: 'consumer', name, instance: 1 });
      if (start > timeMs) return prose`${who} starts at ${timeText(start)}`;
      return prose`${who} is ${world.instancesOf(name).some(({ paused }) => paused) ? 'paused' : 'not subscribed'}`;
    });
  return absences.length > 0 ? prose`${listOf(absences)}.` : null;
}

/** An answer that was sent may still be on its way. */
function idleWords(broker: Broker, channel: number, queue: string): Prose {
  const idle = 'The consumer is not working on it';
  if (broker.queue(queue)!.leader === null) return prose`${idle}, and no answer counts until the queue has a leader.`;
  const isBlocked = broker
    .connections()
    .some(({ blocked, channels }) => blocked && channels.some(({ id }) => id === channel));
  return isBlocked
    ? prose`${idle}, but its connection also publishes, so the memory alarm holds up its acks too.`
    : prose`${idle}, and has sent no answer.`;
}

export function unackedStep({ copy, channel, timeMs }: Delivery, { world }: Run): Step {
  const client = world.clientOf(channel);
  const inbox = world.instancesOf(client.name).find(({ ref }) => ref.instance === client.instance)?.inbox;
  let place = 0;
  while (inbox && place < inbox.length && inbox.at(place)!.copy.id !== copy.id) place++;
  const doing =
    !inbox || place === inbox.length
      ? idleWords(world.broker, channel, copy.queue)
      : place === 0
        ? prose`The consumer is working on it.`
        : prose`It was prefetched, and waits inside the consumer behind ${countOf(place, 'other message')}.`;
  const text = sentences(doing, prose`${queueName(copy.queue)} keeps it until it is acked.`);
  return { timeMs, tone: 'neutral', title: prose`Unacked at ${clientName(client)}`, text };
}
