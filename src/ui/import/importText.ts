import { InputError } from '../../formats/InputError';
import { openScenario } from '../library/openScenario';
import { showAlert } from '../store/toasts';
import { useView } from '../store/view';
import { readInWorker } from './readInWorker';
import { showStep, useImport } from './store';

/** Opens a scenario, a definitions file or a link as a new document. On failure it says why, and the open work stays. */
export function importText(text: string): Promise<void> {
  return attempt(text);
}

export function importFile(file: File): Promise<void> {
  return attempt(file, file.name);
}

async function attempt(source: File | string, fileName?: string, vhost?: string): Promise<void> {
  useImport.setState({ error: null });
  try {
    await open(source, fileName, vhost);
  } catch (error) {
    const cause = error instanceof InputError ? error.message : String(error);
    const message = `${fileName ?? 'That text'} could not be opened. ${cause}`;
    if (useView.getState().dialog === 'import') useImport.setState({ error: message });
    else showAlert(message);
  }
}

async function open(source: File | string, fileName?: string, vhost?: string): Promise<void> {
  const answer = await readInWorker(source, { fileName, vhost });
  if (answer.kind === 'vhost-needed') {
    return showStep({
      name: 'vhost',
      vhosts: answer.vhosts,
      choose: (chosen) => void attempt(source, fileName, chosen),
    });
  }
  const { text, atMs, imported } = answer;
  openScenario({ text, atMs, keep: 'now', baseline: imported && { text, label: 'As imported' } });
  if (imported) showStep({ name: 'summary', summary: imported });
}
