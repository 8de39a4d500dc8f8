import { type UnplacedProblem, describeProblem, placeProblems } from '../scenario/problem';
import { InputError } from './InputError';
import { NOT_UTF8 } from './decodeText';
import { looksLikeExport } from './definitions/looksLikeExport';

const PLACEHOLDER = /\$\{|\{\{|\{%|%\{|<%|\$\(|\$[A-Z_]{2}/;

/** The refusal of text that does not parse, in terms of what it probably is. */
export function notJson(text: string, error: UnplacedProblem): InputError {
  if (text.slice(0, 100).includes('\0')) return new InputError(NOT_UTF8);
  if (text.startsWith('```', error.offset))
    return new InputError('Remove the Markdown fence, ```, from around the JSON.');
  return new InputError(describeProblem(placeProblems(text, [{ ...error, message: causeOf(text, error) }])[0]!));
}

function causeOf(text: string, { offset, length, message }: UnplacedProblem): string {
  if (length === 0) return message;
  const before = text.slice(Math.max(offset - 80, 0), offset).replace(/^.*[\r\n]/s, '');
  const placeholder = PLACEHOLDER.exec(before + text.slice(offset, offset + 3))?.[0];
  if (placeholder) {
    return `This is a template, not JSON: it has a placeholder that begins with ${placeholder.slice(0, 2)}. Fill in the placeholders, then import the result.`;
  }
  if (offset === text.search(/\S/) && text[offset] !== '/') {
    return 'This is not JSON: a scenario or a definitions file begins with {. Remove whatever comes before that.';
  }
  // What the parser stumbled on may be a password.
  return looksLikeExport(text) ? message.replace(/(?:, but|:) found ".*"/s, '') : message;
}
