import type { Died, EventOf, LossReason } from '../../broker/events';
import type { DeathReason } from '../../broker/message';
import { countOf } from '../../scenario/countOf';
import { code, exchangeName, prose, queueName, sentences, type Prose } from '../prose';
import { settingSource } from '../settingSource';
import { nackBy } from './consumerSteps';
import { exceptionChain } from './exceptionChain';
import type { Fact } from './Recorder';
import type { Step } from './story';
import { lifetime, ONLY_THE_HEAD } from './waitCause';
import { timeText } from './wording';

const DEATHS: Record<DeathReason, string> = {
  expired: 'Expired in',
  rejected: 'Rejected from',
  maxlen: 'Pushed out of',
  delivery_limit: 'Out of deliveries in',
};

export function deathStep(fact: Fact<Died>, waiting: Prose): Step {
  const { event, timeMs, handled } = fact;
  const { copy, reason, setting, deadLetter } = event;
  return {
    timeMs,
    tone: 'warn',
    title: prose`${event.from === 'arriving' && reason === 'maxlen' ? 'Turned away by' : DEATHS[reason]} ${queueName(copy.queue)}`,
    text: sentences(!fact.blocker && waiting, deathCause(fact), onward(event)),
    chain: exceptionChain(handled),
    deadLetter: deadLetter
      ? { keyBefore: copy.message.routingKey, keyAfter: deadLetter.routingKey, deaths: deadLetter.deaths }
      : undefined,
    history:
      reason === 'delivery_limit' && setting?.source === 'default'
        ? prose`Up to 3.13 there was no default limit, so such a message was requeued for ever.`
        : undefined,
  };
}

function deathCause(fact: Fact<Died>): Prose {
  const { reason, setting, from } = fact.event;
  if (reason === 'rejected') return nackBy(fact.handled, false);
  if (reason === 'expired') return expiryCause(fact);
  const limit = Number(setting!.value);
  if (reason === 'delivery_limit') {
    return sentences(
      fact.handled ? nackBy(fact.handled, true) : prose`It came back unacked once more.`,
      prose`But the delivery limit of ${limit} (${settingSource(setting!)}) allows only ${countOf(limit + 1, 'delivery', 'deliveries')}.`,
    );
  }
  const size = countOf(limit, setting!.key === 'max-length-bytes' ? 'byte' : 'message');
  const overflow =
    from === 'arriving'
      ? prose`${code('reject-publish-dlx')} dead-letters the newcomer`
      : prose`the message at its head had to make room`;
  return prose`The queue holds at most ${size} (${settingSource(setting!)}), so ${overflow}.`;
}

function expiryCause({ event: { copy, setting }, timeMs, blocker, wait }: Fact<Died>): Prose {
  const ttl = setting
    ? prose`the queue's TTL of ${timeText(Number(setting.value))} (${settingSource(setting)})`
    : prose`its own ${code('expiration')} of ${timeText(copy.message.expirationMs ?? 0)}`;
  const dueMs = copy.expiresMs ?? timeMs;
  if (dueMs >= timeMs) return prose`${ttl} ran out.`;
  const due = prose`${ttl} ran out at ${timeText(dueMs)}`;
  if (wait?.sinceMs === timeMs) return prose`${due}, while a consumer held it. Requeueing keeps the deadline.`;
  if (!blocker) return prose`${due}, when the queue could not act on it.`;
  return sentences(
    prose`${due}, but it was stuck behind ${{ message: blocker.message.id }}, which ${lifetime(blocker)}.`,
    ONLY_THE_HEAD,
  );
}

function onward({ deadLetter, settings }: Died): Prose | null {
  const { deadLetterExchange: exchange, deadLetterRoutingKey: key } = settings;
  if (!deadLetter || !exchange) return null;
  const target = exchangeName(exchange.value);
  if (!key || (key.source === exchange.source && key.policy === exchange.policy)) {
    const rule =
      exchange.policy === null ? prose`The queue's arguments send` : prose`Policy ${{ policy: exchange.policy }} sends`;
    return prose`${rule} its dead letter to ${target}, with ${key ? prose`the key ${code(key.value)}` : 'its key unchanged'}.`;
  }
  return prose`Its dead letter goes to ${target} (${settingSource(exchange)}), with the key ${code(key.value)} (${settingSource(key)}).`;
}

/** `brief` follows "was lost from the queue because". */
export const LOSSES: Record<LossReason, { readonly brief: string; readonly text: string }> = {
  'no-dead-letter-exchange': {
    brief: 'it died with no dead-letter exchange to go to',
    text: 'The queue has no dead-letter exchange, so a message that dies there is simply dropped.',
  },
  'dead-letter-exchange-missing': {
    brief: 'the dead-letter exchange does not exist',
    text: 'The dead-letter exchange does not exist. RabbitMQ does not check that when a queue is declared.',
  },
  'dead-letter-unroutable': {
    brief: 'its dead letter was unroutable',
    text: 'The dead letter reached no queue, and nobody is told. A dead letter is routed like any message, so its key has to match a binding of the dead-letter exchange.',
  },
  'dead-letter-cycle': {
    brief: 'its dead-letter cycle was cut',
    text: 'With the cycle cut, the dead letter had no queue left to go to.',
  },
  'dead-letter-refused': {
    brief: 'its dead letter was refused',
    text: 'No queue took the dead letter. Only a quorum queue with at-least-once dead-lettering tries again.',
  },
  purged: { brief: 'it was purged', text: 'The queue was purged. Purged messages are not dead-lettered.' },
  'queue-deleted': {
    brief: 'the queue was deleted',
    text: 'The queue was deleted with all that it held. Its messages are not dead-lettered.',
  },
  'transient-message': {
    brief: 'it was not persistent when its node went down',
    text: 'Its node went down. The queue is durable, but a classic queue keeps only persistent messages. Publish as persistent, or use a quorum queue.',
  },
  'transient-queue': {
    brief: 'the queue did not outlive its node',
    text: 'Its node went down, and a transient or exclusive queue goes with it, persistent messages included. Declare the queue durable.',
  },
  unflushed: {
    brief: 'its node crashed before writing it',
    text: 'It was persistent, but its node crashed before writing it to disk. Only a publisher confirm says that a message is safe.',
  },
  'strategy-changed': {
    brief: 'the dead-letter strategy changed',
    text: 'The queue stopped using at-least-once dead-lettering, and dropped the dead letters that it was holding.',
  },
  halted: {
    brief: 'the run halted',
    text: 'Dead letters multiplied without end at one instant, so Warren halted the run.',
  },
};

export function lossStep({ event, timeMs }: Fact<EventOf<'lost'>>, waiting: Prose): Step {
  const title = prose`Lost from ${queueName(event.copy.queue)}`;
  return { timeMs, tone: 'bad', title, text: sentences(waiting, prose`${LOSSES[event.reason].text}`) };
}

export function heldStep({ event, timeMs }: Fact<EventOf<'held'>>): Step {
  const text = prose`It would have been lost, because ${LOSSES[event.reason].brief}. At-least-once dead-lettering keeps it and tries again.`;
  return { timeMs, tone: 'warn', title: prose`Kept by ${queueName(event.copy.queue)}`, text };
}
