import { InputError } from '../../formats/InputError';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../scenario/limits';
import type { ImportAnswer, ImportApi } from '../../worker/importApi';
import { openScenario } from '../library/openScenario';
import { TaskWorker } from '../store/TaskWorker';
import { showAlert } from '../store/toasts';
import { useView } from '../store/view';
import { showStep, useImport } from './store';

const worker = new TaskWorker<ImportApi>(
  () => new Worker(new URL('../../worker/import.worker.ts', import.meta.url), { type: 'module' }),
);

/** Opens a scenario, a definitions file or a link as a new document. On failure it says why, and the open work stays. */
export function importText(text: string, fileName?: string): Promise<void> {
  return attempt(() => open(text, fileName));
}

export function importFile(file: File): Promise<void> {
  return attempt(async () => {
    if (file.size > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
    await open(await file.text(), file.name);
  }, file.name);
}

async function open(input: string, fileName?: string, vhost?: string): Promise<void> {
  worker.cancel();
  // Ending the worker lets go of the file's secrets, and of the memory that a large one took.
  const answer = await worker
    .ask<ImportAnswer>((api) => api.read(input, { fileName, vhost }))
    .finally(() => worker.end());
  if (answer.kind === 'refused') throw new InputError(answer.reason);
  if (answer.kind === 'vhost-needed') {
    const choose = (chosen: string): void => void attempt(() => open(input, fileName, chosen), fileName);
    return showStep({ name: 'vhost', vhosts: answer.vhosts, choose });
  }
  const { text, atMs, imported } = answer;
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
