import type { Scenario } from '../../scenario/schema/scenario';
import type { Frame } from '../../worker/frame';
import { afterFrame, useRun, type RunState } from '../store/runState';
import { startRunWorker } from '../store/runWorker';

export interface Stretch {
  readonly fromMs: number;
  /** How far the simulated clock moves from one picture to the next. */
  readonly stepMs: number;
  readonly pictures: number;
}

export interface Shot {
  readonly run: RunState;
  readonly journeys: Frame['journeys'];
}

/** Plays a stretch in a worker of its own, so that the page's run stays where it is. */
export async function* filmRun(
  scenario: Scenario,
  { fromMs, stepMs, pictures }: Stretch,
  signal: AbortSignal,
): AsyncGenerator<Shot> {
  const { worker, api } = startRunWorker();
  let run = useRun.getInitialState();

  async function playTo(targetMs: number, first: Promise<Frame>): Promise<Shot> {
    const journeys: Frame['journeys'][number][] = [];
    for (let frame = await first; ; frame = await api.advance(targetMs - frame.timeMs)) {
      signal.throwIfAborted();
      run = afterFrame(run, frame);
      journeys.push(...frame.journeys);
      if (frame.halted || (frame.progress === undefined && frame.timeMs >= targetMs)) return { run, journeys };
    }
  }

  try {
    yield await playTo(fromMs, api.load(scenario, { atMs: fromMs, follow: true }));
    for (let picture = 1; picture < pictures; picture++) {
      const targetMs = Math.round(fromMs + picture * stepMs);
      yield await playTo(targetMs, api.advance(targetMs - run.timeMs));
    }
  } finally {
    worker.terminate();
  }
}
