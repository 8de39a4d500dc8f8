import type { JsonValue, Patch } from '../patch';
import { SECTION_ORDER } from '../schema/scenario';
import { type Change, changeTree, createdValue } from './changeTree';
import { type ContainerText, type Member, indentAfter, joinContainer, splitContainer } from './containerText';
import { editsInside } from './editsInside';
import { type JsonNode, fieldsOf, parseJson } from './parseJson';
import { type Place, fieldLabel, isContainer, printAt, wantsLines } from './printJson';

/** A new member, and the index of the existing one that it goes before. */
interface Addition {
  readonly index: number;
  readonly label: string;
  readonly value: JsonValue;
}

/** Changes only what the patches name: comments, spacing and line endings elsewhere stay. The text must be JSON. */
export function applyPatches(text: string, patches: readonly Patch[]): string {
  if (patches.length === 0) return text;
  const { root, error } = parseJson(text);
  if (!root) throw new Error(`The text cannot be changed while it has a mistake: ${error.message}`);
  const indentStep = /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
  const place = { depth: 0, indent: '', indentStep, lineBreak: text.includes('\r\n') ? '\r\n' : '\n' };
  const rewritten = rewrite(root, text, changeTree(patches), place);
  return text.slice(0, root.offset) + rewritten + text.slice(root.offset + root.length);
}

function rewrite(node: JsonNode, text: string, change: Change, place: Place): string {
  const original = text.slice(node.offset, node.offset + node.length);
  // Printing a replacement whole would drop the comments inside.
  const edits =
    change.replacement !== undefined && /\/[/*]/.test(original) && editsInside(node, text, change.replacement);
  if (edits) return rewrite(node, text, edits, place);
  const [step] = change.below.keys();
  const expected = change.inserts.length > 0 || typeof step === 'number' ? 'array' : 'object';
  if (change.replacement !== undefined || node.type !== expected || /^.\s*.$/.test(original)) {
    const value = createdValue(change);
    return value === undefined ? original : printAt(value, place);
  }

  const container = splitContainer(node, text);
  const additions = node.type === 'array' ? newItems(node, change) : newFields(node, change, place.depth);
  if (
    additions.length > 0 &&
    wantsLines(
      place.depth,
      additions.some(({ value }) => isContainer(value)),
    )
  ) {
    breakIntoLines(container, place);
  }
  const placeOf = (member: Member): Place => ({
    ...place,
    depth: place.depth + 1,
    indent: indentAfter(member.before) ?? place.indent,
  });
  if (node.type === 'array') changeItems(node, text, change, container.members, placeOf);
  else changeFields(node, text, change, container.members, placeOf);
  addMembers(container, additions, place);
  return joinContainer(container);
}

type PlaceOf = (member: Member) => Place;

function changeItems(node: JsonNode, text: string, change: Change, members: Member[], placeOf: PlaceOf): void {
  for (const [index, below] of change.below) {
    const [member, item] = [members[index as number], node.children?.[index as number]];
    if (member && item) member.text = below.removed ? null : rewrite(item, text, below, placeOf(member));
  }
}

function changeFields(node: JsonNode, text: string, change: Change, members: Member[], placeOf: PlaceOf): void {
  const fields = fieldsOf(node);
  const takenOver = new Set(fields.map(([name]) => change.below.get(name)?.name));
  fields.forEach(([name, value, key], index) => {
    const member = members[index] as Member;
    const below = change.below.get(name);
    if (below?.removed || (takenOver.has(name) && below?.name === undefined)) member.text = null;
    else if (below) {
      const keyEnd = key.offset + key.length;
      const label = below.name === undefined ? text.slice(key.offset, keyEnd) : JSON.stringify(below.name);
      member.text = label + text.slice(keyEnd, value.offset) + rewrite(value, text, below, placeOf(member));
    }
  });
}

function newItems(node: JsonNode, change: Change): Addition[] {
  const length = node.children?.length ?? 0;
  const pastTheEnd = [...change.below].flatMap(([index, below]) => {
    const value = (index as number) >= length ? createdValue(below) : undefined;
    return value === undefined ? [] : [{ index: length, value }];
  });
  return [...pastTheEnd, ...change.inserts].map(({ index, value }) => ({
    index: Math.min(index, length),
    label: '',
    value,
  }));
}

/** New sections go where the format lists them, and other fields at the end. */
function newFields(node: JsonNode, change: Change, depth: number): Addition[] {
  const names = fieldsOf(node).map(([name]) => name);
  const existing = new Set(names);
  const rank = (name: string): number => (depth === 0 ? SECTION_ORDER.indexOf(name) : 0);
  return [...change.below]
    .sort(([a], [b]) => rank(String(a)) - rank(String(b)))
    .flatMap(([step, below]) => {
      const name = String(step);
      const value = existing.has(name) ? undefined : createdValue(below);
      if (value === undefined) return [];
      const index = names.findLastIndex((other) => rank(other) <= rank(name)) + 1;
      return [{ index, label: fieldLabel(below.name ?? name), value }];
    });
}

/** The indent of a container's members, or null if it is written on one line. */
function memberIndent({ members, beforeClose }: ContainerText, place: Place): string | null {
  const indent = indentAfter(members.find(({ before }) => indentAfter(before) !== null)?.before ?? '');
  return indent ?? (indentAfter(beforeClose) === null ? null : place.indent + place.indentStep);
}

function breakIntoLines(container: ContainerText, place: Place): void {
  if (memberIndent(container, place) !== null) return;
  const newLine = place.lineBreak + place.indent;
  for (const member of container.members) member.before = newLine + place.indentStep + member.before.trimStart();
  container.beforeClose = container.beforeClose.trimEnd() + newLine;
}

function addMembers(container: ContainerText, additions: readonly Addition[], place: Place): void {
  if (additions.length === 0) return;
  const indent = memberIndent(container, place);
  const inner = { ...place, depth: place.depth + 1, indent: indent ?? place.indent };
  const before = indent === null ? ' ' : place.lineBreak + indent;
  const added = additions.map(({ index, label, value }) => ({
    order: index - 0.5,
    member: { before, text: label + printAt(value, inner), after: '' },
  }));
  const [oldFirst] = container.members;
  const kept = container.members.map((member, order) => ({ order, member }));
  container.members = [...kept, ...added].sort((a, b) => a.order - b.order).map(({ member }) => member);
  const [newFirst] = container.members;
  // On one line, the gap after the bracket belongs to whichever member comes first.
  if (indent === null && oldFirst && newFirst) [oldFirst.before, newFirst.before] = [newFirst.before, oldFirst.before];
}
