import type { Handled, Thrown } from '../../simulation/events';
import { code, prose, type Prose } from '../prose';
import { timeText } from './wording';

const EXCEPTIONS: Record<Thrown['exception'], Prose> = {
  ordinary: prose`an ordinary exception`,
  fatal: prose`a fatal exception, such as ${code('MessageConversionException')}`,
  reject_and_dont_requeue: [code('AmqpRejectAndDontRequeueException')],
  immediate_requeue: [code('ImmediateRequeueAmqpException')],
  immediate_ack: [code('ImmediateAcknowledgeAmqpException')],
};

const RECOVERERS = {
  none: prose`With no recoverer, the interceptor logs a warning and swallows the exception.`,
  reject: prose`${code('RejectAndDontRequeueRecoverer')} throws ${code('AmqpRejectAndDontRequeueException')}.`,
  requeue: prose`${code('ImmediateRequeueMessageRecoverer')} throws ${code('ImmediateRequeueAmqpException')}.`,
  republish: prose`${code('RepublishMessageRecoverer')} publishes a copy, with the exception in its headers.`,
};

type Spring = NonNullable<Thrown['spring']>;

/** Each part of the client that an exception passes through, ending with what the broker is told. */
export function exceptionChain(handled: Handled | undefined): Prose[] | undefined {
  if (!handled?.thrown) return undefined;
  const { thrown, outcome } = handled;
  const { spring, exception } = thrown;
  if (!spring) {
    return [prose`The consumer's code throws.`, prose`Nothing catches it, and the broker never sees exceptions.`];
  }
  const thrownBy = prose`The listener throws ${EXCEPTIONS[exception]}.`;
  if (outcome === 'retry') return [thrownBy, ...retryLinks(thrown, spring, true)];
  return [
    thrownBy,
    ...retryLinks(thrown, spring, false),
    ...handlerLinks(handled, thrown, spring),
    answer(handled, spring),
  ];
}

function retryLinks({ decidedBy }: Thrown, { retry }: Spring, inPlace: boolean): Prose[] {
  if (!retry) return [];
  if (inPlace) {
    return [
      prose`The retry interceptor calls it again after ${timeText(retry.backoff)}.`,
      prose`Nothing is sent: the broker sees one long unacked delivery.`,
    ];
  }
  if (decidedBy === 'recoverer' || !retry.stateful) {
    return [prose`The retry interceptor has used all ${retry.max_attempts} attempts.`, RECOVERERS[retry.recoverer]];
  }
  return [prose`The stateful retry interceptor counts the attempt, and lets the exception through.`];
}

function handlerLinks({ outcome }: Handled, { decidedBy, exception }: Thrown, spring: Spring): Prose[] {
  const handler = code('ConditionalRejectingErrorHandler');
  if (decidedBy === 'error-handler') {
    return outcome === 'discard'
      ? [
          prose`${handler} finds it fatal and sees an ${code('x-death')} header, so it drops the message to end the loop.`,
        ]
      : [prose`${handler} finds it fatal: no retry could succeed.`];
  }
  if (decidedBy === 'exception-type') return [prose`${handler} lets it through, and its type decides the answer.`];
  if (decidedBy === 'recoverer' || decidedBy === 'acknowledge-mode' || exception !== 'ordinary') return [];
  return [
    prose`${handler} does not find it fatal.`,
    prose`${code('defaultRequeueRejected')} is ${code(String(spring.default_requeue_rejected))}.`,
  ];
}

function answer({ outcome }: Handled, { acknowledge_mode: mode }: Spring): Prose {
  if (mode === 'NONE') return prose`Under acknowledge mode ${code(mode)} the broker has already forgotten the message.`;
  if (outcome === 'requeue' || outcome === 'reject') {
    return prose`The container sends ${code(`basic.nack(requeue=${outcome === 'requeue'})`)}.`;
  }
  if (mode === 'MANUAL' && outcome !== 'discard') {
    return prose`Under acknowledge mode ${code(mode)} the container sends nothing, so the message stays unacked.`;
  }
  return prose`The container sends ${code('basic.ack')}.`;
}
