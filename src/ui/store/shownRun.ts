import { create } from 'zustand';
import { useRun, type RunState } from './runState';

/** Nobody reads figures that change more often, and repainting them is much of what a busy frame would cost. */
const REFRESH_MS = 100;

/** The run for whatever shows it as text. While the clock plays, this trails `useRun` a little. */
export const useShownRun = create<RunState>(() => useRun.getState());

let timer: ReturnType<typeof setTimeout> | undefined;

function show(): void {
  clearTimeout(timer);
  timer = undefined;
  useShownRun.setState(useRun.getState(), true);
}

useRun.subscribe((run, before) => {
  if (!run.playing || run.epoch !== before.epoch) show();
  else timer ??= setTimeout(show, REFRESH_MS);
});
