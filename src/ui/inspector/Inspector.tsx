import type { ReactElement } from 'react';
import { splitNodeId, type NodeId } from '../../scenario/graphIds';
import { useDocument } from '../store/document';
import { DesignEdits } from './DesignEdits';
import { EdgeInspector } from './EdgeInspector';
import { ScenarioForm } from './forms/ScenarioForm';
import { GroupInspector } from './GroupInspector';
import { NodeInspector } from './NodeInspector';
import { useSubject } from './useSubject';
import './inspector.css';

export function Inspector(): ReactElement {
  const { selection, key } = useSubject();
  const opened = useDocument((state) => state.opened);
  return (
    <div key={`${opened}/${key}`} className="inspector">
      {selection.kind === 'nodes' && <NodesInspector ids={selection.ids} />}
      {selection.kind === 'edge' && <EdgeInspector edge={selection.edge} />}
      {selection.kind === 'scenario' && (
        <div className="inspector-body">
          <h2 className="inspector-header row">Scenario</h2>
          <DesignEdits>
            <ScenarioForm />
          </DesignEdits>
        </div>
      )}
    </div>
  );
}

function NodesInspector({ ids }: { readonly ids: readonly NodeId[] }): ReactElement {
  return ids.length === 1 ? <NodeInspector {...splitNodeId(ids[0]!)} /> : <GroupInspector ids={ids} />;
}
