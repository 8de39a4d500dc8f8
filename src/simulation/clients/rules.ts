import { isTable, type FieldTable } from '../../broker/fieldValue';
import { deliveredHeaders, type Copy, type DeathReason, type Publication } from '../../broker/message';
import { sameValue } from '../../broker/routing/headersMatch';
import { topicMatches } from '../../broker/routing/topicMatch';
import type { Condition, Rule } from '../../scenario/schema/consumer';
import type { RandomStream } from '../RandomStream';

/** RabbitMQ 4 does not carry `x-death` over to a republished message, so the client keeps its own count by queue. */
const ATTEMPTS_HEADER = 'x-attempts';

function earlierAttempts(headers: FieldTable): FieldTable | undefined {
  const attempts = headers.get(ATTEMPTS_HEADER);
  return isTable(attempts) ? attempts : undefined;
}

/** 1 the first time that this queue hands the message out, and one more each time it comes back by any way. */
export function attemptOf(copy: Copy): number {
  const { headers } = copy.message;
  const republished = headers.size > 0 ? earlierAttempts(headers)?.get(copy.queue) : 0;
  return 1 + copy.requeues + deathsHere(copy, 'rejected') + (typeof republished === 'number' ? republished : 0);
}

function deathsHere({ queue, message }: Copy, reason?: DeathReason): number {
  let count = 0;
  for (const death of message.deaths) {
    if (death.queue === queue && (reason === undefined || death.reason === reason)) count += death.count;
  }
  return count;
}

/** The index of the first rule that applies, or null. */
export function chooseRule(rules: readonly Rule[], copy: Copy, attempt: number, random: RandomStream): number | null {
  for (let index = 0; index < rules.length; index++) {
    if (holds(rules[index]!.when, copy, attempt, random)) return index;
  }
  return null;
}

function within(value: number, min = 0, max = Infinity): boolean {
  return value >= min && value <= max;
}

function holds(when: Condition, copy: Copy, attempt: number, random: RandomStream): boolean {
  return (
    within(attempt, when.min_attempt, when.max_attempt) &&
    within(deathsHere(copy), when.min_deaths, when.max_deaths) &&
    (when.routing_key === undefined || topicMatches(when.routing_key, copy.message.routingKey)) &&
    (when.headers.size === 0 || hasHeaders(deliveredHeaders(copy), when.headers)) &&
    (when.probability === undefined || random.fraction() < when.probability)
  );
}

function hasHeaders(headers: FieldTable, wanted: FieldTable): boolean {
  return [...wanted].every(([name, value]) => headers.has(name) && sameValue(headers.get(name)!, value));
}

/** The same message again, without its expiration: that was meant for the queue it has just left. */
export function forwarded({ message }: Copy, exchange: string, routingKey: string): Publication {
  return {
    exchange,
    routingKey,
    body: message.body,
    headers: message.headers,
    priority: message.priority ?? undefined,
    persistent: message.persistent,
    replyTo: message.replyTo ?? undefined,
    correlationId: message.correlationId ?? undefined,
  };
}

export function republication(rule: Rule, copy: Copy, attempt: number): Publication {
  const { headers, routingKey } = copy.message;
  const attempts = new Map(earlierAttempts(headers)).set(copy.queue, attempt);
  return {
    ...forwarded(copy, rule.exchange ?? '', rule.routing_key ?? routingKey),
    headers: new Map(headers).set(ATTEMPTS_HEADER, attempts),
    expiration: rule.expiration,
  };
}

/** Null when the request names no queue to answer to. */
export function reply({ message }: Copy): Publication | null {
  if (message.replyTo === null) return null;
  const correlationId = message.correlationId ?? undefined;
  return { exchange: '', routingKey: message.replyTo, body: message.body, correlationId };
}
