import { isDeepStrictEqual } from 'node:util';
import { agrees, type Case, type Observation } from '../caseFormat';
import type { Recorder, Script } from './player/Recorder';

export interface Difference {
  /** The step, from 0. */
  readonly index: number;
  /** What RabbitMQ showed, up to and including that step. */
  readonly seen: readonly Observation[];
  readonly overran?: boolean;
}

/** `late`: only a repeat agreed. `unsteady`: no run agreed, and the runs did not agree with each other either. */
export type Verdict = { readonly kind: 'same' | 'late' } | ({ readonly kind: 'different' | 'unsteady' } & Difference);

/** The first step at which RabbitMQ does not show what a case's `saw` says. */
export async function findDifference(
  recorder: Recorder,
  steps: Case['steps'],
  care: number,
  forecasts?: Script['forecasts'],
): Promise<Difference | undefined> {
  const differs = (index: number, saw: Observation) => !same(saw, steps[index]!.saw);
  const { seen, overran } = await recorder.record({ steps, forecasts, stopAt: differs }, care);
  const index = seen.length - 1;
  return index >= 0 && differs(index, seen[index]!) ? { index, seen, overran } : undefined;
}

/** A difference counts only if it comes back when the steps are repeated with more care. */
export async function judge(
  recorder: Recorder,
  steps: Case['steps'],
  forecasts?: Script['forecasts'],
): Promise<Verdict> {
  const first = await findDifference(recorder, steps, 1, forecasts);
  if (!first) return { kind: 'same' };
  const repeats: Difference[] = [];
  // A repeat that overran proves nothing, so there are a few in reserve.
  for (const care of [2, 3, 3, 3, 3]) {
    const repeat = await findDifference(recorder, steps, care);
    if (!repeat) return { kind: 'late' };
    if (!repeat.overran && repeats.push(repeat) === 2) break;
  }
  return {
    kind: repeats[1] && isDeepStrictEqual(repeats[0], repeats[1]) ? 'different' : 'unsteady',
    ...(repeats[0] ?? first),
  };
}

/** Either side may have kept only the code of an error. */
export function same(real: Observation, expected: Observation): boolean {
  return agrees(real, expected) || agrees(expected, real);
}

export function describeDifference(steps: Case['steps'], { index, seen }: Difference, expectedBy: string): string {
  const { saw, ...step } = steps[index]!;
  return [
    `  step ${index + 1}: ${JSON.stringify(step)}`,
    `    ${expectedBy}: ${JSON.stringify(saw)}`,
    `    RabbitMQ: ${JSON.stringify(seen[index])}`,
  ].join('\n');
}

/** The steps as a case that holds RabbitMQ's answers. */
export function recorded(steps: Case['steps'], seen: readonly Observation[]): Case['steps'] {
  return seen.map((saw, index) => ({ ...steps[index]!, saw }));
}
