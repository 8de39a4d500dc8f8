import { type NodeId, type NodeKind, splitNodeId } from '../graphIds';
import type { Position, Scenario } from '../schema/scenario';
import { addNode } from './addNode';
import { type Connection, connect } from './connect';
import type { Refused } from './refused';

/** A connection dropped on empty space: adds a node there and connects to it. */
export function addConnectedNode(
  scenario: Scenario,
  from: NodeId,
  kind: NodeKind,
  position?: Position,
): (Connection & { id: NodeId }) | Refused {
  const source = splitNodeId(from);
  if (source.kind === 'queue' && kind === 'consumer') {
    // This connection is written in the new node itself.
    const added = addNode(scenario, kind, { position, fields: { queues: [source.name] } });
    return { ...added, edge: { kind: 'consume', from, to: added.id } };
  }
  const { id, patches } = addNode(scenario, kind, { position });
  const connection = connect(scenario, from, id);
  return 'refused' in connection
    ? connection
    : { id, edge: connection.edge, patches: [...patches, ...connection.patches] };
}
