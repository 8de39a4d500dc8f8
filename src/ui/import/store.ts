import { create } from 'zustand';
import type { ImportSummary } from '../../formats/definitions/importDefinitions';
import type { VhostSummary } from '../../formats/definitions/vhosts';
import { openDialog, useView } from '../store/view';

export type ImportStep =
  | { readonly name: 'source' }
  | { readonly name: 'vhost'; readonly vhosts: readonly VhostSummary[]; readonly choose: (vhost: string) => void }
  | { readonly name: 'summary'; readonly summary: ImportSummary };

interface ImportState {
  readonly step: ImportStep;
  readonly error: string | null;
  /** What is being read. Closing the dialog gives it up. */
  readonly reading: File | string | null;
}

const START: ImportState = { step: { name: 'source' }, error: null, reading: null };

export const useImport = create<ImportState>(() => START);

export function showStep(step: ImportStep): void {
  useImport.setState({ step, error: null });
  openDialog('import');
}

// A file waiting for its vhost may hold secrets, so it is let go as soon as the dialog closes.
useView.subscribe(({ dialog }, before) => {
  if (before.dialog === 'import' && dialog !== 'import') useImport.setState(START);
});
