import { InputError } from '../../formats/InputError';
import { VhostNeeded } from '../../formats/definitions/vhosts';
import { type Input, MAX_INPUT_BYTES, readInput } from '../../formats/readInput';
import { TOO_LARGE } from '../../scenario/limits';
import { openScenario } from '../library/openScenario';
import { showAlert } from '../store/toasts';
import { useView } from '../store/view';
import { showStep, useImport } from './store';

/** Opens a scenario, a definitions file or a link as a new document. On failure it says why, and the open work stays. */
export function importText(text: string, fileName?: string): Promise<void> {
  return attempt(() => open(text, fileName));
}

export function importFile(file: File): Promise<void> {
  return attempt(async () => {
    if (file.size > MAX_INPUT_BYTES) throw new InputError(TOO_LARGE);
    await open(await file.text(), file.name);
  }, file.name);
}

async function open(text: string, fileName?: string, vhost?: string): Promise<void> {
  try {
    show(await readInput(text, { fileName, vhost }));
  } catch (error) {
    if (!(error instanceof VhostNeeded)) throw error;
    const choose = (chosen: string): void => void attempt(() => open(text, fileName, chosen), fileName);
    showStep({ name: 'vhost', vhosts: error.vhosts, choose });
  }
}

function show({ text, atMs, imported }: Input): void {
  openScenario({ text, atMs, keep: 'now', baseline: imported && { text, label: 'As imported' } });
  if (imported) showStep({ name: 'summary', summary: imported });
}

async function attempt(work: () => Promise<void>, what = 'That text'): Promise<void> {
  useImport.setState({ error: null });
  try {
    await work();
  } catch (error) {
    const message = `${what} could not be opened. ${error instanceof InputError ? error.message : String(error)}`;
    if (useView.getState().dialog === 'import') useImport.setState({ error: message });
    else showAlert(message);
  }
}
