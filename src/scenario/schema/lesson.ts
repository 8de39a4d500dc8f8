import * as z from 'zod/mini';
import { consumerSchema } from './consumer';
import { layoutSchema } from './layout';
import { producerSchema } from './producer';
import { publishSchema } from './publish';
import { actionSchema } from './script';
import { bindingSchema, exchangeSchema, policySchema, queueSchema } from './topology';
import { duration, flag, list, optionalText, textOrEmpty, wholeNumber } from './values';

const NARROWINGS = ['queue', 'consumer', 'reason', 'attempt'] as const;

/** What can be counted, and by which fields each can be narrowed. */
const MEASURES = {
  received: ['queue'],
  ready: ['queue'],
  unacked: ['queue', 'consumer'],
  delivered: ['queue', 'consumer'],
  tried: ['queue', 'consumer'],
  done: ['queue', 'consumer'],
  delay_ms: ['queue', 'consumer', 'attempt'],
  died: ['queue', 'reason'],
  lost: [],
  refused: [],
  confirmed: [],
  errors: [],
};

type Measure = keyof typeof MEASURES;

/** A field that does not apply would make the figure 0, and a goal such as "none is lost" impossible to fail. */
const narrowsSensibly = z.check<{ measure: Measure } & Partial<Record<(typeof NARROWINGS)[number], unknown>>>(
  ({ value, issues }) => {
    const allowed: readonly string[] = MEASURES[value.measure];
    const field = NARROWINGS.find((name) => value[name] !== undefined && !allowed.includes(name));
    const message = `"${value.measure}" cannot be narrowed by "${field}".`;
    if (field) issues.push({ code: 'custom', input: value, path: [field], message });
  },
);

const amount = z.optional(wholeNumber(0));
const texts = z.optional(z.array(z.string()));

/** JSON has no multi-line strings, so Markdown may be written as a list of paragraphs. */
const markdown = z.prefault(
  z.pipe(
    z.union([z.string(), z.array(z.string())]),
    z.transform((text) => (typeof text === 'string' ? text : text.join('\n\n'))),
  ),
  '',
);

export const figureSchema = z
  .object({
    measure: z.enum(Object.keys(MEASURES) as Measure[]),
    queue: optionalText,
    consumer: optionalText,
    reason: z.optional(z.enum(['rejected', 'expired', 'maxlen', 'delivery_limit'])),
    attempt: z.optional(wholeNumber(2)),
    keys: texts,
    bodies: texts,
    at: z.optional(duration),
  })
  .check(narrowsSensibly);

export const claimSchema = z
  .object({
    text: z.string(),
    ...figureSchema.shape,
    each: flag(false),
    is: amount,
    min: amount,
    max: amount,
    others: amount,
  })
  .check(
    narrowsSensibly,
    z.refine(({ is, min, max }) => (is ?? min ?? max) !== undefined, 'Give "is", "min" or "max".'),
  );

export const sceneSchema = z.partial(
  z.object({
    exchanges: z.array(exchangeSchema),
    queues: z.array(queueSchema),
    bindings: z.array(bindingSchema),
    policies: z.array(policySchema),
    producers: z.array(producerSchema),
    consumers: z.array(consumerSchema),
    script: z.array(actionSchema),
    layout: layoutSchema,
  }),
);

export const callSchema = z.object({
  name: z.string(),
  state: z._default(z.enum(['fine', 'strained', 'failing']), 'fine'),
  note: textOrEmpty,
});

export const choiceSchema = z.object({ text: z.string(), is: amount, right: flag(false), reply: markdown });

export const predictionSchema = z
  .object({
    ask: markdown,
    publish: z.optional(publishSchema),
    count: z.optional(figureSchema),
    choices: list(choiceSchema),
  })
  .check(
    z.refine(({ publish, count, choices }) => {
      if (publish) return !count && choices.length === 0;
      return count
        ? choices.length > 0 && choices.every(({ is }) => is !== undefined)
        : choices.some(({ right }) => right);
    }, 'A prediction is one of: "publish"; "count", with "choices" that each have "is"; or "choices", with one that is "right".'),
  );

export const editableSchema = z.object({
  producers: list(z.keyof(producerSchema)),
  consumers: list(z.keyof(consumerSchema)),
});

export const challengeSchema = z.object({
  goals: z.array(claimSchema).check(z.minLength(1)),
  traffic: z.optional(z.array(actionSchema)),
  until: z._default(duration, 60_000),
  editable: z.prefault(editableSchema, {}),
  hints: list(z.string()),
  solution: z.optional(sceneSchema),
});

export const lessonStepSchema = z
  .object({
    title: z.string(),
    say: markdown,
    calls: list(callSchema),
    scene: z.optional(sceneSchema),
    predict: z.optional(predictionSchema),
    watch: z.optional(duration),
    outcomes: list(claimSchema),
    story: z.optional(wholeNumber(1)),
    challenge: z.optional(challengeSchema),
    explain: markdown,
  })
  .check(
    z.refine(
      ({ challenge, predict, watch }) => !challenge || (!predict && watch === undefined),
      'A challenge needs a step of its own, without "predict" or "watch".',
    ),
    z.refine(
      ({ watch, outcomes, predict }) => watch !== undefined || (outcomes.length === 0 && !predict?.count),
      'Say with "watch" how long the run plays before anything is counted.',
    ),
  );

export const lessonSchema = z.object({ steps: z.array(lessonStepSchema).check(z.minLength(1)) });

export type Lesson = z.output<typeof lessonSchema>;
export type LessonStep = z.output<typeof lessonStepSchema>;
export type Prediction = z.output<typeof predictionSchema>;
export type Challenge = z.output<typeof challengeSchema>;
export type Call = z.output<typeof callSchema>;
/** Something that can be counted in a run. */
export type Figure = z.output<typeof figureSchema>;
/** A sentence about a run, and the figure that makes it true. */
export type Claim = z.output<typeof claimSchema>;
