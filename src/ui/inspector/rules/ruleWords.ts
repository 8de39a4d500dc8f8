import type { Condition, Rule } from '../../../scenario/schema/consumer';

/** Each completes "Then …". */
export const OUTCOME_WORDS: Record<Rule['do'], string> = {
  ack: 'ack it',
  requeue: 'requeue it',
  reject: 'reject it',
  republish: 'republish it',
  reply: 'reply and ack it',
  crash: 'crash',
  hold: 'never answer',
  ack_twice: 'ack it twice',
  throw: 'throw',
};

export const EXCEPTION_WORDS: Record<Rule['exception'], string> = {
  ordinary: 'an ordinary exception',
  fatal: 'a fatal exception',
  reject_and_dont_requeue: 'AmqpRejectAndDontRequeueException',
  immediate_requeue: 'ImmediateRequeueAmqpException',
  immediate_ack: 'ImmediateAcknowledgeAmqpException',
};

/** Each completes "When …", and is followed by its value. */
export const CONDITION_WORDS: Record<keyof Condition, string> = {
  routing_key: 'the key matches',
  headers: 'the headers have',
  min_attempt: 'the attempt is at least',
  max_attempt: 'the attempt is at most',
  min_deaths: 'deaths are at least',
  max_deaths: 'deaths are at most',
  probability: 'with a chance of',
};

export const CONDITIONS = Object.keys(CONDITION_WORDS) as (keyof Condition)[];

export function conditionsOf(when: Condition): (keyof Condition)[] {
  return CONDITIONS.filter((key) => (key === 'headers' ? when.headers.size > 0 : when[key] !== undefined));
}

/** The words before a condition's value, as the `index`th of its rule. */
export function leadIn(key: keyof Condition, index: number): string {
  if (key === 'probability') return index === 0 ? 'With a chance of' : CONDITION_WORDS[key];
  return `${index === 0 ? 'When' : 'and'} ${CONDITION_WORDS[key]}`;
}
