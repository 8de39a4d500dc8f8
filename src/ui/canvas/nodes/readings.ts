import { create } from 'zustand';
import { useRun, type RunState } from '../../store/runState';
import { useShownRun } from '../../store/shownRun';
import type { Counts } from '../messages/awaited';

interface Readings {
  readonly run: RunState;
  /** What a followed journey has already added to each queue's counters, but its dots have not yet brought there. */
  readonly awaited: ReadonlyMap<string, Counts>;
}

/** The run as the nodes show it. */
export const useReadings = create<Readings>(() => ({ run: useRun.getState(), awaited: new Map() }));

export function refreshReadings(awaited: Readings['awaited'] = useReadings.getState().awaited): void {
  useReadings.setState({ run: useRun.getState(), awaited });
}

useShownRun.subscribe((run, before) => {
  if (run.queues !== before.queues || run.consumers !== before.consumers || run.producers !== before.producers) {
    refreshReadings();
  }
});
