import { type FieldTable, isTable } from '../../broker/fieldValue';
import { parseFieldValue } from '../../scenario/json/parseFieldValue';
import { quoted } from '../../scenario/problem';
import { Failure } from './session';
import type { Word } from './words';

export interface OptionTable {
  /** By long name, the short letter or else ''. */
  readonly withValue: ReadonlyMap<string, string>;
  readonly flags: ReadonlyMap<string, string>;
}

export interface Arguments {
  readonly positionals: readonly Word[];
  readonly options: ReadonlyMap<string, Word>;
  /** With those that a later one of the same name overrides. */
  readonly everyOption: readonly (readonly [name: string, value: Word])[];
  /** As they were written. */
  readonly unknown: readonly string[];
}

/** Takes names such as `vhost:p`, which stands for `--vhost` and `-p`. */
export function optionTable(withValue: string, flags: string): OptionTable {
  const read = (names: string): Map<string, string> =>
    new Map(names.split(/\s+/).map((name) => [name.replace(/:.$/, ''), name.split(':')[1] ?? '']));
  return { withValue: read(withValue), flags: read(flags) };
}

export function readArguments(words: readonly Word[], { withValue, flags }: OptionTable): Arguments {
  const positionals: Word[] = [];
  const everyOption: [string, Word][] = [];
  const unknown: string[] = [];
  let ended = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const match = /^--([a-z][\w-]*)(?:=(.*))?$/is.exec(word.text) ?? /^-([a-z])=?(.+)?$/is.exec(word.text);
    if (ended || !match) {
      if (word.text === '--' && !ended) ended = true;
      else positionals.push(word);
      continue;
    }
    const [, written, attached] = match;
    const isShort = !word.text.startsWith('--');
    const name = [...withValue, ...flags].find(([long, short]) => (isShort ? short : long) === written)?.[0];
    if (name === undefined) unknown.push((isShort ? '-' : '--') + written);
    else if (flags.has(name) || attached !== undefined) everyOption.push([name, { ...word, text: attached ?? '' }]);
    else if (++index < words.length) everyOption.push([name, words[index]!]);
    else unknown.push(word.text);
  }
  return { positionals, options: new Map(everyOption), everyOption, unknown };
}

/** A word's text, provided that it is what the tool would have been given. */
export function literal({ text, expands }: Word): string {
  if (!expands) return text;
  throw new Failure(
    [],
    `A shell would fill something into ${quoted(text)}. Write the value itself, or use single quotes.`,
  );
}

/** A JSON object, also with the typographic, doubled or escaped quotes that pages and Windows shells leave in it. */
export function readTable(text: string): FieldTable | undefined {
  const straight = text.replace(/[“”„″]/g, '"');
  for (const candidate of [text, straight, straight.replace(/""|\\"/g, '"')]) {
    const parsed = parseFieldValue(candidate);
    if ('value' in parsed) return isTable(parsed.value) ? parsed.value : undefined;
  }
  return undefined;
}

export const JSON_HINT = `Give a JSON object in single quotes, such as '{"max-length": 10}'.`;

export function readInteger(text: string): number | undefined {
  return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
}
