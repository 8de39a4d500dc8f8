import { InputError } from '../../formats/InputError';
import { loadLesson } from '../../lessons/course';
import { quoted } from '../../scenario/problem';
import { startLesson } from './session';

export async function openLesson(id: string): Promise<void> {
  // Were the pane to arrive later, the canvas would show meanwhile what a prediction hides.
  const [source] = await Promise.all([loadLesson(id), import('./LessonPane')]);
  if (source === undefined) throw new InputError(`There is no lesson named ${quoted(id)}. “Lessons” lists them all.`);
  startLesson(source, id);
}
