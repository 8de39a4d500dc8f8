import { LessonSource } from '../../lessons/LessonSource';
import type { LessonStep } from '../../scenario/schema/lesson';
import { openScenario } from '../library/openScenario';
import { useDocument } from '../store/document';
import { showAlert, showToast } from '../store/toasts';
import { useLesson, type Session } from './lessonStore';
import { NO_PROGRESS, progressKey, readProgress, writeProgress, type Progress, type StepProgress } from './progress';

let hasWarned = false;

function current(): Session {
  return useLesson.getState().session!;
}

/** A step that only says something has nothing to do, and so counts as done once it has been opened. */
export function asksNothing({ predict, watch, challenge }: LessonStep): boolean {
  return !predict && watch === undefined && !challenge;
}

function save(progress: Progress): void {
  const session = current();
  const { steps } = session.lesson;
  const isDone = (index: number): boolean => progress.steps[index]?.done === true;
  const finished = isDone(steps.length - 1) && steps.every(({ challenge }, index) => !challenge || isDone(index));
  const saved = { ...progress, finished };
  useLesson.setState({ session: { ...session, progress: saved } });
  const fault = writeProgress(progressKey(session.id, session.source), saved);
  if (fault && !hasWarned)
    showAlert(`This browser’s storage is ${fault}, so your progress lasts only as long as this tab.`);
  hasWarned = fault !== null;
}

export function noteStep(change: StepProgress): void {
  const { progress } = current();
  save({ ...progress, steps: { ...progress.steps, [progress.step]: { ...progress.steps[progress.step], ...change } } });
}

/** The step opens as a document of its own that is never listed, so the learner's scenarios are left alone. */
function stage(session: Omit<Session, 'opened'>): void {
  const { lesson, progress } = session;
  const step = lesson.steps[progress.step]!;
  useLesson.setState({ session: { ...session, opened: useDocument.getState().opened + 1 } });
  openScenario({
    ...(progress.steps[progress.step]?.attempt ?? { text: lesson.sceneText(progress.step) }),
    keep: 'never',
    addressed: true,
    atMs: step.predict || step.watch !== undefined ? 0 : undefined,
  });
  noteStep(asksNothing(step) ? { done: true } : {});
}

/** Takes a lesson up where it was left. `source` must be readable and have a lesson. */
export function startLesson(source: string, id: string | null = null): void {
  const lesson = new LessonSource(source);
  const progress = readProgress(progressKey(id, source)) ?? NO_PROGRESS;
  stage({ id, lesson, source, progress: { ...progress, step: Math.min(progress.step, lesson.steps.length - 1) } });
}

export function goToStep(step: number): void {
  const session = current();
  stage({ ...session, progress: { ...session.progress, step } });
}

export function restartLesson(): void {
  const before = current();
  stage({ ...before, progress: NO_PROGRESS });
  showToast('The lesson starts afresh.', {
    label: 'Undo',
    run: () => useLesson.getState().session?.lesson === before.lesson && stage(before),
  });
}

export function openInPlayground(): void {
  const { text, goodText } = useDocument.getState();
  openScenario({ text, goodText, keep: 'now' });
  showToast('This copy is yours to change. The lesson will be where you left it.');
}

export function editLesson(): void {
  openScenario({ text: current().source, keep: 'now', atMs: 0 });
}

useDocument.subscribe(({ opened, text, goodText }, before) => {
  const { session } = useLesson.getState();
  if (!session) return;
  if (opened !== session.opened) useLesson.setState({ session: null });
  else if (opened === before.opened && text !== before.text) {
    const { lesson, progress } = session;
    const isGiven = text === lesson.sceneText(progress.step) || text === lesson.playedText(progress.step);
    const isOwnAgain = isGiven || text === progress.steps[progress.step]?.setAside;
    noteStep({ attempt: isGiven ? undefined : { text, goodText }, ...(isOwnAgain && { setAside: undefined }) });
  }
});
