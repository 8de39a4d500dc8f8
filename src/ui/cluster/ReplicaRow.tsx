import { Crown, Hourglass, House } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import type { NodeView } from '../../broker/views';
import { nodeId } from '../../scenario/graphIds';
import type { LatestPublish } from '../../worker/cluster/latestPublishes';
import type { Placement } from '../../worker/clusterQueries';
import { NodeLink } from '../inspector/NodeLink';
import { selectMessage } from '../store/selection';
import { Badge } from '../widgets/Badge';
import { MessageDot } from '../widgets/MessageDot';
import { useWatchable } from './useWatchable';

export function columnClass(nodes: readonly NodeView[], index: number): string {
  const { state, side } = nodes[index]!;
  const isPastCut = index > 0 && nodes[index - 1]!.side !== side;
  return `node-column ${state === 'running' ? '' : 'is-down'} ${isPastCut ? 'is-past-cut' : ''}`;
}

interface ReplicaRowProps {
  readonly queue: Placement;
  readonly nodes: readonly NodeView[];
}

export function ReplicaRow({ queue, nodes }: ReplicaRowProps): ReactElement {
  const publish = useWatchable(queue.latest);
  const playKey = `${publish?.message} ${publish?.state}`;
  const firstStored = nodes.findIndex(({ name }) => name === publish?.storedOn[0]);
  const leader = nodes.find(({ name }) => name === queue.leader);
  return (
    <tr>
      <th scope="row">
        <NodeLink id={nodeId('queue', queue.name)} />
      </th>
      {nodes.map((node, index) => (
        <td key={node.name} className={columnClass(nodes, index)}>
          <div className="replica row">
            {publish?.storedOn.includes(node.name) && node.state === 'running' && (
              <span
                key={playKey}
                className="replica-copy"
                style={{ '--columns': firstStored - index } as CSSProperties}
              >
                <MessageDot routingKey={publish.routingKey} />
              </span>
            )}
            {queue.members.includes(node.name) && <Role queue={queue} node={node} leader={leader} />}
            {queue.stalled.has(node.name) && (
              <Badge tone="warn">
                <Hourglass aria-hidden />
                {queue.stalled.get(node.name)!.toLocaleString('en')} waiting
              </Badge>
            )}
          </div>
        </td>
      ))}
      <td>{publish && <Progress key={playKey} publish={publish} queue={queue} />}</td>
    </tr>
  );
}

interface RoleProps {
  readonly queue: Placement;
  readonly node: NodeView;
  readonly leader: NodeView | undefined;
}

function Role({ queue, node, leader }: RoleProps): ReactElement {
  const isClassic = queue.type === 'classic';
  if (node === leader) {
    return (
      <strong className="replica-role row">
        {isClassic ? <House aria-hidden /> : <Crown aria-hidden />}
        {isClassic ? 'home' : 'leader'}
      </strong>
    );
  }
  if (node.state !== 'running') return <span className="muted">{isClassic ? 'home' : 'replica'}, down</span>;
  return <span className="muted">{!leader ? 'no leader' : leader.side === node.side ? 'follower' : 'cut off'}</span>;
}

function storageOf({ state, storedOn }: LatestPublish, { type, members }: Placement): string {
  if (state === 'stalled') return 'not stored yet';
  if (state !== 'stored') return `refused: queue ${state}`;
  return type === 'classic' ? 'stored on its home only' : `stored on ${storedOn.length} of ${members.length} replicas`;
}

function Answer({ publish: { answer, state } }: { readonly publish: LatestPublish }): ReactElement {
  if (answer === 'ack') return <Badge tone="good">confirmed</Badge>;
  if (answer === 'nack') return <Badge tone="bad">nacked</Badge>;
  if (state === 'stalled') return <Badge tone="warn">waits for a leader</Badge>;
  return state === 'stored' ? <Badge>no confirm</Badge> : <Badge tone="bad">nobody told</Badge>;
}

function Progress({ publish, queue }: { readonly publish: LatestPublish; readonly queue: Placement }): ReactElement {
  return (
    <button type="button" className="publish-progress node-link" onClick={() => selectMessage(publish.message)}>
      <span className="mono muted">#{publish.message}</span> {storageOf(publish, queue)} <Answer publish={publish} />
    </button>
  );
}
