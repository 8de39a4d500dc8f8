import type { ReactElement } from 'react';
import { seek } from '../store/run';
import { useRun } from '../store/runState';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';

/** Says why the clock will not move: the run has halted at a limit, or its worker has died. */
export function RunTrouble(): ReactElement | null {
  const trouble = useRun(({ halted, failure }) =>
    failure ? `The simulation stopped, but your scenario is intact. ${failure}` : halted,
  );
  if (!trouble) return null;
  return (
    <div className="run-trouble floating">
      <Notice
        tone="warn"
        role="alert"
        action={
          <Button small onClick={() => seek(0)}>
            Back to the start
          </Button>
        }
      >
        {trouble}
      </Notice>
    </div>
  );
}
