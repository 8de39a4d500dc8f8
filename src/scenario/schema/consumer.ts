import * as z from 'zod/mini';
import {
  duration,
  durationOrRange,
  expiration,
  flag,
  instances,
  interval,
  list,
  names,
  optionalText,
  table,
  wholeNumber,
} from './values';

export const RULE_OUTCOMES = [
  'ack',
  'requeue',
  'reject',
  'republish',
  'reply',
  'crash',
  'hold',
  'ack_twice',
  'throw',
] as const;

/** `fatal` stands for MessageConversionException and its kin; the last three for Spring AMQP's own exceptions. */
export const EXCEPTIONS = [
  'ordinary',
  'fatal',
  'reject_and_dont_requeue',
  'immediate_requeue',
  'immediate_ack',
] as const;

const bound = z.optional(wholeNumber(0));

export const conditionSchema = z.object({
  routing_key: optionalText,
  headers: table(),
  min_attempt: bound,
  max_attempt: bound,
  min_deaths: bound,
  max_deaths: bound,
  probability: z.optional(z.number().check(z.gte(0), z.lte(1))),
});

export const ruleSchema = z.object({
  when: z.prefault(conditionSchema, {}),
  do: z.enum(RULE_OUTCOMES),
  exchange: optionalText,
  routing_key: optionalText,
  expiration: z.optional(expiration),
  exception: z._default(z.enum(EXCEPTIONS), 'ordinary'),
});

export const retrySchema = z.object({
  max_attempts: z._default(wholeNumber(1, 1000), 3),
  backoff: z._default(duration, 1000),
  stateful: flag(false),
  recoverer: z._default(z.enum(['none', 'reject', 'republish', 'requeue']), 'reject'),
  exchange: optionalText,
  routing_key: optionalText,
});

export const springSchema = z.object({
  acknowledge_mode: z._default(z.enum(['NONE', 'AUTO', 'MANUAL']), 'AUTO'),
  default_requeue_rejected: flag(true),
  retry: z.optional(retrySchema),
});

export const consumerSchema = z.object({
  name: z.string(),
  queues: names,
  instances: z._default(instances, 1),
  prefetch: z._default(wholeNumber(0, 65_535), 1),
  ack: z._default(z.enum(['manual', 'auto']), 'manual'),
  processing_time: z._default(durationOrRange, 500),
  priority: z._default(z.int(), 0),
  exclusive: flag(false),
  start: z._default(duration, 0),
  reconnect: z._default(z.union([z.literal(false), interval]), 5000),
  rules: list(ruleSchema),
  spring: z.optional(springSchema),
  node: optionalText,
  connection: optionalText,
});

export type Consumer = z.output<typeof consumerSchema>;
export type Rule = z.output<typeof ruleSchema>;
export type Condition = z.output<typeof conditionSchema>;
export type Spring = z.output<typeof springSchema>;
