import { useCallback, type ReactElement } from 'react';
import type { ClusterNodeView, Listing, Placement } from '../../worker/clusterQueries';
import { NodeLink } from '../inspector/NodeLink';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Unlisted } from '../widgets/Unlisted';
import { NodeControls } from './NodeControls';
import { columnClass, ReplicaRow } from './ReplicaRow';

const CLIENTS_NAMED = 3;

interface ReplicaTableProps {
  readonly nodes: readonly ClusterNodeView[];
  readonly search: string;
}

/** A column for each node and a row for each queue, so that a publish is replicated along its row. */
export function ReplicaTable({ nodes, search }: ReplicaTableProps): ReactElement {
  const queues = useRunQuery(
    useCallback<RunQuery<Listing<Placement>>>((api) => api.cluster.placements(search), [search]),
  );
  return (
    <>
      <table className="cluster-table replica-table" aria-label="Nodes and their queues">
        <thead>
          <tr>
            <th scope="col">Node</th>
            {nodes.map((node, index) => (
              <th key={node.name} scope="col" className={columnClass(nodes, index)}>
                <NodeControls node={node} />
              </th>
            ))}
            <th scope="col">Latest publish</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Clients</th>
            {nodes.map(({ name, clients: { items, unlisted } }, index) => (
              <td key={name} className={columnClass(nodes, index)}>
                <div className="node-clients">
                  {items.slice(0, CLIENTS_NAMED).map((id) => (
                    <NodeLink key={id} id={id} />
                  ))}
                  <Unlisted count={items.length + unlisted - CLIENTS_NAMED} />
                </div>
              </td>
            ))}
            <td />
          </tr>
          {queues?.items.map((queue) => (
            <ReplicaRow key={queue.name} queue={queue} nodes={nodes} />
          ))}
        </tbody>
      </table>
      <Unlisted count={queues?.unlisted ?? 0} />
    </>
  );
}
