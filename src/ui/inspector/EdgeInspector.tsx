import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { edgeId, splitNodeId, type Edge } from '../../scenario/graphIds';
import { HELP } from '../../scenario/help/fieldHelp';
import { pathOf } from '../../scenario/pathOf';
import { openPanel } from '../store/view';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { BindingActions } from './actions/BindingActions';
import { DesignEdits } from './DesignEdits';
import { formOf } from './Form';
import { BindingForm } from './forms/BindingForm';
import { AlternateSetting } from './forms/ExchangeForm';
import { DeadLetterSettings } from './forms/QueueForm';
import { NodeLink } from './NodeLink';
import { Refusals } from './RefusalNotice';
import { RemoveButton } from './RemoveButton';
import { useDocumentSheet, type Sheet } from './Sheet';

interface Props {
  readonly edge: Edge;
}

const TITLES: Record<Edge['kind'], string> = {
  binding: 'Binding',
  publish: 'Publishing',
  consume: 'Consuming',
  'dead-letter': 'Dead letters',
  alternate: 'Alternate exchange',
};

export function EdgeInspector({ edge }: Props): ReactElement {
  const sheet = useDocumentSheet();
  const id = edgeId(edge);
  const throughDefault = edge.kind !== 'binding' && splitNodeId(edge.to).kind === 'queue';
  return (
    <>
      <div className="inspector-body">
        <h2 className="inspector-header row">{TITLES[edge.kind]}</h2>
        <div className="edge-ends row">
          <NodeLink id={edge.from} />
          <ArrowRight className="muted" role="img" aria-label="to" />
          <NodeLink id={edge.to} />
        </div>
        {throughDefault && (
          <p className="field-help">This goes through the default exchange, with the name of the queue as the key.</p>
        )}
        <Refusals about={({ subject }) => 'edge' in subject && subject.edge === id} />
        {pathOf(sheet.scenario, edge) ? (
          <DesignEdits>
            <EdgeForm edge={edge} sheet={sheet} />
            <RemoveButton edges={[edge]} />
          </DesignEdits>
        ) : (
          <Unwritten edge={edge} />
        )}
      </div>
      {edge.kind === 'binding' && <BindingActions edge={edge} />}
    </>
  );
}

function EdgeForm({ edge, sheet }: Props & { readonly sheet: Sheet }): ReactElement {
  if (edge.kind === 'binding') return <BindingForm edge={edge} />;
  const { name } = splitNodeId(edge.from);
  const client = splitNodeId(edge.kind === 'consume' ? edge.to : edge.from);
  return (
    <div className="form-section stack">
      {edge.kind === 'dead-letter' && <DeadLetterSettings form={formOf(sheet, 'queues', [name], HELP.queue)} />}
      {edge.kind === 'alternate' && <AlternateSetting form={formOf(sheet, 'exchanges', [name], HELP.exchange)} />}
      {(edge.kind === 'publish' || edge.kind === 'consume') && (
        <p className="muted">The settings are the {client.kind}&rsquo;s own. Choose it above to change them.</p>
      )}
    </div>
  );
}

function Unwritten({ edge }: Props): ReactElement {
  if (edge.kind !== 'dead-letter' && edge.kind !== 'alternate') {
    return <Notice>This is not part of the design.</Notice>;
  }
  return (
    <>
      <Notice>No argument in the design sets this path. A policy can.</Notice>
      <Button onClick={() => openPanel('policies')}>Open the policies</Button>
    </>
  );
}
