import type { JsonValue } from '../patch';
import { type Change, noChange } from './changeTree';
import { exactValue } from './exactValue';
import { type JsonNode, fieldsOf } from './parseJson';
import { entriesOf, isContainer, printValue } from './printJson';

/** The edits to its members that turn a list or an object into another. Null where the two are not of one kind. */
export function editsInside(node: JsonNode, text: string, value: JsonValue): Change | null {
  if (!isContainer(value) || node.type !== (Array.isArray(value) ? 'array' : 'object')) return null;
  const printed = (member: JsonNode): string => printValue(exactValue(member, text));
  if (Array.isArray(value)) return itemEdits((node.children ?? []).map(printed), value as JsonValue[]);
  return fieldEdits(new Map(fieldsOf(node).map(([name, member]) => [name, printed(member)])), entriesOf(value));
}

const setTo = (replacement: JsonValue): Change => ({ ...noChange(), replacement });
const removal = (): Change => ({ ...noChange(), removed: true });

/** A new field in the place of one that goes is that field under another name. */
function fieldEdits(before: ReadonlyMap<string, string>, after: readonly [string, JsonValue][]): Change {
  const change = noChange();
  const names = [...before.keys()];
  for (const name of new Set(names).difference(new Map(after))) change.below.set(name, removal());
  after.forEach(([name, value], place) => {
    const former = names[place]!;
    if (!before.has(name) && change.below.get(former)?.removed) change.below.set(former, { ...setTo(value), name });
    else if (before.get(name) !== printValue(value)) change.below.set(name, setTo(value));
  });
  return change;
}

/** Items that are in both lists stay. Between them, a new item takes the place of one that goes. */
function itemEdits(before: readonly string[], after: readonly JsonValue[]): Change {
  const change = noChange();
  const wanted = after.map(printValue);
  const kept = new Set(wanted);
  let index = 0;
  after.forEach((value, place) => {
    const found = before.indexOf(wanted[place]!, index);
    if (found >= 0) {
      for (; index < found; index++) change.below.set(index, removal());
      index++;
    } else if (index < before.length && !kept.has(before[index]!)) change.below.set(index++, setTo(value));
    else change.inserts.push({ index, value });
  });
  for (; index < before.length; index++) change.below.set(index, removal());
  return change;
}
