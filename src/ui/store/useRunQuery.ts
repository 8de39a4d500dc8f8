import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { RunApi } from '../../worker/protocol';
import { useRun, type RunState } from './runState';
import { runApi } from './runWorker';

export type RunQuery<Answer> = (api: Remote<RunApi>) => Promise<Answer>;

const REST_MS = 200;

const STAMPS = {
  frame: (run: RunState): unknown => run.revision,
  topology: (run: RunState): unknown => run.topology,
};

/**
 * Asks the worker, and asks again as the run changes: with every frame, or only when the topology does. Memoise the
 * query; null asks nothing. The previous answer stays until the next arrives. A failure goes to the error boundary.
 */
export function useRunQuery<Answer>(
  query: RunQuery<Answer> | null,
  changes: keyof typeof STAMPS = 'frame',
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const loaded = useRun((run) => run.scenario !== null);

  useEffect(() => {
    if (!query || !loaded) return;
    let state: 'idle' | 'busy' | 'ended' = 'idle';
    let askedStamp: unknown = Symbol();

    const refresh = (): void => {
      const stamp = STAMPS[changes](useRun.getState());
      if (state !== 'idle' || stamp === askedStamp) return;
      state = 'busy';
      askedStamp = stamp;
      const startMs = performance.now();
      const finish = (update: () => Answer): void => {
        if (state === 'ended') return;
        setAnswer(update);
        // Resting in proportion keeps a costly query from starving the clock.
        setTimeout(rest, useRun.getState().playing ? Math.max(REST_MS, 3 * (performance.now() - startMs)) : 0);
      };
      query(runApi()).then(
        (value) => finish(() => value),
        (error: unknown) =>
          finish(() => {
            throw error;
          }),
      );
    };
    const rest = (): void => {
      if (state === 'busy') state = 'idle';
      refresh();
    };

    refresh();
    const unsubscribe = useRun.subscribe(refresh);
    return () => {
      state = 'ended';
      unsubscribe();
    };
  }, [query, changes, loaded]);

  return query ? answer : undefined;
}
