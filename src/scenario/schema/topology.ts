import * as z from 'zod/mini';
import { flag, optionalText, table, textOrEmpty } from './values';

// What RabbitMQ would refuse (an unknown type, a bad argument) is still readable here: the broker gives its own error.

export const exchangeSchema = z.object({
  name: z.string(),
  type: z._default(z.string(), 'direct'),
  durable: flag(true),
  auto_delete: flag(false),
  internal: flag(false),
  arguments: table(),
  vhost: optionalText,
});

export const queueSchema = z.object({
  name: z.string(),
  durable: flag(true),
  auto_delete: flag(false),
  exclusive: flag(false),
  arguments: table(),
  node: optionalText,
  vhost: optionalText,
});

export const bindingSchema = z.object({
  source: z.string(),
  destination: z.string(),
  destination_type: z._default(z.enum(['queue', 'exchange']), 'queue'),
  routing_key: textOrEmpty,
  arguments: table(),
  vhost: optionalText,
});

export const policySchema = z.object({
  name: z.string(),
  pattern: z.string(),
  'apply-to': z._default(z.string(), 'all'),
  priority: z._default(z.int(), 0),
  definition: table(),
  vhost: optionalText,
});

export type Exchange = z.output<typeof exchangeSchema>;
export type Queue = z.output<typeof queueSchema>;
export type Binding = z.output<typeof bindingSchema>;
export type Policy = z.output<typeof policySchema>;
