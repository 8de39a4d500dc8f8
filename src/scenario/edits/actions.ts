import { formatDuration } from '../duration';
import type { JsonValue, Patch } from '../patch';
import type { Scenario } from '../schema/scenario';
import type { ActionInput } from '../schema/script';

/** Puts an action after everything that happens up to its moment. `index` is where it will be in the script. */
export function addAction(scenario: Scenario, atMs: number, action: ActionInput): { index: number; patches: Patch[] } {
  const index = scenario.script.findLastIndex(({ at }) => at <= atMs) + 1;
  const value: JsonValue = { at: formatDuration(Math.round(atMs)), ...action };
  return { index, patches: [{ op: 'insert', path: ['script'], index, value }] };
}

export function removeActions(indexes: Iterable<number>): Patch[] {
  return Array.from(indexes, (index) => ({ op: 'remove', path: ['script', index] }));
}
