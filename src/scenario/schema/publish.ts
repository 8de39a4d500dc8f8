import * as z from 'zod/mini';
import { expiration, flag, optionalText, table, textOrEmpty, wholeNumber } from './values';

/** What a producer and a single publish both say about a message. */
export const messageFields = {
  routing_key: textOrEmpty,
  headers: table(),
  body: textOrEmpty,
  expiration: z.optional(expiration),
  priority: z.optional(wholeNumber(0, 255)),
  persistent: flag(false),
  mandatory: flag(false),
  reply_to: optionalText,
  correlation_id: optionalText,
};

export const publishSchema = z.object({ exchange: textOrEmpty, ...messageFields, node: optionalText });

export type Publish = z.output<typeof publishSchema>;
/** A publish as it is written, where everything is optional. */
export type PublishInput = z.input<typeof publishSchema>;
