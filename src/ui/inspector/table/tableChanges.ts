import { setField } from '../../../scenario/edits/setField';
import { isTable, type FieldTable, type FieldValue } from '../../../scenario/fieldValue';
import type { Patch } from '../../../scenario/patch';
import type { JsonPath } from '../../../scenario/problem';

/** Undefined takes the entry out. */
export function withEntry(table: FieldTable, name: string, value: FieldValue | undefined): FieldTable {
  const changed = new Map(table);
  if (value === undefined) changed.delete(name);
  else changed.set(name, value);
  return changed;
}

/** Touches only the entries that differ, so that comments on the others survive. */
export function tablePatches(path: JsonPath, before: FieldTable, after: FieldTable): Patch[] {
  if (after.size === 0) return setField(path, undefined);
  return before.size === 0 ? setField(path, after) : entryPatches(path, before, after);
}

function entryPatches(path: JsonPath, before: FieldTable, after: FieldTable): Patch[] {
  const removed = [...before.keys()].filter((name) => !after.has(name));
  const changed = [...after].filter(([name, value]) => before.get(name) !== value);
  if (removed.length === 1 && changed.length === 1) {
    const [from, [to, value]] = [removed[0]!, changed[0]!];
    if (!before.has(to) && before.get(from) === value) return [{ op: 'rename', path: [...path, from], name: to }];
  }
  return [
    ...removed.flatMap((name) => setField([...path, name], undefined)),
    ...changed.flatMap(([name, value]) => {
      const [old, at] = [before.get(name), [...path, name]];
      return isTable(old) && isTable(value) ? entryPatches(at, old, value) : setField(at, value);
    }),
  ];
}
