import type { ReactElement } from 'react';
import { splitNodeId, type NodeId } from '../../scenario/graphIds';
import { revealNode } from '../store/selection';
import { KindIcon } from '../widgets/KindIcon';
import './controls/controls.css';

export function NodeLink({ id }: { readonly id: NodeId }): ReactElement {
  const { kind, name } = splitNodeId(id);
  return (
    <button
      type="button"
      className="node-link"
      aria-label={`Show ${kind} ${name}`}
      title={name}
      onClick={() => revealNode(id)}
    >
      <KindIcon kind={kind} />
      <span className="mono truncate">{name}</span>
    </button>
  );
}
