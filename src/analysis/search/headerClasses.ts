import { canonicalText, type FieldTable, type FieldValue } from '../../broker/fieldValue';
import { sameValue } from '../../broker/routing/headersMatch';
import type { Budget } from './Budget';
import { unmentionedWord } from './keyClasses';

/** What a headers binding compares. A null value asks only that the header be there. */
export interface HeadersTest {
  readonly any: boolean;
  readonly pairs: readonly (readonly [name: string, value: FieldValue])[];
}

/** One header with one value, and the tests that it helps. */
interface Choice {
  readonly name: string;
  readonly value: FieldValue;
  /** Where the choices for the next name begin. */
  readonly next: number;
  readonly helps: readonly HeadersTest[];
}

interface Selection {
  readonly chosen: readonly Choice[];
  /** How many pairs of each test are met. A test that can no longer pass is left out. */
  readonly met: ReadonlyMap<HeadersTest, number>;
}

/**
 * The fewest headers for every combination of tests that can pass together. Headers are added in order of name, so
 * selections that leave every test in the same position are explored once. With a `focus`, one of its tests must pass.
 */
export function* headerClasses(
  tests: readonly HeadersTest[],
  focus: readonly HeadersTest[] | undefined,
  budget: Budget,
): Generator<FieldTable> {
  const numbers = new Map([...tests, ...(focus ?? [])].map((test, index) => [test, index]));
  const choices = choicesFor([...numbers.keys()]);
  const identify = (met: Iterable<[HeadersTest, number]>): string =>
    String(Array.from(met, ([test, count]) => `${numbers.get(test)}:${count}`).sort());
  const earliest = new Map<string, number>();
  const combinations = new Set<string>();
  const selections: Selection[] = [{ chosen: [], met: new Map() }];

  for (const selection of selections) {
    const passed = [...selection.met].filter(([test, count]) => passes(test, count));
    const inFocus = !focus || focus.some((test) => passes(test, selection.met.get(test)));
    if (inFocus && combinations.size < combinations.add(identify(passed)).size) {
      yield new Map(selection.chosen.map(({ name, value }) => [name, value]));
    }
    for (const choice of choices.slice(selection.chosen.at(-1)?.next ?? 0)) {
      if (!budget.spend(2 * (choice.helps.length + selection.met.size) + (focus?.length ?? 0) + 4)) return;
      const met = withChoice(selection.met, choice);
      if (!met || (focus && !focus.some((test) => met.has(test) || canStartAfter(test, choice.name)))) continue;
      const identity = identify(met);
      if (choice.next >= (earliest.get(identity) ?? Infinity)) continue;
      earliest.set(identity, choice.next);
      selections.push({ chosen: [...selection.chosen, choice], met });
    }
  }
}

function passes(test: HeadersTest, met = 0): boolean {
  return met === (test.any ? 1 : test.pairs.length);
}

function canStartAfter({ any, pairs }: HeadersTest, name: string): boolean {
  return pairs.at(any ? -1 : 0)![0] > name;
}

/** Null if the choice helps no test that can still pass. */
function withChoice(before: Selection['met'], { name, helps }: Choice): Selection['met'] | null {
  const advanced = helps.filter((test) =>
    test.any ? !before.has(test) : test.pairs[before.get(test) ?? 0]?.[0] === name,
  );
  if (advanced.length === 0) return null;
  const met = new Map([...before].filter(([test, count]) => passes(test, count) || test.pairs[count]![0] > name));
  for (const test of advanced) met.set(test, (before.get(test) ?? 0) + 1);
  return met;
}

function choicesFor(tests: readonly HeadersTest[]): Choice[] {
  const byName = new Map<string, Map<string, { value: FieldValue; helps: HeadersTest[] }>>();
  for (const test of tests) {
    for (const [name, value] of test.pairs) {
      const values = byName.getOrInsertComputed(name, () => new Map());
      values.getOrInsert(canonicalText(value), { value, helps: [] }).helps.push(test);
    }
  }
  const choices: Choice[] = [];
  for (const name of [...byName.keys()].sort()) {
    const entries = [...byName.get(name)!.values()];
    const next = choices.length + entries.length;
    // Only values with a type of their own, such as a 32-bit integer, can equal one that is written differently.
    const loose = entries.filter(({ value }) => typeof value !== 'string');
    const other = unmentionedWord(new Set(entries.map(({ value }) => (typeof value === 'string' ? value : ''))));
    for (const entry of entries) {
      const value = entry.value ?? other;
      const alike = loose.filter((it) => it !== entry && (it.value === null || sameValue(it.value, value)));
      choices.push({ name, value, next, helps: [entry, ...alike].flatMap(({ helps }) => helps) });
    }
  }
  return choices;
}
