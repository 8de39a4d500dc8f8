import { useMemo, useState, type ReactElement } from 'react';
import { nodeId, splitNodeId, type NodeId } from '../../scenario/graphIds';
import type { Series } from '../../worker/chartQueries';
import { useRun } from '../store/runState';
import { useSelection, type Selection } from '../store/selection';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Select, type Option } from '../widgets/Select';
import { Chart, type Line } from './Chart';
import './charts.css';

const CHARTS: readonly (readonly [string, readonly Line[]])[] = [
  [
    'Depth',
    [
      { field: 'ready', label: 'ready', colour: 'producer' },
      { field: 'unacked', label: 'unacked', colour: 'consumer', dash: [6, 3] },
    ],
  ],
  [
    'Messages a second',
    [
      { field: 'enqueued', label: 'in', colour: 'producer' },
      { field: 'acked', label: 'acked', colour: 'good', dash: [6, 3] },
      { field: 'requeued', label: 'requeued', colour: 'muted', dash: [2, 3] },
      { field: 'died', label: 'died', colour: 'bad', dash: [8, 3, 2, 3] },
    ],
  ],
  ['Wait before delivery', [{ field: 'waitSeconds', label: 'seconds', colour: 'queue' }]],
];

function queueIn(selection: Selection): NodeId | undefined {
  return selection.kind === 'nodes' ? selection.ids.find((id) => splitNodeId(id).kind === 'queue') : undefined;
}

export function ChartsPanel(): ReactElement {
  const queues = useRun((run) => run.topology?.queues);
  const selection = useSelection((state) => state.selection);
  // A choice made here holds until another queue is selected on the canvas.
  const [choice, setChoice] = useState<{ id: NodeId | ''; over?: Selection }>({ id: '' });
  const wanted = (choice.over === selection ? undefined : queueIn(selection)) ?? choice.id;
  const queue = wanted && queues?.has(splitNodeId(wanted).name) ? splitNodeId(wanted).name : null;

  const options = useMemo<Option<NodeId | ''>[]>(
    () => [
      { value: '', label: 'All queues' },
      ...Array.from(queues?.keys() ?? [], (name) => ({ value: nodeId('queue', name), label: name })),
    ],
    [queues],
  );
  const series = useRunQuery(useMemo<RunQuery<Series>>(() => (api) => api.charts.series(queue), [queue]));

  return (
    <div className="charts">
      <div className="charts-choice stack">
        <Select
          aria-label="Queue to chart"
          value={queue === null ? '' : wanted}
          options={options}
          onChange={(id) => setChoice({ id, over: selection })}
        />
        <p className="field-help">Click a chart to go to that moment.</p>
      </div>
      {series && CHARTS.map(([title, lines]) => <Chart key={title} title={title} lines={lines} series={series} />)}
    </div>
  );
}
