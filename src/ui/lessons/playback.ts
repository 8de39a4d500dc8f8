import { useCallback, useEffect, useState } from 'react';
import { setText } from '../store/document';
import { loadingWith, seek, setPlaying } from '../store/run';
import { useRun } from '../store/runState';
import { clearSelection } from '../store/selection';

// At normal speed the clock passes the mark by less than this, and going back would wipe the dots still in flight.
const OVERSHOOT_MS = 300;

/** Puts a text on the canvas as an edit that can be undone, with the run paused at a moment. */
export function show(text: string, atMs: number): void {
  setPlaying(false);
  clearSelection();
  setText(text);
  seek(atMs);
}

export interface Playback {
  /** True from `play` until the clock has reached the end, even if the learner pauses on the way. */
  readonly isUnderWay: boolean;
  readonly play: (text: string, fromMs: number, toMs: number) => void;
  readonly skip: () => void;
}

/** Plays a stretch of a run, and pauses at its end. */
export function usePlayback(onEnd?: () => void): Playback {
  const [stretch, setStretch] = useState<{ toMs: number } | null>(null);

  useEffect(() => {
    if (!stretch) return;
    // Frames from before the seek may still arrive, and could be past the end already.
    let hasBegun = useRun.getState().timeMs < stretch.toMs;
    return useRun.subscribe(({ timeMs, halted }, before) => {
      hasBegun ||= timeMs < stretch.toMs;
      if (!hasBegun || timeMs === before.timeMs || (timeMs < stretch.toMs && !halted)) return;
      setStretch(null);
      setPlaying(false);
      if (timeMs > stretch.toMs + OVERSHOOT_MS) seek(stretch.toMs);
      onEnd?.();
    });
  }, [stretch, onEnd]);

  const play = useCallback((text: string, fromMs: number, toMs: number): void => {
    show(text, fromMs);
    setPlaying(true);
    setStretch({ toMs: Math.max(toMs, fromMs + 1) });
  }, []);

  return { isUnderWay: stretch !== null, play, skip: () => stretch && seek(stretch.toMs) };
}

/** Goes from a text to the same one with a publish added at the start, whose journey the canvas then follows. */
export function publishInView(before: string, after: string): void {
  show(before, 0);
  loadingWith({ atMs: 0, follow: true }, () => setText(after));
}
