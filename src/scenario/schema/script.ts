import * as z from 'zod/mini';
import { publishSchema } from './publish';
import { bindingSchema, exchangeSchema, policySchema, queueSchema } from './topology';
import { duration, instances, wholeNumber } from './values';

export const getSchema = z.object({
  queue: z.string(),
  count: z._default(wholeNumber(1), 1),
  do: z._default(z.enum(['ack', 'requeue', 'reject']), 'ack'),
});

export const scaleSchema = z.object({ name: z.string(), instances });

const name = z.string();

const actions = z.object({
  publish: publishSchema,
  purge: name,
  get: getSchema,
  replay_dead_letters: name,
  send: name,
  pause_producer: name,
  resume_producer: name,
  pause_consumer: name,
  resume_consumer: name,
  scale_consumer: scaleSchema,
  crash_consumer: name,
  declare_exchange: exchangeSchema,
  declare_queue: queueSchema,
  delete_exchange: name,
  delete_queue: name,
  bind: bindingSchema,
  unbind: bindingSchema,
  set_policy: policySchema,
  clear_policy: name,
  set_operator_policy: policySchema,
  clear_operator_policy: name,
  stop_node: name,
  crash_node: name,
  start_node: name,
  partition: z.array(name).check(z.minLength(1)),
  heal: z.literal(true),
  memory_alarm: z.boolean(),
  drop_connection: name,
});

type Written = z.input<typeof actions>;
type Read = z.output<typeof actions>;

export type ActionKind = keyof Read;
/** For example `{ at: 1000, kind: 'purge', purge: 'orders' }`. `kind` is not in the document. */
export type Action = { [Kind in ActionKind]: { at: number; kind: Kind } & Pick<Read, Kind> }[ActionKind];
export type ActionOf<Kind extends ActionKind> = Extract<Action, { kind: Kind }>;
/** An action as it is written, without its time: `{ purge: 'orders' }`. */
export type ActionInput = { [Kind in ActionKind]: Pick<Written, Kind> }[ActionKind];

const ACTION_KINDS = Object.keys(actions.shape) as ActionKind[];

export const stepSchema = z.object({ at: z._default(duration, 0), ...z.partial(actions).shape });

export const actionSchema = z.pipe(
  stepSchema,
  z.transform((step, { issues }) => {
    const [kind, second] = ACTION_KINDS.filter((candidate) => step[candidate] !== undefined);
    if (!kind || second) {
      const message = second
        ? `A step does one thing: move "${second}" to a step of its own.`
        : 'This step does nothing. Give it an action, such as "publish".';
      issues.push({ code: 'custom', input: step, message });
    }
    return { ...step, kind } as Action;
  }),
);

export function changesTopology({ kind }: Action): boolean {
  return /^(declare_|delete_|set_|clear_|bind$|unbind$)/.test(kind);
}
