import { InputError } from '../../formats/InputError';
import { openScenario } from '../library/openScenario';
import { showAlert } from '../store/toasts';
import { useView } from '../store/view';
import { readInWorker } from './readInWorker';
import { showStep, useImport } from './store';

/** Opens a scenario, a definitions file or a link as a new document. On failure it says why, and the open work stays. */
export async function importSource(source: File | string, vhost?: string): Promise<void> {
  const fileName = source instanceof File ? source.name : undefined;
  useImport.setState({ error: null, reading: source });
  try {
    const answer = await readInWorker(source, { fileName, vhost });
    if (useImport.getState().reading !== source) return;
    if (answer.kind === 'vhost-needed') {
      return showStep({ name: 'vhost', vhosts: answer.vhosts, choose: (chosen) => void importSource(source, chosen) });
    }
    const { text, atMs, imported } = answer;
    openScenario({ text, atMs, keep: 'now', baseline: imported && { text, label: 'As imported' } });
    if (imported) showStep({ name: 'summary', summary: imported });
  } catch (error) {
    const cause = error instanceof InputError ? error.message : String(error);
    const message = `${fileName ?? 'That text'} could not be opened. ${cause}`;
    if (useView.getState().dialog === 'import') useImport.setState({ error: message });
    else showAlert(message);
  } finally {
    useImport.setState({ reading: null });
  }
}
