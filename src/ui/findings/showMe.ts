import type { Demonstration } from '../../analysis/findings/finding';
import { formatDuration } from '../../scenario/duration';
import { addAction } from '../../scenario/edits/actions';
import { useDocument } from '../store/document';
import { editScript, seek, setPlaying } from '../store/run';
import { useRun } from '../store/runState';
import { showToast } from '../store/toasts';

/** Adds a demonstration to the script at this moment, as one step of undo. */
export async function showMe({ steps, harmAfterMs }: Demonstration): Promise<void> {
  setPlaying(false);
  const { scenario } = useDocument.getState();
  const { timeMs, queues } = useRun.getState();
  const needed = steps.filter(({ action }) => !('purge' in action) || queues.get(action.purge)?.ready);
  const patches = needed.flatMap(({ afterMs, action }) => addAction(scenario, timeMs + afterMs, action).patches);
  if (!(await editScript(patches))) return;
  if (harmAfterMs === 0) return showToast('The demonstration joined the script. Undo takes it out again.');
  showToast(`The message is on its way, and comes to harm in ${formatDuration(harmAfterMs)}.`, {
    label: 'Skip ahead',
    run: () => seek(timeMs + harmAfterMs),
  });
}
