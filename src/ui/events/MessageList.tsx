import { useMemo, useState, type ReactElement } from 'react';
import type { MessageDetail, MessagePage, Place } from '../../worker/historyQueries';
import { selectMessage } from '../store/selection';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { MessageLabel } from './MessageLabel';
import { FIRST_ROWS, VirtualRows } from './VirtualRows';

interface MessageListProps {
  /** Null for all queues. */
  readonly queue: string | null;
  readonly place: Place;
  readonly maxRows?: number;
}

function noteOn({ queue, death, redelivered, body }: MessageDetail, withQueue: boolean): string {
  const notes = [
    withQueue && `in ${queue}`,
    death && `${death.reason} in ${death.queue}`,
    redelivered && 'redelivered',
    body,
  ];
  return notes.filter(Boolean).join(' · ');
}

/** The messages that are in a queue now, next to be delivered first. */
export function MessageList({ queue, place, maxRows }: MessageListProps): ReactElement {
  const [rows, setRows] = useState(FIRST_ROWS);
  const query = useMemo<RunQuery<MessagePage>>(
    () => (api) => api.history.browse(queue, place, rows.offset, rows.count),
    [queue, place, rows],
  );
  const page = useRunQuery(query);

  return (
    <div className="row-list">
      {page?.total === 0 && <p className="row-list-note">No message is {place}.</p>}
      <VirtualRows label={`Messages that are ${place}`} count={page?.total ?? 0} maxRows={maxRows} onWindow={setRows}>
        {(index) => {
          const detail = page?.messages[index - page.offset];
          const note = detail && noteOn(detail, queue === null);
          return (
            detail && (
              <button type="button" className="list-row" title={note} onClick={() => selectMessage(detail.message)}>
                <MessageLabel message={detail.message} routingKey={detail.routingKey} />
                {note && <span className="row-text truncate muted">{note}</span>}
              </button>
            )
          );
        }}
      </VirtualRows>
    </div>
  );
}
