import type { ReactElement } from 'react';
import { closeDialog } from '../store/view';
import { Dialog } from '../widgets/Dialog';
import { Notice } from '../widgets/Notice';
import { SourceStep } from './SourceStep';
import { SummaryStep } from './SummaryStep';
import { VhostStep } from './VhostStep';
import { useImport } from './store';
import './import.css';

const TITLES = { source: 'Import or open', vhost: 'Choose a vhost', summary: 'Definitions imported' };

export function ImportDialog(): ReactElement {
  const { step, error } = useImport();
  return (
    <Dialog key={step.name} title={TITLES[step.name]} onClose={closeDialog}>
      {error && (
        <Notice tone="bad" role="alert">
          {error}
        </Notice>
      )}
      {step.name === 'source' && <SourceStep />}
      {step.name === 'vhost' && <VhostStep vhosts={step.vhosts} choose={step.choose} />}
      {step.name === 'summary' && <SummaryStep summary={step.summary} />}
    </Dialog>
  );
}
