import { useState, type ReactElement } from 'react';
import type { ClusterNodeView } from '../../worker/clusterQueries';
import { useDocument } from '../store/document';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Segmented } from '../widgets/Segmented';
import { TextInput } from '../widgets/TextInput';
import './cluster.css';
import { ClusterSize } from './ClusterSize';
import { AllConnections } from './Connections';
import { MemoryAlarmButton, PartitionControls } from './FaultControls';
import { ForecastCard } from './ForecastCard';
import { ReplicaTable } from './ReplicaTable';
import { RestartTable } from './RestartTable';
import { situationOf } from './situation';

const VIEWS = [
  { value: 'nodes', label: 'Nodes' },
  { value: 'connections', label: 'Connections' },
] as const;

/** With fewer rows than this, a search box would only be clutter. */
const SEARCHABLE = 12;

const askNodes: RunQuery<ClusterNodeView[]> = (api) => api.cluster.nodes();

export function ClusterPanel(): ReactElement | null {
  const [view, setView] = useState<'nodes' | 'connections'>('nodes');
  const [search, setSearch] = useState('');
  const isLarge = useDocument(
    ({ scenario: { queues, producers, consumers } }) =>
      Math.max(queues.length, producers.length + consumers.length) > SEARCHABLE,
  );
  const nodes = useRunQuery(askNodes);
  if (!nodes) return null;
  const sought = isLarge ? search : '';
  const situation = situationOf(nodes) ?? (view === 'nodes' && 'Point at Stop or Crash to see what would survive.');
  return (
    <div className="cluster-panel">
      <div className="cluster-tools row">
        <Segmented label="Show" value={view} options={VIEWS} onChange={setView} />
        <ClusterSize />
        {nodes.length > 1 && <PartitionControls nodes={nodes} />}
        <MemoryAlarmButton nodes={nodes} />
        {isLarge && (
          <TextInput type="search" aria-label="Find by name" placeholder="Find" value={search} onChange={setSearch} />
        )}
        <p className="cluster-situation grow" role="status">
          {situation}
        </p>
      </div>
      <div className="cluster-body">
        {view === 'connections' && <AllConnections search={sought} />}
        {view === 'nodes' && nodes.length > 1 && <ReplicaTable nodes={nodes} search={sought} />}
        {view === 'nodes' && nodes.length === 1 && <RestartTable node={nodes[0]!} search={sought} />}
      </div>
      <ForecastCard />
    </div>
  );
}
