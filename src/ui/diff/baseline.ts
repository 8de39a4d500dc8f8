import { VhostNeeded } from '../../formats/definitions/vhosts';
import { InputError } from '../../formats/InputError';
import { readInput } from '../../formats/readInput';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../scenario/limits';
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
    if (file.size > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
    const { text } = await readInput(await file.text(), { vhost });
    replaceBaseline({ text, label: vhost === undefined ? file.name : `${file.name} (${vhost})` });
  } catch (error) {
    if (error instanceof VhostNeeded) return { file, vhosts: error.vhosts.map(({ name }) => name) };
    showAlert(
      `${file.name} could not be compared with. ${error instanceof InputError ? error.message : String(error)}`,
    );
  }
  return null;
}
