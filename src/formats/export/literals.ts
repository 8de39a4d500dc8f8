import { type FieldTable, type FieldValue, type TypedValue, isList, isTable, isTyped } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import { escapeUnsafe } from '../unsafeCharacters';

/** How a language spells each kind of AMQP value. */
export interface Spelling {
  readonly text: (text: string) => string;
  readonly constant: (value: boolean | null) => string;
  /** Within a list or a table an integer's width counts in a headers match, so there it must stay a `long`. */
  readonly integer: (value: number | bigint, nested: boolean) => string;
  readonly typed: (value: TypedValue) => string;
  readonly list: (items: string[]) => string;
  readonly table: (fields: [name: string, value: string][], nested: boolean) => string;
}

export function spellTable(table: FieldTable, spelling: Spelling): string {
  const spell = (value: FieldValue, depth: number): string => {
    if (typeof value === 'string') return spelling.text(value);
    if (typeof value === 'boolean' || value === null) return spelling.constant(value);
    if (typeof value !== 'object') return spelling.integer(value, depth > 1);
    if (isList(value)) return spelling.list(value.map((item) => spell(item, depth + 1)));
    if (!isTable(value)) return spelling.typed(value);
    return spelling.table(
      Array.from(value, ([name, item]) => [name, spell(item, depth + 1)]),
      depth > 0,
    );
  };
  return spell(table, 0);
}

/** A string literal that JavaScript, Python and Java all read alike. */
export function stringLiteral(text: string): string {
  return escapeUnsafe(JSON.stringify(text));
}

/** Always with a point or an exponent. */
export function doubleLiteral(value: number): string {
  return printValue({ type: 'double', value });
}

export function commentLines(marker: string, sentences: readonly string[]): string[] {
  return sentences.map((sentence) => `${marker} ${escapeUnsafe(sentence)}`.trimEnd());
}

/** The remarks as comments, set apart from the comment above them. */
export function remarkLines(marker: string, remarks: readonly string[]): string[] {
  return commentLines(marker, remarks.length > 0 ? ['', ...remarks.map((remark) => `Note: ${remark}`)] : []);
}

/** Groups of lines, with an empty line between those that have any. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.flatMap((group) => (group.length > 0 ? ['', ...group] : [])).slice(1);
}

/** A table with the nearest values that JSON has, which match the same headers. */
export function jsonTable(table: FieldTable): FieldTable {
  return new Map(Array.from(table, ([name, value]) => [name, jsonValue(value)]));
}

function jsonValue(value: FieldValue): FieldValue {
  if (isTable(value)) return jsonTable(value);
  if (isList(value)) return value.map(jsonValue);
  if (!isTyped(value) || value.type === 'double') return value;
  return value.type === 'float' ? { type: 'double', value: Math.fround(value.value) } : value.value;
}
