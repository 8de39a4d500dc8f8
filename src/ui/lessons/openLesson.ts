import { InputError } from '../../formats/InputError';
import { loadLesson } from '../../lessons/course';
import { quoted } from '../../scenario/problem';
import { startLesson } from './session';

export async function openLesson(id: string): Promise<void> {
  const source = await loadLesson(id);
  if (source === undefined) throw new InputError(`There is no lesson named ${quoted(id)}. “Lessons” lists them all.`);
  startLesson(source, id);
}
