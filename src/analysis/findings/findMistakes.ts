import type { Scenario } from '../../scenario/schema/scenario';
import { RULES } from './catalogue';
import { Design } from './Design';
import { SEVERITIES, type Finding, type Mistake } from './finding';
import { ignoredArguments, pluginFeatures } from './rules/arguments';
import { misreadBindings, wildcardsInPublishes } from './rules/bindings';
import { consumerMistakes } from './rules/consumers';
import { deadEnds, unreachableQueues } from './rules/deadEnds';
import { unroutableDeadLetters } from './rules/deadLetters';
import { delayedAsUnroutable } from './rules/delayed';
import { expiringQueues, messageTtls } from './rules/expiry';
import { competingServices, patternedDirectKeys } from './rules/hints';
import { deadLetterLoops } from './rules/loops';
import { lossesWithoutDlx } from './rules/losses';
import { policyMistakes } from './rules/policies';
import { redundantBindings } from './rules/redundancy';
import { refusedDeclarations } from './rules/refusals';
import { refusedActions } from './rules/rehearsal';
import { namesOf } from './wording';

/** Those that search come in order of importance, because they share one budget. */
const DETECTORS: readonly ((design: Design) => Iterable<Mistake>)[] = [
  refusedDeclarations,
  refusedActions,
  unroutableDeadLetters,
  deadEnds,
  consumerMistakes,
  lossesWithoutDlx,
  expiringQueues,
  messageTtls,
  deadLetterLoops,
  policyMistakes,
  ignoredArguments,
  misreadBindings,
  wildcardsInPublishes,
  delayedAsUnroutable,
  unreachableQueues,
  redundantBindings,
  patternedDirectKeys,
  competingServices,
  pluginFeatures,
  unfinishedSearches,
];

const RANKS = new Map(Object.keys(RULES).map((rule, rank) => [rule, rank]));

/** Everything that is wrong with a design, worst first. Silenced findings are included, and marked. */
export function findMistakes(scenario: Scenario): Finding[] {
  const design = new Design(scenario);
  const silence = new Set(scenario.silence.map(({ rule, subject }) => JSON.stringify([rule, subject])));
  const isSilenced = ({ rule, subject }: Mistake): boolean =>
    silence.has(JSON.stringify([rule, subject])) || silence.has(JSON.stringify([rule, undefined]));
  return DETECTORS.flatMap((detect) => [...detect(design)])
    .map((mistake): Finding => {
      const { title, severity } = RULES[mistake.rule];
      return { ...mistake, title, severity: mistake.severity ?? severity, silenced: isSilenced(mistake) };
    })
    .sort(
      (a, b) =>
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || RANKS.get(a.rule)! - RANKS.get(b.rule)!,
    );
}

function unfinishedSearches({ unfinished }: Design): Mistake[] {
  const subjects = [...unfinished];
  return subjects.slice(0, 1).map((subject) => ({
    rule: 'too-large-to-check',
    subject,
    path: [],
    message: `Too many different messages can pass through ${namesOf(subjects)} to try them all, so a mistake there may have been missed.`,
    advice: 'Patterns with a word between two # and headers bindings on many different names multiply the cases.',
  }));
}
