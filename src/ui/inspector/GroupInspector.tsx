import type { ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import { declaredNodes } from '../../scenario/designNodes';
import { splitNodeId, type NodeId } from '../../scenario/graphIds';
import { Unlisted } from '../widgets/Unlisted';
import { DesignEdits } from './DesignEdits';
import { NodesForm } from './forms/NodesForm';
import { NodeLink } from './NodeLink';
import { RemoveButton } from './RemoveButton';
import { useDocumentSheet } from './Sheet';

const MAX_LISTED = 12;

/** Several nodes. Where they are of one kind, a setting changes them all. */
export function GroupInspector({ ids }: { readonly ids: readonly NodeId[] }): ReactElement {
  const sheet = useDocumentSheet();
  const declared = declaredNodes(sheet.scenario);
  const nodes = ids.filter((id) => declared.has(id)).map(splitNodeId);
  const kind = nodes.length === ids.length && nodes.every((node) => node.kind === nodes[0]!.kind) && nodes[0]!.kind;
  return (
    <div className="inspector-body">
      <h2 className="inspector-header row">{countOf(ids.length, kind || 'node')}</h2>
      <div className="name-list">
        {ids.slice(0, MAX_LISTED).map((id) => (
          <NodeLink key={id} id={id} />
        ))}
        <Unlisted count={ids.length - MAX_LISTED} />
      </div>
      <p className="field-help">
        {kind ? 'A change here applies to them all.' : 'Select nodes of one kind to change their settings together.'}
      </p>
      <DesignEdits>
        {kind && <NodesForm sheet={sheet} kind={kind} names={nodes.map(({ name }) => name)} />}
        <RemoveButton ids={ids} />
      </DesignEdits>
    </div>
  );
}
