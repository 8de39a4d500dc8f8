import { InputError } from '../../formats/InputError';
import { readInWorker } from '../import/readInWorker';
import { setBaseline, useDocument, type Baseline } from '../store/document';
import { showAlert, showToast } from '../store/toasts';

export interface VhostQuestion {
  readonly file: File;
  readonly vhosts: readonly string[];
}

/** The baseline is not part of the text, so the usual undo does not reach it. */
export function replaceBaseline(baseline: Baseline | null): void {
  const { baseline: previous, opened } = useDocument.getState();
  setBaseline(baseline);
  if (!previous) return;
  showToast(`The baseline “${previous.label}” was ${baseline ? 'replaced' : 'removed'}.`, {
    label: 'Bring it back',
    run: () => useDocument.getState().opened === opened && setBaseline(previous),
  });
}

export function pinBaseline(): void {
  replaceBaseline({ text: useDocument.getState().goodText, label: 'As pinned' });
}

/** The file goes through the importer, because a baseline is saved and an export holds secrets. */
export async function compareWithFile(file: File, vhost?: string): Promise<VhostQuestion | null> {
  try {
    const answer = await readInWorker(file, { vhost });
    if (answer.kind === 'vhost-needed') return { file, vhosts: answer.vhosts.map(({ name }) => name) };
    replaceBaseline({ text: answer.text, label: vhost === undefined ? file.name : `${file.name} (${vhost})` });
  } catch (error) {
    showAlert(
      `${file.name} could not be compared with. ${error instanceof InputError ? error.message : String(error)}`,
    );
  }
  return null;
}
