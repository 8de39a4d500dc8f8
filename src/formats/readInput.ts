import { countOf } from '../scenario/countOf';
import { fieldWarnings } from '../scenario/problems/fieldWarnings';
import { exactTable } from '../scenario/json/exactValue';
import { type JsonNode, parseJson } from '../scenario/json/parseJson';
import { LIMITS, TOO_LARGE } from '../scenario/limits';
import { type Problem, describeProblem, placeProblems } from '../scenario/problem';
import { readScenario } from '../scenario/readScenario';
import { SECTION_ORDER, type Scenario } from '../scenario/schema/scenario';
import { InputError } from './InputError';
import {
  type ImportOptions,
  type ImportSummary,
  importDefinitions,
  isDefinitions,
} from './definitions/importDefinitions';
import type { Omission } from './definitions/omission';
import { restoreRefused } from './definitions/restoreRefused';
import { decodeLink } from './link/decodeLink';
import { isLink } from './link/linkText';
import { notJson } from './notJson';
import { withoutCredentials } from './secrets';

export interface Input {
  /** The scenario's text, which is safe to keep and to share. */
  readonly text: string;
  readonly scenario: Scenario;
  /** Each message says where the problem is. */
  readonly warnings: readonly Pick<Problem, 'path' | 'message'>[];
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
  if (!root) throw notJson(text, error);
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
    message: `${countOf(removed, 'password')} in addresses or other text.`,
  };
  return {
    // A position in the text that the importer wrote would mean nothing to the user.
    ...readChecked(text, ({ path, message }) => (path.length > 1 ? `In "${path[0]}": ${message}` : message)),
    imported: { vhost, omissions: removed > 0 ? [...omissions, passwords] : omissions },
  };
}

function readChecked(text: string, describe: (problem: Problem) => string): Input {
  const { scenario, problems } = readScenario(text);
  if (!scenario) throw new InputError(describe(problems[0] as Problem));
  return { text, scenario, warnings: problems.map((problem) => ({ path: problem.path, message: describe(problem) })) };
}

/** Files merged by hand can have two "queues", and the first would vanish unremarked. */
function repeatedFields(root: JsonNode, text: string): Omission[] {
  const repeats = fieldWarnings(root).filter(({ path }) => SECTION_ORDER.includes(String(path[0])));
  return placeProblems(text, repeats).map((problem) => ({ kind: 'mistake', message: describeProblem(problem) }));
}
