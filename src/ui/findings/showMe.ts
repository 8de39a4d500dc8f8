import type { Demonstration } from '../../analysis/findings/finding';
import { formatDuration } from '../../scenario/duration';
import { addAction } from '../../scenario/edits/actions';
import { useDocument } from '../store/document';
import { arrived, editScript, seek, setPlaying } from '../store/run';
import { useRun } from '../store/runState';
import { runApi } from '../store/runWorker';
import { selectMessage } from '../store/selection';
import { announce, showToast } from '../store/toasts';

/** Adds a demonstration to the script at this moment, as one step of undo, and opens the story of its message. */
export async function showMe({ steps, harmAfterMs, victim = 0 }: Demonstration): Promise<void> {
  setPlaying(false);
  if (!(await arrived())) return;
  const { scenario } = useDocument.getState();
  const { timeMs, queues } = useRun.getState();
  const added = steps
    .filter(({ action }) => !('purge' in action) || queues.get(action.purge)?.ready)
    .map(({ afterMs, action }) => ({ action, ...addAction(scenario, timeMs + afterMs, action) }));
  if (!(await editScript(added.flatMap(({ patches }) => patches)))) return;

  // The steps are in time order, so each one is moved down by all those before it.
  const publishes = added.flatMap(({ action, index }, earlier) => ('publish' in action ? [index + earlier] : []));
  const outcome = await runApi().history.actionOutcome(publishes[victim]!);
  if (outcome?.message) selectMessage(outcome.message);
  if (harmAfterMs === 0) return announce('The demonstration joined the script. Undo takes it out again.');
  showToast(`The message is on its way. The trouble shows within ${formatDuration(harmAfterMs)}.`, {
    label: 'Skip ahead',
    run: () => seek(timeMs + harmAfterMs),
  });
}
