import type { JsonValue, Patch } from '../patch';

/** Everything that a list of patches does at and below one place in the document. */
export interface Change {
  replacement?: JsonValue;
  removed?: boolean;
  name?: string;
  readonly inserts: { readonly index: number; readonly value: JsonValue }[];
  readonly below: Map<string | number, Change>;
}

export function noChange(): Change {
  return { inserts: [], below: new Map() };
}

export function changeTree(patches: readonly Patch[]): Change {
  const root = noChange();
  for (const patch of patches) {
    const change = patch.path.reduce((parent, step) => parent.below.getOrInsertComputed(step, noChange), root);
    if (patch.op === 'insert') change.inserts.push({ index: patch.index ?? Infinity, value: patch.value });
    else if (patch.op === 'rename') change.name = patch.name;
    else {
      change.removed = patch.op === 'remove';
      change.replacement = patch.op === 'set' ? patch.value : undefined;
    }
  }
  return root;
}

/** What a change makes where the document has nothing yet; undefined if it only removes or renames. */
export function createdValue(change: Change): JsonValue | undefined {
  if (change.removed || change.replacement !== undefined) return change.replacement;
  if (change.inserts.length > 0) return change.inserts.map(({ value }) => value);
  const members = [...change.below].flatMap(([step, below]) => {
    const value = createdValue(below);
    return value === undefined ? [] : [[step, value] as const];
  });
  if (members.length === 0) return undefined;
  return typeof members[0]?.[0] === 'number' ? members.map(([, value]) => value) : (new Map(members) as JsonValue);
}
