import { useCallback, type ReactElement } from 'react';
import type { ClientConnection } from '../../worker/cluster/clientLinks';
import type { Listing } from '../../worker/clusterQueries';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { EmptyState } from '../widgets/EmptyState';
import { Unlisted } from '../widgets/Unlisted';
import { ConnectionCard } from './ConnectionCard';
import './connections.css';

type Query = RunQuery<Listing<ClientConnection>>;

export function AllConnections({ search }: { readonly search: string }): ReactElement {
  return <Connections query={useCallback<Query>((api) => api.cluster.connections(search), [search])} />;
}

interface ConnectionsOfProps {
  readonly kind: 'producer' | 'consumer';
  readonly name: string;
}

export function ConnectionsOf({ kind, name }: ConnectionsOfProps): ReactElement {
  return <Connections query={useCallback<Query>((api) => api.cluster.connectionsOf(kind, name), [kind, name])} />;
}

function Connections({ query }: { readonly query: Query }): ReactElement | null {
  const connections = useRunQuery(query);
  if (!connections) return null;
  if (connections.items.length === 0) {
    return <EmptyState title="No connections">Each instance of a producer or consumer opens one.</EmptyState>;
  }
  return (
    <div className="connections">
      {connections.items.map((connection) => (
        <ConnectionCard key={connection.name} connection={connection} />
      ))}
      <Unlisted count={connections.unlisted} />
    </div>
  );
}
