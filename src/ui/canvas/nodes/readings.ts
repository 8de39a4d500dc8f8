import { create } from 'zustand';
import { useRun, type RunState } from '../../store/runState';
import type { Counts } from '../messages/awaited';

interface Readings {
  readonly run: RunState;
  /** What a followed journey has already added to each queue's counters, but its dots have not yet brought there. */
  readonly awaited: ReadonlyMap<string, Counts>;
}

/** Nobody reads figures that change more often, and repainting them is most of what a busy frame would cost. */
const REFRESH_MS = 100;

/** The run as the nodes show it. */
export const useReadings = create<Readings>(() => ({ run: useRun.getState(), awaited: new Map() }));

export function refreshReadings(awaited: Readings['awaited'] = useReadings.getState().awaited): void {
  useReadings.setState({ run: useRun.getState(), awaited });
}

let timer: ReturnType<typeof setTimeout> | undefined;

useRun.subscribe((run, before) => {
  if (run.queues === before.queues && run.consumers === before.consumers && run.producers === before.producers) return;
  if (!run.playing || run.epoch !== before.epoch) refreshReadings();
  else {
    timer ??= setTimeout(() => {
      timer = undefined;
      refreshReadings();
    }, REFRESH_MS);
  }
});
