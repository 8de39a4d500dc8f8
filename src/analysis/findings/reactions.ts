import type { Consumer, Rule } from '../../scenario/schema/consumer';
import { catchException } from '../../simulation/clients/exceptions';
import type { Outcome } from '../../simulation/events';

/** What a rule comes to once a Spring listener has used up its retries. */
export function lastingOutcome(consumer: Consumer, rule: Rule): Outcome {
  if (rule.do !== 'throw') return rule.do;
  const calls = consumer.spring?.retry?.max_attempts ?? 1;
  return catchException(consumer, rule.exception, { requeues: calls - 1, message: { deaths: [] } }, calls)[0];
}

export function canDo(consumer: Consumer, outcome: Outcome): boolean {
  return consumer.rules.some((rule) => lastingOutcome(consumer, rule) === outcome);
}
