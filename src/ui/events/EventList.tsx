import { LocateFixed } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { LogPage, LogRow } from '../../worker/log/EventLog';
import type { LogFilter, LogKind } from '../../worker/log/logFilter';
import { clockText } from '../clock/clockText';
import { pauseAt } from '../store/run';
import { useRun } from '../store/runState';
import { selectMessage, useSelection } from '../store/selection';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Badge } from '../widgets/Badge';
import { IconButton } from '../widgets/Button';
import type { Tone } from '../widgets/Notice';
import { MessageLabel } from './MessageLabel';
import { FIRST_ROWS, VirtualRows } from './VirtualRows';

const TONES: Partial<Record<LogKind, Tone>> = { ack: 'good', requeue: 'warn', death: 'warn', drop: 'bad' };

function EventRow({ row }: { readonly row: LogRow }): ReactElement {
  const { timeMs, kind, message, routingKey, text } = row;
  const selected = useSelection(({ selection }) => selection.kind === 'message' && selection.message === message);
  const goThere = (): void => pauseAt(timeMs);
  return (
    <>
      <button
        type="button"
        className="list-row"
        aria-current={selected}
        title={text}
        onClick={() => (message === null ? goThere() : selectMessage(message))}
      >
        <span className="mono muted">{clockText(timeMs)}</span>
        <span className="row-kind">
          <Badge tone={TONES[kind]}>{kind}</Badge>
        </span>
        <MessageLabel message={message} routingKey={routingKey} />
        <span className="row-text truncate">{text}</span>
      </button>
      <IconButton small icon={LocateFixed} label={`Go to ${clockText(timeMs)}`} onClick={goThere} />
    </>
  );
}

interface EventListProps {
  readonly label: string;
  /** Memoised. */
  readonly filter: LogFilter;
  readonly whenEmpty: string;
}

/** Newest first. The rows keep still while the reader points at them or has scrolled down. */
export function EventList({ label, filter, whenEmpty }: EventListProps): ReactElement {
  const [rows, setRows] = useState(FIRST_ROWS);
  const [scrolledAt, setScrolledAt] = useState<number>();
  const [pointedAt, setPointedAt] = useState<number>();
  // A new object asks the same question again, which carries an unfinished search on.
  const [round, setRound] = useState({});
  const playing = useRun((run) => run.playing);
  const untilEvent = scrolledAt ?? (playing ? pointedAt : undefined);
  const query = useMemo<RunQuery<LogPage>>(
    () => async (api) => {
      const answer = await api.history.events(filter, { ...rows, ...round, untilEvent });
      if (answer.search === 'unfinished') setRound({});
      return answer;
    },
    [filter, rows, untilEvent, round],
  );
  const page = useRunQuery(query);

  return (
    <div
      className="row-list"
      onPointerEnter={() => setPointedAt(page?.found ? page.untilEvent : undefined)}
      onPointerLeave={() => setPointedAt(undefined)}
    >
      {page?.found === 0 && page.search === 'complete' && <p className="row-list-note">{whenEmpty}</p>}
      <VirtualRows
        label={label}
        count={page?.found ?? 0}
        onWindow={setRows}
        onScrolled={(scrolled) => setScrolledAt(scrolled ? (untilEvent ?? page?.untilEvent) : undefined)}
      >
        {(index) => {
          const row = page?.rows[index - page.offset];
          return row && <EventRow row={row} />;
        }}
      </VirtualRows>
      {page?.search === 'unfinished' && <p className="row-list-note">Searching earlier events…</p>}
    </div>
  );
}
