import { useEffect, useState } from 'react';
import { setText } from '../store/document';
import { loadingWith, seek, setPlaying } from '../store/run';
import { useRun } from '../store/runState';
import { request } from '../store/runWorker';
import { clearSelection } from '../store/selection';

// At normal speed the clock passes the mark by less than this, and going back would wipe the dots still in flight.
const OVERSHOOT_MS = 300;

/** Puts a text on the canvas as an edit that can be undone, and resolves once the run is paused at that moment. */
function show(text: string, atMs: number): Promise<void> {
  setPlaying(false);
  clearSelection();
  loadingWith({ atMs }, () => setText(text));
  return new Promise((done) => request({ send: (api) => api.seek(atMs), done }));
}

/** Goes from a text to the same one with a publish added at the start, whose journey the canvas then follows. */
export function publishInView(before: string, after: string): void {
  void show(before, 0);
  loadingWith({ atMs: 0, follow: true }, () => setText(after));
}

export interface Playback {
  /** True until the clock has reached the end, even if the learner pauses on the way. */
  readonly isUnderWay: boolean;
  readonly play: (text: string, fromMs: number, toMs: number) => Promise<void>;
  readonly skip: () => void;
}

/** Plays a stretch of a run, and pauses at its end. */
export function usePlayback(onEnd?: () => void): Playback {
  const [endMs, setEndMs] = useState<number | null>(null);

  useEffect(() => {
    if (endMs === null) return;
    const unsubscribe = useRun.subscribe(({ timeMs, halted }) => {
      if (timeMs < endMs && !halted) return;
      unsubscribe();
      setEndMs(null);
      setPlaying(false);
      if (timeMs > endMs + OVERSHOOT_MS) seek(endMs);
      onEnd?.();
    });
    setPlaying(true);
    return unsubscribe;
  }, [endMs, onEnd]);

  async function play(text: string, fromMs: number, toMs: number): Promise<void> {
    await show(text, fromMs);
    setEndMs(toMs);
  }

  return { isUnderWay: endMs !== null, play, skip: () => seek(endMs!) };
}
