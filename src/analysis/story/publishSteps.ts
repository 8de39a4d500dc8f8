import type { EventOf } from '../../broker/events';
import type { Derivation, RunEventOf } from '../../simulation/events';
import { code, exchangeName, prose, queueName, sentences, type Prose } from '../prose';
import { settingSource } from '../settingSource';
import type { Fact } from './Recorder';
import type { Step } from './story';
import { clientName, errorWithAdvice, timeText } from './wording';

/** What a client did to make a new message out of an old one, as a title and as an origin. */
const DERIVATIONS: Record<Derivation, { readonly made: string; readonly origin: string }> = {
  republish: { made: 'Republished as', origin: 'republishing' },
  reply: { made: 'Answered with', origin: 'in reply to' },
  resend: { made: 'Sent again as', origin: 'resending' },
  replay: { made: 'Sent back as', origin: 'sending back' },
};

export function publisherOf({ client, derived }: Fact): Prose {
  const who = client!.kind === 'script' ? prose`published by hand` : prose`from ${clientName(client!)}`;
  return derived ? prose`${who}, ${DERIVATIONS[derived.how].origin} ${{ message: derived.parent }}` : who;
}

export function derivedStep({ event: { how, message }, timeMs }: Fact<RunEventOf<'derived'>>): Step {
  const texts: Record<Derivation, Prose> = {
    republish: prose`To the broker that is a new message, with a story of its own.`,
    reply: prose`The reply goes to the queue named in ${code('reply_to')}, with the same ${code('correlation_id')}.`,
    resend: prose`The producer had no ack for this one. If it did arrive after all, consumers get both.`,
    replay: prose`It is published anew to the queue where it died.`,
  };
  const history =
    how === 'republish'
      ? prose`Up to 3.13 the broker went on counting in an ${code('x-death')} header that a client published. Since 4.0 it starts again from 1.`
      : undefined;
  return { timeMs, tone: 'neutral', title: prose`${DERIVATIONS[how].made} ${{ message }}`, text: texts[how], history };
}

export function blockedStep({ timeMs, alarm }: Fact): Step {
  const text = alarm
    ? prose`During a memory alarm the broker stops reading from connections that publish. The message waits on its way in, with no confirm.`
    : prose`Something sent before it on the same channel is still waiting for the broker, and a channel keeps its order.`;
  return { timeMs, tone: 'warn', title: prose`Held up on the way in`, text };
}

const KEPT_TRANSIENT = prose`This exchange is transient, yet it came through the restart with its bindings. With Mnesia, the default store before 4.2, it would have been lost.`;

/** `outlivedRestart` tells whether an exchange is a transient one that has been through a restart. */
export function routingSteps(
  { event, routing, timeMs }: Fact<EventOf<'routed'>>,
  outlivedRestart: (exchange: string) => boolean,
): Step[] {
  // A dead letter's own step has said as much, and a retry loop would repeat it twice a lap.
  if (
    event.parent !== null &&
    event.message.exchange === '' &&
    routing!.queues[0] === event.message.routingKey &&
    routing!.queues.length === 1
  )
    return [];
  return routing!.exchanges.map((exchange) => ({
    timeMs,
    tone: exchange.hitCount > 0 ? 'good' : 'warn',
    title: prose`${exchange.hitCount > 0 ? 'Routed by' : 'Arrived at'} ${exchangeName(exchange.name)}`,
    text: [],
    routing: exchange,
    history: outlivedRestart(exchange.name) ? KEPT_TRANSIENT : undefined,
  }));
}

export function unroutableStep({ event, timeMs }: Fact<EventOf<'unroutable'>>): Step {
  const text = event.returned
    ? prose`It reached no queue. It was published as ${code('mandatory')}, so the broker gave it back to the publisher with ${code('312 NO_ROUTE')}.`
    : prose`It reached no queue, so the broker dropped it without an error. To keep such messages, give the exchange an alternate exchange, or publish as ${code('mandatory')}.`;
  return { timeMs, tone: 'bad', title: prose`Unroutable and ${event.returned ? 'returned' : 'dropped'}`, text };
}

