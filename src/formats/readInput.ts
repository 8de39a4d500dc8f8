import { countOf } from '../scenario/countOf';
import { fieldWarnings } from '../scenario/problems/fieldWarnings';
import { exactTable } from '../scenario/json/exactValue';
import { type JsonNode, parseJson } from '../scenario/json/parseJson';
import { LIMITS, TOO_LARGE } from '../scenario/limits';
import { type Problem, type UnplacedProblem, describeProblem, placeProblems } from '../scenario/problem';
import { readScenario } from '../scenario/readScenario';
import { SECTION_ORDER, type Scenario } from '../scenario/schema/scenario';
import { InputError } from './InputError';
import { NOT_UTF8 } from './decodeText';
import {
  type ImportOptions,
  type ImportSummary,
  importDefinitions,
  isDefinitions,
} from './definitions/importDefinitions';
import { looksLikeExport } from './definitions/looksLikeExport';
import type { Omission } from './definitions/omission';
import { restoreRefused } from './definitions/restoreRefused';
import { decodeLink } from './link/decodeLink';
import { isLink } from './link/linkText';
import { withoutCredentials } from './secrets';

export interface Input {
  /** The scenario's text, which is safe to keep and to share. */
  readonly text: string;
  readonly scenario: Scenario;
  readonly warnings: readonly Problem[];
  /** Present when the input was a definitions file, or had to lose a password. */
  readonly imported?: ImportSummary;
  /** The moment that a link asks for. */
  readonly atMs?: number;
}

/**
 * The one entrance for a scenario, a definitions file or a link. Throws an `InputError` for anything unusable, and a
 * `VhostNeeded` when the user has to choose.
 */
export async function readInput(input: string, options: ImportOptions = {}): Promise<Input> {
  if (input.length > LIMITS.documentCharacters) throw new InputError(TOO_LARGE);
  if (!isLink(input)) return readDocument(input, options);
  const { text, atMs } = await decodeLink(input);
  if (text === undefined) throw new InputError('This link opens a lesson, and holds no scenario.');
  return { ...readDocument(text, options), atMs };
}

function readDocument(text: string, options: ImportOptions): Input {
  const { root, error } = parseJson(text);
  if (!root) throw syntaxError(text, error);
  if (root.type !== 'object') throw new InputError('A scenario or a definitions file is a JSON object, in { }.');
  const file = exactTable(root, text);
  if (isDefinitions(file, text)) {
    const { text: scenarioText, summary } = importDefinitions(restoreRefused(file), options);
    const omissions = [...repeatedFields(root, text), ...summary.omissions];
    return readImported(scenarioText, { ...summary, omissions });
  }
  if (file.size > 0 && !SECTION_ORDER.some((section) => file.has(section))) {
    throw new InputError(
      'This is neither a scenario nor a definitions file: it has no "exchanges", "queues" or the like.',
    );
  }
  const input = readChecked(text, describeProblem);
  return withoutCredentials(text).removed > 0
    ? readImported(text, { vhost: options.vhost ?? '/', omissions: [] })
    : input;
}

/** A password can be anywhere in what a scenario keeps, such as a note or a header. */
function readImported(written: string, { vhost, omissions }: ImportSummary): Input {
  const { text, removed } = withoutCredentials(written);
  const passwords: Omission = {
    kind: 'private',
    message: `The user and password in ${countOf(removed, 'address', 'addresses')}.`,
  };
  return {
    // A position in the text that the importer wrote would mean nothing to the user.
    ...readChecked(text, ({ message }) => message),
    imported: { vhost, omissions: removed > 0 ? [...omissions, passwords] : omissions },
  };
}

function readChecked(text: string, describe: (problem: Problem) => string): Input {
  const { scenario, problems } = readScenario(text);
  if (!scenario) throw new InputError(describe(problems[0] as Problem));
  return { text, scenario, warnings: problems };
}

/** Files merged by hand can have two "queues", and the first would vanish unremarked. */
function repeatedFields(root: JsonNode, text: string): Omission[] {
  const repeats = fieldWarnings(root).filter(({ path }) => SECTION_ORDER.includes(String(path[0])));
  return placeProblems(text, repeats).map((problem) => ({ kind: 'mistake', message: describeProblem(problem) }));
}

const PLACEHOLDER = /\$\{|\{\{|\{%|%\{|<%|\$\(|\$[A-Z_]{2}/;

function syntaxError(text: string, error: UnplacedProblem): InputError {
  if (text.slice(0, 100).includes('\0')) return new InputError(NOT_UTF8);
  if (text.startsWith('```', error.offset))
    return new InputError('Remove the Markdown fence, ```, from around the JSON.');
  const before = text.slice(Math.max(error.offset - 80, 0), error.offset).replace(/^.*[\r\n]/s, '');
  const placeholder = error.length > 0 && PLACEHOLDER.exec(before + text.slice(error.offset, error.offset + 3));
  // What the parser stumbled on may be a password.
  let message = looksLikeExport(text) ? error.message.replace(/(?:, but|:) found ".*"/s, '') : error.message;
  if (error.length > 0 && error.offset === text.search(/\S/) && text[error.offset] !== '/') {
    message = 'This is not JSON: a scenario or a definitions file begins with {. Remove whatever comes before that.';
  }
  if (placeholder) {
    message = `This is a template, not JSON: it has a placeholder that begins with ${placeholder[0].slice(0, 2)}. Fill in the placeholders, then import the result.`;
  }
  return new InputError(
    placeProblems(text, [{ ...error, message }])
      .map(describeProblem)
      .join(),
  );
}
