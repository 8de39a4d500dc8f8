import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { messageFields } from './publish';
import { duration, flag, interval, names, optionalText, wholeNumber } from './values';

export const resendSchema = z.object({ on_nack: flag(true), timeout: z.optional(interval) });

export const producerSchema = z
  .object({
    name: z.string(),
    exchanges: names,
    queues: names,
    ...messageFields,
    rate: z.optional(z.number().check(z.gt(0), z.lte(LIMITS.producerRate))),
    every: z.optional(interval),
    random: flag(false),
    burst: z._default(wholeNumber(1, LIMITS.producerBurst), 1),
    count: z.optional(wholeNumber(0)),
    start: z._default(duration, 0),
    stop: z.optional(duration),
    confirms: flag(false),
    resend: z.optional(resendSchema),
    node: optionalText,
    connection: optionalText,
  })
  .check(
    z.refine(({ rate, every }) => rate === undefined || every === undefined, {
      path: ['every'],
      message: 'Give either "rate" or "every", not both.',
    }),
  );

export type Producer = z.output<typeof producerSchema>;
