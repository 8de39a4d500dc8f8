import { Eraser, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import type { ActionInput } from '../../scenario/schema/script';
import { undo } from '../store/document';
import { act } from '../store/run';
import { useRun } from '../store/runState';
import { runApi } from '../store/runWorker';
import { showAlert, showToast } from '../store/toasts';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Button } from '../widgets/Button';
import { Segmented } from '../widgets/Segmented';
import { MessageList } from './MessageList';

const ROWS_IN_VIEW = 8;
const MESSAGES_CHECKED = 50;

async function actAndReport(action: ActionInput, verb: string): Promise<void> {
  const index = await act(action);
  const outcome = index === null ? null : await runApi().history.actionOutcome(index);
  if (outcome?.refusal) showAlert(`${outcome.refusal.text} ${outcome.refusal.advice}`);
  else if (outcome?.waiting) showToast('The queue is unavailable, so the broker has not answered.');
  else if (outcome) showToast(`${verb} ${countOf(outcome.count ?? 0, 'message')}.`, { label: 'Undo', run: undo });
}

export function QueueBrowser({ queue }: { readonly queue: string }): ReactElement {
  const [place, setPlace] = useState<'ready' | 'unacked'>('ready');
  const ready = useRun((run) => run.queues.get(queue)?.ready ?? 0);
  const unacked = useRun((run) => run.queues.get(queue)?.unacked ?? 0);
  const holdsDeadLetters = useRunQuery(
    useMemo<RunQuery<boolean>>(
      () => async (api) =>
        (await api.history.browse(queue, 'ready', 0, MESSAGES_CHECKED)).messages.some(({ death }) => death),
      [queue],
    ),
  );

  return (
    <div className="stack">
      <Segmented
        label="Messages to list"
        value={place}
        options={[
          { value: 'ready', label: `${ready.toLocaleString('en')} ready` },
          { value: 'unacked', label: `${unacked.toLocaleString('en')} unacked` },
        ]}
        onChange={setPlace}
      />
      <div className="queue-browser-tools row">
        <Button
          small
          icon={Eraser}
          disabled={ready === 0}
          onClick={() => void actAndReport({ purge: queue }, 'Purged')}
        >
          Purge
        </Button>
        {holdsDeadLetters && (
          <Button
            small
            icon={Undo2}
            title="Publishes each dead letter to the queue where it last died"
            onClick={() => void actAndReport({ replay_dead_letters: queue }, 'Sent back')}
          >
            Send dead letters back
          </Button>
        )}
      </div>
      <MessageList key={`${place} ${queue}`} queue={queue} place={place} maxRows={ROWS_IN_VIEW} />
    </div>
  );
}
