import { replaceDocument, useDocument, type DocumentSource } from '../store/document';
import { loadingWith, setPlaying } from '../store/run';
import { clearSelection } from '../store/selection';
import { closeDialog, setMode, useView } from '../store/view';
import { flushSave, saveNow, TAB_KEY, useSaveState, type Keep } from './autosave';
import { writeStored } from './browserStorage';
import type { SavedScenario } from './savedScenarios';

export interface Opening extends DocumentSource {
  /** By default `once-changed`, so that looking at a link or an example adds nothing to the list. */
  readonly keep?: Keep;
  /** Opens paused at this moment; without it the run plays from the start. */
  readonly atMs?: number;
  /** True when the page's address names this document, and so may stay. */
  readonly addressed?: boolean;
}

function open(opening: Opening, saved: SavedScenario | null): void {
  const keep = useView.getState().embedded ? 'never' : (opening.keep ?? 'once-changed');
  flushSave();
  useSaveState.setState({ keep, saved, fault: null });
  clearSelection();
  closeDialog();
  loadingWith({ atMs: opening.atMs ?? 0 }, () => replaceDocument(opening));
  setPlaying(opening.atMs === undefined);
  if (!opening.addressed) forgetAddress();
  if (!useDocument.getState().valid) setMode('split');
  if (keep === 'now') saveNow();
}

/** Opens a new document. The one that was open stays in the list, as it was. */
export function openScenario(opening: Opening): void {
  open(opening, null);
}

export function openSaved(saved: SavedScenario): void {
  open(saved, saved);
  writeStored(TAB_KEY, saved.id, 'sessionStorage');
}

export function openBlank(): void {
  openScenario({ text: '{\n  "version": 1,\n  "title": "Untitled"\n}\n' });
}

function forgetAddress(): void {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

// Once a link's scenario has been changed and saved, a reload must bring back the changes and not the link.
useSaveState.subscribe(({ saved, fault }, before) => {
  if (saved && saved !== before.saved && !fault) forgetAddress();
});
