import { loadLesson } from '../../src/lessons/course';
import { LessonSource } from '../../src/lessons/LessonSource';
import { markAttempt } from '../../src/simulation/judge/answers';
import { read } from '../scenario/documents';

export async function courseLesson(id: string) {
  const text = await loadLesson(id)!;
  read(text);
  return new LessonSource(text);
}

/** Marks an attempt as the lesson pane does. `unmet` holds what was found for each goal that fails. */
export function mark(lesson: LessonSource, step: number, attemptText: string) {
  const trial = read(lesson.trialText(step, attemptText));
  const marking = markAttempt(read(attemptText), trial, lesson.steps[step]!.challenge!);
  return { ...marking, trial, unmet: marking.verdicts.flatMap(({ holds, found }) => (holds ? [] : [found])) };
}
