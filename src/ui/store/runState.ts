import { create } from 'zustand';
import type { Scenario } from '../../scenario/schema/scenario';
import type { ConsumerView, Frame, ProducerView, QueueView, TopologyView, Totals } from '../../worker/frame';
import type { PauseOn } from '../../worker/protocol';

export interface RunState {
  readonly playing: boolean;
  readonly speed: number;
  readonly pauseOn: PauseOn;
  /** Why the worker stopped, until the run is started again. */
  readonly failure: string | null;
  /** What the worker has loaded; it trails the document by one round trip. */
  readonly scenario: Scenario | null;
  /** Counts the frames that have arrived. */
  readonly revision: number;
  /** Counts the times that an edit has started the run again. */
  readonly restarts: number;
  readonly epoch: number;
  readonly timeMs: number;
  /** The furthest moment that has been simulated, or that is being simulated again. */
  readonly horizonMs: number;
  readonly scouting: boolean;
  readonly queues: ReadonlyMap<string, QueueView>;
  readonly consumers: ReadonlyMap<string, ConsumerView>;
  readonly producers: ReadonlyMap<string, ProducerView>;
  readonly topology: TopologyView | null;
  readonly totals: Totals;
  readonly storms: Frame['storms'];
  readonly progress?: number;
  readonly halted?: string;
}

export const useRun = create<RunState>(() => ({
  playing: false,
  speed: 1,
  pauseOn: {},
  failure: null,
  scenario: null,
  revision: 0,
  restarts: 0,
  epoch: -1,
  timeMs: 0,
  horizonMs: 0,
  scouting: false,
  queues: new Map(),
  consumers: new Map(),
  producers: new Map(),
  topology: null,
  totals: { published: 0, unroutable: 0, refused: 0, deadLettered: 0, lost: 0 },
  storms: [],
}));

function merge<View>(
  views: ReadonlyMap<string, View> | null,
  changes: ReadonlyMap<string, View | null>,
): ReadonlyMap<string, View> {
  if (views && changes.size === 0) return views;
  const merged = new Map(views);
  for (const [name, view] of changes) {
    if (view) merged.set(name, view);
    else merged.delete(name);
  }
  return merged;
}

export function afterFrame(state: RunState, frame: Frame): RunState {
  const kept = frame.epoch === state.epoch ? state : null;
  return {
    ...state,
    revision: state.revision + 1,
    epoch: frame.epoch,
    timeMs: frame.timeMs,
    horizonMs: Math.max(frame.horizonMs, frame.scoutingToMs ?? 0),
    scouting: frame.scoutingToMs !== undefined,
    queues: merge(kept?.queues ?? null, frame.queues),
    consumers: merge(kept?.consumers ?? null, frame.consumers),
    producers: merge(kept?.producers ?? null, frame.producers),
    topology: frame.topology ?? state.topology,
    totals: frame.totals,
    storms: frame.storms,
    progress: frame.progress,
    halted: frame.halted,
    playing: state.playing && !frame.halted && !frame.pausedBy,
  };
}
