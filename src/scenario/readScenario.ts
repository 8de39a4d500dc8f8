import { fieldWarnings } from './problems/fieldWarnings';
import { type JsonNode, childOf, parseJson } from './json/parseJson';
import { plainValue } from './json/plainValue';
import { lengthProblems } from './problems/lengthProblems';
import { FORMAT_VERSION, LIMITS } from './limits';
import { nameProblems } from './problems/nameProblems';
import { nodeProblems } from './problems/nodeProblems';
import { type Problem, type UnplacedProblem, placeProblems } from './problem';
import { type Scenario, scenarioSchema } from './schema/scenario';
import { schemaProblem } from './problems/schemaProblems';
import { SECTION_OF } from './sections';
import { SharedSections } from './SharedSections';

export interface Reading {
  /** Null exactly when a problem is an error. */
  readonly scenario: Scenario | null;
  readonly problems: Problem[];
}

/** Reads a scenario's text. It never throws. Sections written just as in `earlier` are shared with it. */
export function readScenario(text: string, earlier?: Scenario): Reading {
  const { root, error } = parseJson(text);
  if (!root) return reading(text, null, [error]);
  const refusal = laterVersion(root) ?? tooManyNodes(root);
  if (refusal) return reading(text, null, [refusal]);

  const warnings = fieldWarnings(root, scenarioSchema);
  const sections = new SharedSections(root, text, earlier);
  const result = check(plainValue(sections.toRead, text));
  if (result.success) {
    const data = sections.complete(result.data);
    return reading(text, data, [
      ...warnings,
      ...nameProblems(root, data),
      ...nodeProblems(root, data),
      ...lengthProblems(root, data),
    ]);
  }
  const errors = result.error.issues.slice(0, LIMITS.problems).map((issue) => schemaProblem(root, issue));
  return reading(text, null, [...errors, ...warnings]);
}

function check(value: unknown): ReturnType<typeof scenarioSchema.safeParse> {
  try {
    return scenarioSchema.safeParse(value);
  } catch {
    // Gathering more than about 100,000 issues overflows the stack, and then the first is enough.
    return scenarioSchema.safeParse(value, { abortEarly: true } as object);
  }
}

function reading(text: string, scenario: Scenario | null, problems: UnplacedProblem[]): Reading {
  const readable = problems.every(({ severity }) => severity !== 'error');
  return { scenario: readable ? scenario : null, problems: placeProblems(text, problems) };
}

function laterVersion(root: JsonNode): UnplacedProblem | null {
  const node = childOf(root, 'version');
  if (node?.type !== 'number' || node.value <= FORMAT_VERSION) return null;
  const message = `This scenario is in format version ${node.value}, and this Warren reads only version ${FORMAT_VERSION}. Open it in a newer Warren.`;
  return { severity: 'error', message, path: ['version'], offset: node.offset, length: node.length };
}

function tooManyNodes(root: JsonNode): UnplacedProblem | null {
  const count = Object.values(SECTION_OF).reduce((sum, name) => sum + (childOf(root, name)?.children?.length ?? 0), 0);
  if (count <= LIMITS.nodes) return null;
  const message = `This scenario has ${count} nodes, and Warren's limit is ${LIMITS.nodes}.`;
  return { severity: 'error', message, path: [], offset: root.offset, length: 1 };
}
