import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import { offerUndo } from '../store/document';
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

async function sendBack(queue: string): Promise<void> {
  const index = await act({ replay_dead_letters: queue });
  const outcome = index === null ? null : await runApi().history.actionOutcome(index);
  if (outcome?.refusal) showAlert(`${outcome.refusal.text} ${outcome.refusal.advice}`);
  else if (outcome?.waiting) showToast('The queue is unavailable, so nothing was sent back.');
  else if (outcome) offerUndo(`Sent back ${countOf(outcome.count ?? 0, 'message')}.`);
}

function holdsDeadLetters(queue: string): RunQuery<boolean> {
  return async (api) => {
    const { messages } = await api.history.browse(queue, 'ready', 0, MESSAGES_CHECKED);
    return messages.some(({ death }) => death);
  };
}

export function QueueBrowser({ queue }: { readonly queue: string }): ReactElement {
  const [place, setPlace] = useState<'ready' | 'unacked'>('ready');
  const ready = useRun((run) => run.queues.get(queue)?.ready ?? 0);
  const unacked = useRun((run) => run.queues.get(queue)?.unacked ?? 0);
  const canSendBack = useRunQuery(useMemo(() => holdsDeadLetters(queue), [queue]));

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
      <MessageList key={`${place} ${queue}`} queue={queue} place={place} maxRows={ROWS_IN_VIEW} />
      {canSendBack && (
        <Button
          small
          icon={Undo2}
          title="Publishes each dead letter to the queue where it last died"
          onClick={() => void sendBack(queue)}
        >
          Send dead letters back
        </Button>
      )}
    </div>
  );
}
