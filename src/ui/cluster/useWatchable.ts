import { useEffect, useState } from 'react';
import type { LatestPublish } from '../../worker/cluster/latestPublishes';
import { useRun } from '../store/runState';

/** Long enough for the animation in cluster.css, and to read its end. */
const WATCH_MS = 1300;

/** While the run plays, keeps each publish on show for a while and skips those in between. */
export function useWatchable(latest: LatestPublish | null): LatestPublish | null {
  const playing = useRun((run) => run.playing);
  const [held, setHeld] = useState<LatestPublish | null>(null);
  const [seen, setSeen] = useState(latest);
  if (!held && (latest?.message !== seen?.message || latest?.state !== seen?.state)) {
    setSeen(latest);
    setHeld(latest);
  }
  useEffect(() => {
    const timer = setTimeout(() => setHeld(null), WATCH_MS);
    return () => clearTimeout(timer);
  }, [held]);
  return playing && held ? held : latest;
}
