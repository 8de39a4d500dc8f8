import { create } from 'zustand';
import { useDocument } from '../store/document';
import { showAlert, showToast } from '../store/toasts';
import { writeStored, type StorageFault } from './browserStorage';
import { saveToFile } from './saveToFile';
import { hasUnstored, newScenarioId, readSaved, writeSaved, type SavedScenario } from './savedScenarios';
import { titleOf } from './titleOf';

/** When the open document joins the list of saved scenarios. */
export type Keep = 'now' | 'once-changed' | 'never';

interface SaveState {
  readonly keep: Keep;
  /** The open document as this tab last read or wrote it; null until it is in the list. */
  readonly saved: SavedScenario | null;
  readonly fault: StorageFault | null;
}

export const useSaveState = create<SaveState>(() => ({ keep: 'never', saved: null, fault: null }));

/** Which scenario this tab shows, so that a reload returns to it whatever other tabs have saved since. */
export const TAB_KEY = 'warren:open';

const DELAY_MS = 300;

const FAULTS: Record<StorageFault, string> = {
  full: 'This browser’s storage is full, so your work is not being saved. Save it to a file, or delete scenarios that you no longer need.',
  blocked: 'This browser blocks storage, so your work is not being saved. Save it to a file before you close the tab.',
};

let timer: ReturnType<typeof setTimeout> | undefined;

/** Forks when another tab has saved this scenario since we did, so that both versions stay. */
function idToSaveUnder(saved: SavedScenario | null): string {
  if (!saved) return newScenarioId();
  const current = readSaved(saved.id);
  if (!current || (current.savedAt === saved.savedAt && current.text === saved.text)) return saved.id;
  showToast('Another tab changed this scenario too, so this one is now saved as a copy.');
  return newScenarioId();
}

export function saveNow(): void {
  clearTimeout(timer);
  timer = undefined;
  const before = useSaveState.getState();
  const { text, goodText, valid, scenario, baseline } = useDocument.getState();
  const id = idToSaveUnder(before.saved);
  const saved: SavedScenario = {
    id,
    version: 1,
    title: titleOf(scenario),
    savedAt: Date.now(),
    text,
    goodText: valid ? undefined : goodText,
    baseline,
  };
  const fault = writeSaved(saved);
  useSaveState.setState({ saved, fault });
  if (!fault) writeStored(TAB_KEY, id, 'sessionStorage');
  else if (fault !== before.fault) showAlert(FAULTS[fault], { label: 'Save to file', run: saveToFile });
}

export function flushSave(): void {
  if (timer !== undefined) saveNow();
}

useDocument.subscribe((now, before) => {
  const changed = now.opened === before.opened && (now.text !== before.text || now.baseline !== before.baseline);
  const { keep, saved } = useSaveState.getState();
  if (!changed || keep === 'never') return;
  // The first save cannot wait: until it is made, a reload would open the link or example afresh.
  if (saved) timer ??= setTimeout(saveNow, DELAY_MS);
  else saveNow();
});

// A phone can discard a hidden tab without ever unloading it.
document.addEventListener('visibilitychange', flushSave);
addEventListener('beforeunload', (event) => {
  flushSave();
  if (hasUnstored()) event.preventDefault();
});
