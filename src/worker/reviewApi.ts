import type { Diff } from '../analysis/diff/diff';
import { diffScenarios } from '../analysis/diff/diffScenarios';
import { findMistakes } from '../analysis/findings/findMistakes';
import type { Finding, FindingGroup } from '../analysis/findings/finding';
import { groupFindings } from '../analysis/findings/groupFindings';
import { describeProblem } from '../scenario/problem';
import { readScenario } from '../scenario/readScenario';
import type { Scenario } from '../scenario/schema/scenario';
import { evaluateChecks, type CheckResult } from '../simulation/checks';

/** Text is far cheaper for the page to post than a large scenario, and one edit asks about the same text three times. */
function rememberingReader(): (text: string) => Scenario {
  let latest: { text: string; scenario: Scenario } | undefined;
  return (text) => {
    if (latest?.text === text) return latest.scenario;
    const { scenario, problems } = readScenario(text, latest?.scenario);
    if (!scenario) throw new Error(describeProblem(problems[0]!));
    latest = { text, scenario };
    return scenario;
  };
}

const scenarioIn = rememberingReader();
const baselineIn = rememberingReader();

export const reviewApi = {
  findings(text: string): { groups: FindingGroup[]; silenced: Finding[] } {
    const all = findMistakes(scenarioIn(text));
    return { groups: groupFindings(all.filter((it) => !it.silenced)), silenced: all.filter((it) => it.silenced) };
  },
  diff(baselineText: string, text: string): Diff {
    return diffScenarios(baselineIn(baselineText), scenarioIn(text));
  },
  checks(text: string): CheckResult[] {
    return evaluateChecks(scenarioIn(text));
  },
};

export type ReviewApi = typeof reviewApi;
