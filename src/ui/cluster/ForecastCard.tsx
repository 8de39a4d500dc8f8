import { useMemo, type ReactElement } from 'react';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import type { Forecast } from '../../worker/cluster/forecast';
import { useLighting, type Highlight, type Remark } from '../store/highlight';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { useConsidered } from './consideredOutage';

export const FORECAST_ID = 'outage-forecast';

function highlightOf({ queues, transientExchanges, disconnected }: Forecast): Highlight {
  const remarks = new Map<NodeId, Remark>();
  for (const queue of queues) if (queue.affected) remarks.set(nodeId('queue', queue.queue), queue);
  for (const name of transientExchanges) remarks.set(nodeId('exchange', name), { tone: 'good', text: 'Kept in 4.2' });
  for (const client of disconnected) remarks.set(client, { tone: 'warn', text: 'Disconnected' });
  return { nodes: new Set(remarks.keys()), edges: new Map(), remarks };
}

/** Says why, while the canvas shows what would survive. */
export function ForecastCard(): ReactElement {
  const outage = useConsidered((state) => state.outage);
  const query = useMemo((): RunQuery<Forecast> | null => outage && ((api) => api.cluster.forecast(outage)), [outage]);
  const answer = useRunQuery(query);
  const forecast = answer?.node === outage?.node && answer?.how === outage?.how ? answer : undefined;
  useLighting(useMemo(() => (forecast ? highlightOf(forecast) : null), [forecast]));
  return (
    <div id={FORECAST_ID}>
      {forecast && (
        <div className="forecast floating" role="tooltip">
          <strong>
            If {forecast.node} {forecast.how === 'stop' ? 'stopped' : 'crashed'} now
          </strong>
          <p>{forecast.summary}</p>
          <ul>
            {forecast.reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