export function discardedStep({ event: { error }, timeMs }: Fact<EventOf<'discarded'>>): Step {
  const text = error
    ? prose`The broker closed the channel with ${errorWithAdvice(error)}`
    : prose`The channel closed while the publish was still waiting, so the broker never routed it.`;
  return { timeMs, tone: 'bad', title: prose`${error ? 'Refused by the broker' : 'Lost on the way in'}`, text };
}

export function delayedStep({ event, timeMs }: Fact<EventOf<'delayed'>>): Step {
  const text = prose`It is in no queue for ${timeText(event.dueMs - timeMs)}, and is routed after that.`;
  return { timeMs, tone: 'neutral', title: prose`Delayed by ${exchangeName(event.exchange)}`, text };
}

export function stalledStep({ event, timeMs, electing }: Fact<EventOf<'stalled'>>): Step {
  const step = { timeMs, tone: 'warn', title: prose`Held up before ${queueName(event.queue)}` } as const;
  if (electing) {
    return { ...step, text: prose`The queue has lost its leader, and the other replicas are electing a new one.` };
  }
  return {
    ...step,
    text: prose`The queue has no leader within reach, which takes a majority of its replicas. Until it has, the publish gets neither an ack nor a nack.`,
    history: prose`With Mnesia, the default store before 4.2, ${code('pause_minority')} stopped the nodes of a minority. Now they keep running, and publishes wait.`,
  };
}

export function refusedStep({ event, timeMs, queue: view }: Fact<EventOf<'refused'>>): Step {
  const { queue, reason, setting } = event;
  const title = prose`${reason === 'cycle' ? 'Cycle cut before' : 'Refused by'} ${queueName(queue)}`;
  const step = { timeMs, tone: 'bad', title } as const;
  switch (reason) {
    case 'cycle':
      return {
        ...step,
        text: prose`It has died in that queue before, and no consumer has rejected it since. RabbitMQ drops a dead letter that would go round for ever by itself.`,
      };
    case 'full': {
      const limit = setting ? prose` (${String(setting.value)}, ${settingSource(setting)})` : [];
      return {
        ...step,
        text: prose`The queue is at its length limit${limit}, and its overflow setting turns new messages away.`,
      };
    }
    case 'unavailable':
      return { ...step, ...unavailability(view?.type === 'classic', event.parent === null) };
  }
}

function unavailability(isClassic: boolean, isPublish: boolean): Pick<Step, 'text' | 'history'> {
  if (!isClassic) {
    const why = prose`A channel's first publish to it waits only 65 s, and any other only while the channel and the queue last.`;
    return { text: sentences(prose`The queue had no leader within reach.`, isPublish && why) };
  }
  return {
    text: sentences(
      prose`The queue is unavailable: its home node is down or out of reach.`,
      isPublish && prose`Its bindings still count, so not even a ${code('mandatory')} message is returned.`,
    ),
    history: prose`Up to 3.13 a classic queue could be mirrored to other nodes. Since 4.0 only quorum queues and streams are replicated.`,
  };
}

/** `queues` is how many the publish was routed to. */
export function confirmedStep({ event, timeMs, queue }: Fact<EventOf<'confirmed'>>, queues: number): Step {
  if (!event.ack) {
    const text = sentences(
      prose`The publisher is told that a queue did not take it, and may send it again.`,
      queues > 1 && prose`Nothing is rolled back: any queue that took it keeps its copy.`,
    );
    return { timeMs, tone: 'bad', title: prose`Nacked to the publisher`, text };
  }
  const text =
    queues === 0
      ? prose`A confirm only says that the broker has dealt with a message: it is sent even when no queue has it.`
      : prose`${queues > 1 ? 'Every queue' : 'The queue'} has taken responsibility for it. That says nothing about consumers${event.message.persistent || (queue && queues === 1) ? '' : ', and only a quorum queue or a stream keeps a transient message through a restart'}.`;
  const replicated =
    queue !== undefined && prose`A majority of the replicas of ${queueName(queue.name)} has stored it.`;
  const title = prose`Confirmed to the publisher`;
  return { timeMs, tone: queues === 0 ? 'warn' : 'good', title, text: sentences(replicated, text) };
}
