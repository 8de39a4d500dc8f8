import type { Copy, Publication } from '../../broker/message';
import type { Consumer, Rule, Spring } from '../../scenario/schema/consumer';
import type { Outcome, Thrown } from '../events';
import { forwarded } from './rules';

type Exception = Rule['exception'];
/** As much of a copy as decides what becomes of an exception. */
interface Past {
  readonly requeues: number;
  readonly message: { readonly deaths: readonly unknown[] };
}
type Verdict = readonly [Outcome, Thrown['decidedBy']];

export function usesAutoAck({ spring, ack }: Consumer): boolean {
  return spring ? spring.acknowledge_mode === 'NONE' : ack === 'auto';
}

/** Turns an exception into an ordinary outcome. `call` counts the calls for this delivery, from 1. */
export function catchException(consumer: Consumer, exception: Exception, copy: Past, call: number): Verdict {
  const { spring } = consumer;
  // The broker sees no exceptions: a client that does not catch one simply never answers.
  if (!spring) return [usesAutoAck(consumer) ? 'discard' : 'hold', 'nothing'];
  const { retry } = spring;
  if (!retry) return container(spring, exception, copy);

  const attempts = retry.stateful ? (copy.requeues % retry.max_attempts) + 1 : call;
  if (attempts < retry.max_attempts) {
    return retry.stateful ? container(spring, exception, copy, 'retry-interceptor') : ['retry', 'retry-interceptor'];
  }
  switch (retry.recoverer) {
    case 'reject':
      return container(spring, 'reject_and_dont_requeue', copy, 'recoverer');
    case 'requeue':
      return container(spring, 'immediate_requeue', copy, 'recoverer');
    case 'republish':
      return ['republish', 'recoverer'];
    case 'none':
      return container(spring, 'immediate_ack', copy, 'recoverer');
  }
}

/** What the listener container sends for an exception that reaches it. */
function container(spring: Spring, exception: Exception, copy: Past, thrower?: Thrown['decidedBy']): Verdict {
  if (spring.acknowledge_mode === 'NONE') return ['discard', 'acknowledge-mode'];
  // The error handler drops a fatal message that has died before, which would otherwise loop through a retry queue.
  if (exception === 'fatal') return [copy.message.deaths.length > 0 ? 'discard' : 'reject', 'error-handler'];
  if (spring.acknowledge_mode === 'MANUAL') return ['hold', 'acknowledge-mode'];
  if (exception === 'ordinary') {
    return spring.default_requeue_rejected
      ? ['requeue', thrower ?? 'default-requeue-rejected']
      : ['reject', 'default-requeue-rejected'];
  }
  const outcomes = {
    reject_and_dont_requeue: 'reject',
    immediate_requeue: 'requeue',
    immediate_ack: 'discard',
  } as const;
  return [outcomes[exception], thrower ?? 'exception-type'];
}

/** What RepublishMessageRecoverer publishes. */
export function recovery(retry: NonNullable<Spring['retry']>, exception: Exception, copy: Copy): Publication {
  const { exchange, routingKey, headers } = copy.message;
  return {
    ...forwarded(copy, retry.exchange ?? '', retry.routing_key ?? `error.${routingKey}`),
    persistent: true,
    headers: new Map(headers)
      .set('x-original-exchange', exchange)
      .set('x-original-routingKey', routingKey)
      .set('x-exception-message', exception),
  };
}
