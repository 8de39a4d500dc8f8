import type { Challenge, LessonStep } from '../scenario/schema/lesson';
import type { Scenario } from '../scenario/schema/scenario';
import { markAttempt, rightOptions, type Marking } from '../simulation/judge/answers';
import { judge, type Verdict } from '../simulation/judge/judge';
import type { Run } from '../simulation/Run';

// These take their scenarios as arguments, because the run on screen is the learner's to change.

export interface StepAnswers {
  readonly right: readonly number[];
  readonly outcomes: readonly Verdict[];
}

export function answers(_run: Run, scene: Scenario, { predict, outcomes, watch = 0 }: LessonStep): StepAnswers {
  return { right: predict ? rightOptions(scene, predict, watch) : [], outcomes: judge(scene, outcomes, watch) };
}

export function mark(_run: Run, attempt: Scenario, trial: Scenario, challenge: Challenge): Marking {
  return markAttempt(attempt, trial, challenge);
}
