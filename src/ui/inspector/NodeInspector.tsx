import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import { addNode } from '../../scenario/edits/addNode';
import { BUILT_IN_EXCHANGES } from '../../scenario/exchangeTypes';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import { pathOf } from '../../scenario/pathOf';
import { SEVERITY_LOOKS } from '../findings/severityLooks';
import { showFindingsOf, useFindings } from '../findings/store';
import { edit, useDocument } from '../store/document';
import { useRun } from '../store/runState';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { NodeActions } from './actions/NodeActions';
import { ClientTabs } from './ClientTabs';
import { DesignEdits } from './DesignEdits';
import { ExchangeEffects } from './effects/ExchangeEffects';
import { NodesForm } from './forms/NodesForm';
import { NodeHeader, type NodeProps } from './NodeHeader';
import { QueueTabs } from './QueueTabs';
import { Refusals } from './RefusalNotice';
import { RemoveButton } from './RemoveButton';
import { useDocumentSheet } from './Sheet';

export function NodeInspector({ kind, name }: NodeProps): ReactElement {
  const sheet = useDocumentSheet();
  const id = nodeId(kind, name);
  const declared = pathOf(sheet.scenario, id) !== null;
  const design = declared ? (
    <DesignEdits>
      <NodesForm sheet={sheet} kind={kind} names={[name]} />
      {kind === 'exchange' && <ExchangeEffects name={name} />}
      <RemoveButton ids={[id]} />
    </DesignEdits>
  ) : (
    <Undeclared kind={kind} name={name} />
  );
  return (
    <>
      <div className="inspector-body">
        <NodeHeader kind={kind} name={name} declared={declared}>
          <FindingsLink id={id} />
        </NodeHeader>
        <Refusals about={({ subject }) => 'node' in subject && subject.node === id} />
        {kind === 'queue' && <QueueTabs name={name}>{design}</QueueTabs>}
        {(kind === 'producer' || kind === 'consumer') && (
          <ClientTabs kind={kind} name={name}>
            {design}
          </ClientTabs>
        )}
        {(kind === 'exchange' || kind === 'note') && design}
      </div>
      <NodeActions kind={kind} name={name} />
    </>
  );
}

/** The broker's refusals are left out, being shown in full already. */
function FindingsLink({ id }: { readonly id: NodeId }): ReactElement | null {
  const findings = useFindings((state) => state.byNode.get(id));
  const shown = findings?.filter(({ rule }) => rule !== 'broker-refuses');
  if (!shown?.[0]) return null;
  const { Icon, tone } = SEVERITY_LOOKS[shown[0].severity];
  return (
    <button type="button" className={`findings-link badge tone-${tone}`} onClick={() => showFindingsOf(id)}>
      <Icon aria-hidden />
      {countOf(shown.length, 'finding')}
    </button>
  );
}

function Undeclared({ kind, name }: NodeProps): ReactElement {
  const running = useRun(({ topology }) => (kind === 'queue' ? topology?.queues : topology?.exchanges)?.has(name));
  const builtInType = kind === 'exchange' && BUILT_IN_EXCHANGES.get(name);
  const declare = (): boolean => edit(addNode(useDocument.getState().scenario, kind, { name }).patches);
  if (builtInType)
    return <Notice>Every vhost has this {builtInType} exchange. It cannot be changed or deleted.</Notice>;
  return (
    <div className="form-section stack">
      <Notice>
        {running ? 'The script declared this on the running broker.' : `The design has no ${kind} of this name.`}
      </Notice>
      {!running && (
        <Button icon={Plus} onClick={declare}>
          Add it to the design
        </Button>
      )}
    </div>
  );
}
