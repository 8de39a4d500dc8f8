import * as z from 'zod/mini';
import { type Publish, publishSchema } from './publish';
import { duration, optionalText, wholeNumber } from './values';

const count = z.optional(wholeNumber(0));

export const checkFieldsSchema = z.object({
  name: optionalText,
  publish: z.optional(publishSchema),
  reaches: z.optional(z.array(z.string())),
  at: z.optional(duration),
  queue: optionalText,
  ready: count,
  unacked: count,
  received: count,
  lost: count,
});

/** `kind` is not in the document. A `lost` check without `at` is judged where the run ends. */
export type Check = { name?: string } & (
  | { kind: 'reaches'; publish: Publish; reaches: string[] }
  | { kind: 'queue'; at: number; queue: string; ready?: number; unacked?: number; received?: number }
  | { kind: 'lost'; at?: number; lost: number }
);
export type CheckInput = z.input<typeof checkFieldsSchema>;

/** Null when the fields make no check, or mix kinds so that one of them would be ignored. */
function kindOf(check: z.output<typeof checkFieldsSchema>): Check['kind'] | null {
  const has = (...fields: (keyof typeof check)[]): boolean => fields.some((field) => check[field] !== undefined);
  const counts = has('ready', 'unacked', 'received');
  if (has('publish', 'reaches')) {
    return has('publish') && has('reaches') && !counts && !has('at', 'queue', 'lost') ? 'reaches' : null;
  }
  if (has('lost')) return counts || has('queue') ? null : 'lost';
  return has('at') && has('queue') && counts ? 'queue' : null;
}

export const checkSchema = z.pipe(
  checkFieldsSchema,
  z.transform((check, { issues }) => {
    const kind = kindOf(check);
    const message =
      'A check is one of: "publish" with "reaches"; "at" and "queue" with "ready", "unacked" or "received"; or "lost".';
    if (!kind) issues.push({ code: 'custom', input: check, message });
    return { ...check, kind } as Check;
  }),
);
