import type { ReactElement } from 'react';
import { cancelWork } from '../store/run';
import { useRun } from '../store/runState';
import { Button } from '../widgets/Button';

export function RunProgress(): ReactElement | null {
  const progress = useRun((run) => run.progress);
  if (progress === undefined) return null;
  return (
    <div className="run-progress floating row">
      Simulating
      <progress aria-label="Simulating" value={progress} />
      <Button small onClick={cancelWork}>
        Cancel
      </Button>
    </div>
  );
}
