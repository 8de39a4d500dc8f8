import type { ReactElement } from 'react';
import { selectMessage } from '../store/selection';
import { useShownRun } from '../store/shownRun';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';

const STORMS_SHOWN = 2;

export function StormNotices(): ReactElement[] {
  const storms = useShownRun((run) => run.storms);
  return storms.slice(0, STORMS_SHOWN).map(({ queue, requeuesPerSecond, message, requeues }) => (
    <Notice
      key={queue}
      tone="warn"
      action={
        <Button small onClick={() => selectMessage(message)}>
          Its story
        </Button>
      }
    >
      <strong>
        Requeue storm in <code>{queue}</code>: {requeuesPerSecond.toLocaleString('en', { maximumSignificantDigits: 3 })}{' '}
        requeues a second.
      </strong>{' '}
      Message {message} has come back {requeues.toLocaleString('en')} times. Reject without requeue, or use a quorum
      queue with a delivery limit.
    </Notice>
  ));
}
