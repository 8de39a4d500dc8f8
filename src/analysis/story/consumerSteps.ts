import type { CloseCause, Delivery, EventOf } from '../../broker/events';
import type { Handled, Outcome, RunEventOf } from '../../simulation/events';
import { code, prose, queueName, sentences, type Prose } from '../prose';
import { exceptionChain } from './exceptionChain';
import type { Fact } from './Recorder';
import type { Step } from './story';
import { clientName, errorWithAdvice, timeText } from './wording';

export function deliveryStep({ event, timeMs, client, ack }: Fact<Delivery>, waiting: Prose): Step {
  const { copy, consumerTag, autoAck } = event;
  const marks = [
    ...(copy.redelivered ? [code('redelivered')] : []),
    ...(copy.deliveryCount ? [' with ', code(`x-delivery-count: ${copy.deliveryCount}`)] : []),
  ];
  const text = sentences(
    prose`From ${queueName(copy.queue)}${marks.length > 0 ? prose`, marked ${marks}` : []}${waiting.length > 0 ? '' : ', at once'}.`,
    waiting,
    autoAck && prose`With auto ack, the queue forgot it as it left.`,
    !autoAck && ack !== undefined && prose`Acked after ${timeText(ack.timeMs - timeMs)}.`,
  );
  const title =
    consumerTag === null ? prose`Fetched with ${code('basic.get')}` : prose`Delivered to ${clientName(client!)}`;
  return { timeMs, tone: ack ? 'good' : 'neutral', title, text };
}

export function ackStep({ event, timeMs, client }: Fact<EventOf<'acked'>>): Step {
  const queue = queueName(event.copy.queue);
  const text = event.by === 'stream' ? prose`The stream ${queue} still has it.` : prose`${queue} forgets it for good.`;
  return {
    timeMs,
    tone: 'good',
    title: prose`${event.by === 'stream' ? 'Let go' : 'Acked'} by ${clientName(client!)}`,
    text,
  };
}

/** "billing sent nack(requeue=false) on attempt 2, by its rule 1." */
export function nackBy(handled: Handled | undefined, requeue: boolean): Prose {
  const nack = code(`nack(requeue=${requeue})`);
  if (!handled) return prose`The client sent ${nack}.`;
  return prose`${clientName(handled.client)} ${handled.thrown ? 'threw' : prose`sent ${nack}`} ${occasion(handled)}.`;
}

function occasion({ attempt, rule }: Handled): string {
  return `on attempt ${attempt}${rule === null ? '' : `, as its rule ${rule + 1} says`}`;
}

const CLOSE_CAUSES: Record<CloseCause, string> = {
  client: 'closed its channel',
  error: 'had its channel closed by an error',
  'consumer-timeout': 'held a message past the consumer timeout',
  dropped: 'lost its connection',
  'node-stopped': 'lost its connection when its node stopped',
  'node-crashed': 'lost its connection when its node crashed',
};

export function requeueStep(fact: Fact<EventOf<'requeued'>>): Step {
  const { event, timeMs, handled, queue } = fact;
  const goesLast = queue?.type === 'quorum' && (queue.settings.deliveryLimit?.value ?? 0) < 0;
  const place = queue?.type === 'quorum' ? `to the ${goesLast ? 'back' : 'front'}` : 'to its old place';
  return {
    timeMs,
    tone: 'warn',
    title: prose`Requeued in ${queueName(event.copy.queue)}`,
    text: sentences(requeueCause(fact), prose`It goes back ${place}.`),
    chain: exceptionChain(handled),
    history:
      queue?.settings.deliveryLimit?.source === 'default' && event.copy.requeues === 1
        ? prose`Up to 3.13 a quorum queue without a delivery limit put a requeued message at the back.`
        : undefined,
  };
}

function requeueCause({ event, handled, client, closed }: Fact<EventOf<'requeued'>>): Prose {
  switch (event.cause) {
    case 'nack':
      return nackBy(handled, true);
    case 'node-down':
      return prose`A node went down while ${clientName(client!)} held it unacked.`;
    case 'cut-off':
      return prose`The queue could no longer reach ${clientName(client!)}, which may still be working on it.`;
    case 'channel-closed':
      return sentences(
        prose`${clientName(client!)} ${CLOSE_CAUSES[closed?.cause ?? 'client']} before acking it.`,
        closed?.error ? errorWithAdvice(closed.error) : null,
      );
  }
}

const OUTCOMES: Record<Outcome, { title: string; tone: Step['tone']; did: string; after?: string }> = {
  ack: { title: 'Processed by', tone: 'warn', did: 'finished the work', after: 'But its ack could no longer count.' },
  reply: { title: 'Processed by', tone: 'neutral', did: 'finished the work' },
  republish: { title: 'Passed on by', tone: 'neutral', did: 'republished it' },
  requeue: { title: 'Nacked by', tone: 'warn', did: 'asked for a requeue' },
  reject: { title: 'Rejected by', tone: 'warn', did: 'rejected it' },
  retry: { title: 'Retried inside', tone: 'warn', did: 'failed' },
  discard: { title: 'Given up by', tone: 'bad', did: 'failed', after: 'The work was never done.' },
  crash: { title: 'Crash of', tone: 'bad', did: 'died while working on it' },
  ack_twice: {
    title: 'Acked twice by',
    tone: 'bad',
    did: 'sent two acks',
    after: 'The second is an error that closes the channel.',
  },
  hold: {
    title: 'Left unanswered by',
    tone: 'warn',
    did: 'sent no answer',
    after: 'The message stays unacked, and takes up a prefetch slot, until the channel closes.',
  },
};

export function handledStep({ event, timeMs }: Fact<Handled>): Step {
  const { title, tone, did, after = '' } = OUTCOMES[event.outcome];
  if (event.again) {
    return {
      timeMs,
      tone: 'warn',
      title: prose`Processed twice by ${clientName(event.client)}`,
      text: prose`The same work had succeeded before. RabbitMQ delivers at least once, so consumers must be able to take a duplicate.`,
    };
  }
  return {
    timeMs,
    tone,
    title: prose`${title} ${clientName(event.client)}`,
    text: sentences(prose`The consumer ${did} ${occasion(event)}.`, prose`${after}`),
    chain: exceptionChain(event),
  };
}

export function ignoredAckStep({ event, timeMs, client }: Fact<EventOf<'ack-ignored'>>): Step {
  const text = prose`${clientName(client!)} answered, but ${queueName(event.copy.queue)} had already taken the message back or lost it. There is no error, and no effect.`;
  return { timeMs, tone: 'warn', title: prose`Answered too late`, text };
}

export function abandonedStep({ event, timeMs }: Fact<RunEventOf<'abandoned'>>): Step {
  const what = event.reason === 'auto-acked-then-crashed' ? 'crashed' : 'threw an exception';
  const text = prose`It was auto-acked on delivery, and ${clientName(event.client)} ${what} before finishing it. The broker has no copy left. With manual ack it would still have one.`;
  return { timeMs, tone: 'bad', title: prose`Lost in the consumer`, text };
}
