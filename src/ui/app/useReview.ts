import { useEffect } from 'react';
import { useRun } from '../store/runState';

const AFTER_FIRST_FRAME_MS = 500;

let started = false;

/** Starts the findings, the diff and the checks once the first screen is showing, so that they do not delay it. */
export function useReview(): void {
  const running = useRun((run) => run.revision > 0);
  useEffect(() => {
    if (!running || started) return;
    started = true;
    setTimeout(
      () => void import('../findings/startReview').then(({ startReview }) => startReview()),
      AFTER_FIRST_FRAME_MS,
    );
  }, [running]);
}
