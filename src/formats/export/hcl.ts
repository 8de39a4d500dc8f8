import { escapeUnsafe } from '../unsafeCharacters';
import { type Spelling, doubleLiteral } from './literals';

const ESCAPES = new Map([
  ['\\', '\\\\'],
  ['"', '\\"'],
  ['\n', '\\n'],
]);

/** A string in which `${` and `%{` start no template. */
export function hclString(text: string): string {
  const escaped = text
    .replace(/[\\"\n]/g, (character) => ESCAPES.get(character) ?? character)
    .replace(/[$%]\{/g, (opening) => opening.charAt(0) + opening);
  return `"${escapeUnsafe(escaped)}"`;
}

export const HCL: Spelling = {
  text: hclString,
  constant: String,
  integer: (value) => String(value),
  typed: ({ type, value }) => (type === 'bytes' ? hclString(value) : doubleLiteral(value)),
  list: (items) => `[${items.join(', ')}]`,
  table: (fields) =>
    fields.length > 0 ? `{ ${fields.map(([name, value]) => `${hclString(name)} = ${value}`).join(', ')} }` : '{}',
};

/** Laid out as `terraform fmt` would. An attribute that is undefined is left out. */
export function block(header: string, attributes: Record<string, string | undefined>, inner: string[] = []): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const width = Math.max(...given.map(([name]) => name.length));
  const body = [...given.map(([name, value]) => `${name.padEnd(width)} = ${value}`), ...inner];
  return [`${header} {`, ...body.map((line) => `  ${line}`), '}'];
}

/** Hands out resource names that are valid and differ from one another. */
export function labeller(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const words = name.match(/[A-Za-z0-9]+/g) ?? ['unnamed'];
    const stem = words.join('_').replace(/^\d/, '_$&');
    const use = (uses.get(stem) ?? 0) + 1;
    uses.set(stem, use);
    // No stem has a hyphen, so a numbered label cannot be another's stem.
    return use > 1 ? `${stem}-${use}` : stem;
  };
}
