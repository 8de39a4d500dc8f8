import { create } from 'zustand';
import { type Change, type Performed, keepInDesign } from '../../formats/console/keepInDesign';
import type { Answer } from '../../formats/console/runPaste';
import { countOf } from '../../scenario/countOf';
import { addAction } from '../../scenario/edits/actions';
import { edit, offerUndo, useDocument } from '../store/document';
import { arrived, editScript, holdClock } from '../store/run';
import { runApi } from '../store/runWorker';
import { showAlert } from '../store/toasts';

export interface Entry extends Answer {
  readonly id: number;
  readonly atMs: number;
}

/** In memory only, since `draft` and `history` may hold passwords. */
interface ConsoleState {
  readonly draft: string;
  readonly history: readonly string[];
  readonly entries: readonly Entry[];
  readonly performed: readonly Performed[];
}

const ENTRIES_KEPT = 500;

export const useConsole = create<ConsoleState>(() => ({ draft: '', history: [], entries: [], performed: [] }));

useDocument.subscribe(({ opened }, before) => {
  if (opened !== before.opened) useConsole.setState({ entries: [], performed: [] });
});

let nextId = 0;
let lastRun = Promise.resolve();

export function setDraft(draft: string): void {
  useConsole.setState({ draft });
}

export function clearEntries(): void {
  useConsole.setState({ entries: [] });
}

/** Pastes wait their turn, so that each sees what the one before it did. */
export function submit(pasted: string): void {
  useConsole.setState(({ history }) => ({ history: [...history.filter((earlier) => earlier !== pasted), pasted] }));
  const release = holdClock();
  lastRun = lastRun
    .then(() => run(pasted))
    .catch((error: unknown) => showAlert(`The commands could not be run. ${String(error)}`))
    .finally(release);
}

async function run(pasted: string): Promise<void> {
  if (!(await arrived())) return;
  const { scenario } = useDocument.getState();
  const { atMs, answers, performed } = await runApi().console.rehearse(pasted);
  if (scenario !== useDocument.getState().scenario) return run(pasted);
  const patches = performed.flatMap(({ written }) => addAction(scenario, atMs, written).patches);
  if (patches.length > 0 && !(await editScript(patches))) return;
  useConsole.setState((state) => ({
    entries: [...state.entries, ...answers.map((answer) => ({ ...answer, id: nextId++, atMs }))].slice(-ENTRIES_KEPT),
    performed: [...state.performed, ...performed],
  }));
}

export function keep(changes: readonly Change[]): void {
  if (!edit(keepInDesign(useDocument.getState().scenario, changes))) return;
  offerUndo(`Kept ${countOf(changes.length, 'change')} in the design.`);
}
