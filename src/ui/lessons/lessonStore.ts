import { create } from 'zustand';
import { useDocument } from '../store/document';
import type { Progress } from './progress';
import type { LessonSource } from '../../lessons/LessonSource';

/** A lesson being taken. The open document is then its current step. */
export interface Session {
  /** Its id in the course; null for someone's own lesson. */
  readonly id: string | null;
  readonly lesson: LessonSource;
  /** The text of the whole lesson, which is what a link shares. */
  readonly source: string;
  readonly progress: Progress;
  /** Which of the documents opened is the step. Opening any other ends the session. */
  readonly opened: number;
}

export const useLesson = create<{ readonly session: Session | null }>(() => ({ session: null }));

export function useShowsLesson(): boolean {
  const isRunning = useLesson(({ session }) => session !== null);
  return useDocument(({ scenario }) => scenario.lesson !== undefined) || isRunning;
}
