import { countOf } from '../../scenario/countOf';
import { addAction } from '../../scenario/edits/actions';
import { edit, useDocument } from '../store/document';
import { arrived, loadingWith, setPlaying } from '../store/run';
import { useRun } from '../store/runState';
import { runApi } from '../store/runWorker';
import { showAlert, showToast } from '../store/toasts';

const GAP_MS = 400;
/** A large design gets its messages closer together, so that they are all sent within this time. */
const SPAN_MS = 30_000;

/** Adds to the script, from this moment on, messages that between them pass through every binding. */
export async function addSampleTraffic(): Promise<void> {
  if (!(await arrived())) return;
  const { scenario } = useDocument.getState();
  const traffic = await runApi()
    .traffic.sample()
    .catch((error: unknown) => showAlert(`No sample traffic could be made. ${String(error)}`));
  if (!traffic || useDocument.getState().scenario !== scenario) return;
  const { publishes, unreached } = traffic;
  if (publishes.length === 0) {
    showToast('Add a queue first: there is nowhere to send a message yet.');
    return;
  }

  const atMs = useRun.getState().timeMs;
  const gapMs = Math.min(GAP_MS, SPAN_MS / publishes.length);
  const firstMs = Math.ceil(atMs / GAP_MS + 1) * GAP_MS;
  const patches = publishes.flatMap((publish, i) => addAction(scenario, firstMs + i * gapMs, { publish }).patches);
  if (!loadingWith({ atMs }, () => edit(patches))) return;
  setPlaying(true);
  const outcome =
    unreached > 0 ? `No message was found for ${countOf(unreached, 'binding')}.` : 'Every binding gets one.';
  showToast(`Added ${countOf(publishes.length, 'sample message')} to the script. ${outcome}`);
}
