import * as z from 'zod/mini';
import { FORMAT_VERSION, LIMITS } from '../limits';
import { checkSchema } from './check';
import { consumerSchema } from './consumer';
import { layoutSchema } from './layout';
import { lessonSchema } from './lesson';
import { producerSchema } from './producer';
import { actionSchema } from './script';
import { bindingSchema, exchangeSchema, policySchema, queueSchema } from './topology';
import { list, optionalText, textOrEmpty } from './values';

export type Position = readonly [x: number, y: number];

export const noteSchema = z.object({ name: z.string(), text: textOrEmpty });

export const silenceSchema = z.object({ rule: z.string(), subject: optionalText });

export const scenarioSchema = z.object({
  $schema: optionalText,
  version: z._default(z.literal(FORMAT_VERSION), FORMAT_VERSION),
  title: textOrEmpty,
  description: textOrEmpty,
  seed: z._default(z.int(), 1),
  nodes: z._default(z.array(z.string()).check(z.minLength(1), z.maxLength(LIMITS.clusterNodes)), () => ['n1']),
  exchanges: list(exchangeSchema),
  queues: list(queueSchema),
  bindings: list(bindingSchema),
  policies: list(policySchema),
  operator_policies: list(policySchema),
  producers: list(producerSchema),
  consumers: list(consumerSchema),
  script: list(actionSchema),
  checks: list(checkSchema),
  notes: list(noteSchema),
  silence: list(silenceSchema),
  lesson: z.optional(lessonSchema),
  layout: z.prefault(layoutSchema, {}),
});

export const SECTION_ORDER: readonly string[] = Object.keys(scenarioSchema.shape);

/** Item `i` of each list is item `i` of the document, so `['queues', i]` is a queue's path. The script is not sorted. */
export type Scenario = z.output<typeof scenarioSchema>;
export type Note = z.output<typeof noteSchema>;
export type Silence = z.output<typeof silenceSchema>;
