import type { TypedValue } from '../../broker/fieldValue';
import type { JsonValue } from '../patch';
import { TYPE_NAMES } from './exactValue';

/** Where in a document a value is printed. */
export interface Place {
  /** 0 for the document, 1 for a section, 2 for an item. */
  readonly depth: number;
  readonly indent: string;
  readonly indentStep: string;
  readonly lineBreak: string;
}

const LINE_WIDTH = 160;

export function printDocument(value: JsonValue): string {
  return `${printAt(value, { depth: 0, indent: '', indentStep: '  ', lineBreak: '\n' })}\n`;
}

/** A value on one line, exactly: `1.0` and 64-bit integers survive. */
export function printValue(value: JsonValue): string {
  if (typeof value === 'bigint') return String(value);
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (isTyped(value)) return printTyped(value);
  const members = membersOf(value).map(([label, member]) => label + printValue(member));
  if (Array.isArray(value)) return `[${members.join(', ')}]`;
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** The document and its sections have one item a line; an item is broken up only where it is too wide. */
export function printAt(value: JsonValue, place: Place): string {
  const members = isContainer(value) ? membersOf(value) : [];
  if (members.length === 0) return printValue(value);
  if (
    !wantsLines(
      place.depth,
      members.some(([, member]) => isContainer(member)),
    )
  ) {
    const line = printValue(value);
    if (place.indent.length + line.length <= LINE_WIDTH) return line;
  }
  const inner = { ...place, depth: place.depth + 1, indent: place.indent + place.indentStep };
  const lines = members.map(([label, member]) => place.lineBreak + inner.indent + label + printAt(member, inner));
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}${lines.join(',')}${place.lineBreak}${place.indent}${close}`;
}

export function wantsLines(depth: number, holdsContainers: boolean): boolean {
  return depth === 0 || (depth === 1 && holdsContainers);
}

export function isContainer(value: JsonValue): value is JsonValue & object {
  return value !== null && typeof value === 'object' && !isTyped(value);
}

export function fieldLabel(name: string): string {
  return `${JSON.stringify(name)}: `;
}

function membersOf(container: object): [label: string, member: JsonValue][] {
  if (Array.isArray(container)) return container.map((item: JsonValue) => ['', item]);
  return entriesOf(container).map(([name, member]) => [fieldLabel(name), member]);
}

/** The fields of an object or a map that are to be written. */
export function entriesOf(container: object): [name: string, member: JsonValue][] {
  const fields = (container instanceof Map ? [...container] : Object.entries(container)) as [string, JsonValue?][];
  return fields.filter((field): field is [string, JsonValue] => field[1] !== undefined);
}

function isTyped(value: object): value is TypedValue {
  return 'type' in value && 'value' in value && TYPE_NAMES.includes(value.type as TypedValue['type']);
}

function printTyped({ type, value }: TypedValue): string {
  const literal = JSON.stringify(value);
  if (type !== 'double') return `{ "$${type}": ${literal} }`;
  return /^-?\d+$/.test(literal) ? `${literal}.0` : literal;
}
