import { EMPTY_TABLE, type FieldTable } from '../../broker/fieldValue';
import type { Budget } from './Budget';
import type { Conditions } from './Conditions';
import { headerClasses } from './headerClasses';
import { keyClasses } from './keyClasses';

/** As much of a message as routing looks at. */
export interface Example {
  readonly key: string;
  readonly headers: FieldTable;
}

export function withKey(key: string): Example {
  return { key, headers: EMPTY_TABLE };
}

const STEPS_TO_ROUTE = 40;

/**
 * An example for every way in which a message can meet some of the conditions and miss the others, simplest first.
 * With a `focus`, messages that meet none of its conditions may be left out.
 */
export function* messageClasses(
  conditions: readonly Conditions[],
  focus: Conditions | undefined,
  budget: Budget,
): Generator<Example, void> {
  const automata = conditions.map(({ keys }) => keys);
  const tests = conditions.flatMap(({ headers }) => headers);
  const keys = (only?: Conditions): Iterable<string> => keyClasses(automata, only?.keys, budget);
  const headers = (only?: Conditions): Iterable<FieldTable> =>
    tests.length > 0 || only ? headerClasses(tests, only?.headers, budget) : [EMPTY_TABLE];
  // The caller routes each example, and a headers exchange tries its bindings one by one.
  const pay = (): boolean => budget.spend(STEPS_TO_ROUTE + tests.length);

  if (!budget.spend(conditions.length + tests.length)) return;
  if (!focus || focus.unconditional) return yield* combine(keys(), headers(), pay);
  if (focus.asksKey) yield* combine(keys(focus), headers(), pay);
  if (focus.headers.length > 0) yield* combine(keys(), headers(focus), pay);
}

function* combine(keys: Iterable<string>, tables: Iterable<FieldTable>, pay: () => boolean): Generator<Example, void> {
  for (const headers of tables) {
    const again: string[] = [];
    for (const key of keys) {
      if (!pay()) return;
      again.push(key);
      yield { key, headers };
    }
    keys = again;
  }
}
