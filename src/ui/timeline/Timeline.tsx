import { useMemo, useState, type ReactElement } from 'react';
import { formatDuration } from '../../scenario/duration';
import { useDocument } from '../store/document';
import { useRun } from '../store/runState';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import type { TimelineData } from '../../worker/chartQueries';
import { Marks } from './Marks';
import { percentAt, spanFor, ticksOf } from './scale';
import './timeline.css';
import { TimelineTools } from './TimelineTools';
import { TimeSlider } from './TimeSlider';
import { Traffic } from './Traffic';

const askForTimeline: RunQuery<TimelineData> = (api) => api.charts.timeline();

export function Timeline(): ReactElement {
  const script = useDocument((state) => state.scenario.script);
  const lastActionMs = useMemo(() => script.reduce((latest, { at }) => Math.max(latest, at), 0), [script]);
  const fittingSpanMs = useRun((run) => spanFor(Math.max(run.horizonMs, lastActionMs)));
  // Were the scale to change under the pointer, dragging to the end would run away into the future.
  const [heldSpanMs, setHeldSpanMs] = useState<number | null>(null);
  const spanMs = heldSpanMs ?? fittingSpanMs;
  const data = useRunQuery(askForTimeline);

  return (
    <div className="timeline">
      <div className="timeline-track">
        {data && <Traffic data={data} spanMs={spanMs} />}
        {ticksOf(spanMs).map((atMs) => (
          <span key={atMs} className="timeline-tick mono" style={{ left: percentAt(atMs, spanMs) }} aria-hidden>
            {formatDuration(atMs)}
          </span>
        ))}
        <TimeSlider spanMs={spanMs} onDrag={(dragging) => setHeldSpanMs(dragging ? spanMs : null)} />
        <Marks script={script} deaths={data?.deaths ?? []} spanMs={spanMs} />
      </div>
      <TimelineTools dragging={heldSpanMs !== null} />
    </div>
  );
}
