import type { Intent } from './Planner';

/** Whether a plan still shows a difference. */
export type Check = (plan: readonly Intent[]) => Promise<boolean>;

const REQUIRED_FIELDS = new Set([
  'op',
  'queue',
  'queues',
  'exchange',
  'type',
  'key',
  'source',
  'destination',
  'body',
  'name',
  'pattern',
  'applyTo',
  'definition',
  'consumer',
  'conn',
  'node',
  'prefetch',
  'tag',
  'ms',
  'nth',
  'by',
]);

/** Takes steps away, and then their options, for as long as a difference remains. */
export async function shrink(start: readonly Intent[], check: Check): Promise<readonly Intent[]> {
  let plan = start;
  for (let size = 8; size >= 1; size /= 2) {
    plan = await applyAll(plan, check, (from) =>
      Array.from({ length: Math.ceil(from.length / size) }, (_, chunk) =>
        without(from.slice(chunk * size, (chunk + 1) * size)),
      ),
    );
  }
  plan = await applyAll(plan, check, (from) =>
    from.flatMap((intent, index) => optionPaths(intent).map((path) => withoutOption(index, path))),
  );
  return applyAll(plan, check, (from) => from.map((intent) => without([intent])));
}

type Cut = (plan: readonly Intent[]) => readonly Intent[];

/** A run can take seconds of waiting, so cuts are first tried side by side, and the good ones then combined. */
async function applyAll(
  plan: readonly Intent[],
  check: Check,
  cutsOf: (plan: readonly Intent[]) => Cut[],
): Promise<readonly Intent[]> {
  const cuts = cutsOf(plan);
  const results = await Promise.all(cuts.map((cut) => check(cut(plan))));
  return combine(
    plan,
    check,
    cuts.filter((_, index) => results[index]),
  );
}

async function combine(plan: readonly Intent[], check: Check, cuts: readonly Cut[]): Promise<readonly Intent[]> {
  if (cuts.length === 0) return plan;
  const smaller = cuts.reduce((rest, cut) => cut(rest), plan);
  if (await check(smaller)) return smaller;
  if (cuts.length === 1) return plan;
  const half = cuts.length >> 1;
  return combine(await combine(plan, check, cuts.slice(half)), check, cuts.slice(0, half));
}

function without(intents: readonly Intent[]): Cut {
  return (plan) => plan.filter((intent) => !intents.includes(intent));
}

function optionPaths(intent: Intent): string[][] {
  return Object.entries(intent).flatMap(([field, value]: [string, object]) => {
    if (['args', 'headers', 'definition'].includes(field)) return Object.keys(value).map((name) => [field, name]);
    const needed =
      REQUIRED_FIELDS.has(field) ||
      (field === 'priority' && intent.op === 'policy.set') ||
      intent.op === 'channel.close';
    return needed ? [] : [[field]];
  });
}

function withoutOption(index: number, path: readonly string[]): Cut {
  return (plan) => plan.map((intent, at) => (at === index ? (omit(intent, path) as Intent) : intent));
}

function omit(table: object, [name, ...deeper]: readonly string[]): object {
  const { [name!]: value, ...rest } = table as Record<string, object>;
  return deeper.length > 0 ? { ...table, [name!]: omit(value!, deeper) } : rest;
}
