import { useMemo, type ReactElement } from 'react';
import type { NodeView } from '../../broker/views';
import { nodeId } from '../../scenario/graphIds';
import type { Listing, RestartRow } from '../../worker/clusterQueries';
import { NodeLink } from '../inspector/NodeLink';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Unlisted } from '../widgets/Unlisted';
import { NodeControls } from './NodeControls';

interface RestartTableProps {
  readonly node: NodeView;
  readonly search: string;
}

/** All there is to a single node: its switches, and what each would do to every queue. */
export function RestartTable({ node, search }: RestartTableProps): ReactElement {
  const { name } = node;
  const isRunning = node.state === 'running';
  const query = useMemo(
    (): RunQuery<Listing<RestartRow> | null> | null =>
      isRunning ? (api) => api.cluster.restartTable(name, search) : null,
    [name, search, isRunning],
  );
  const rows = useRunQuery(query);
  return (
    <div className="single-node">
      <NodeControls node={node} withRestart />
      {rows === null && (
        <p className="muted">With this many queues or messages, a forecast is made only for the button you point at.</p>
      )}
      {rows && rows.items.length > 0 && (
        <div className="grow">
          <table className="cluster-table restart-table" aria-label="What would survive">
            <thead>
              <tr>
                <th scope="col">Queue</th>
                <th scope="col">Messages</th>
                <th scope="col">After a clean stop</th>
                <th scope="col">After a crash</th>
              </tr>
            </thead>
            <tbody>
              {rows.items.map(({ messages, stop, crash }) => (
                <tr key={stop.queue}>
                  <th scope="row">
                    <NodeLink id={nodeId('queue', stop.queue)} />
                  </th>
                  <td>{messages.toLocaleString('en')}</td>
                  {[stop, crash].map(({ tone, text }, column) => (
                    <td key={column} className={`tone-${tone}`}>
                      {text}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <Unlisted count={rows.unlisted} />
        </div>
      )}
    </div>
  );
}
