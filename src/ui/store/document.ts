import { create } from 'zustand';
import { withoutCredentials } from '../../formats/secrets';
import { applyPatches } from '../../scenario/json/applyPatches';
import type { Patch } from '../../scenario/patch';
import type { Problem } from '../../scenario/problem';
import { readScenario } from '../../scenario/readScenario';
import type { Scenario } from '../../scenario/schema/scenario';
import { recordChange, stepBack, stepForward, NO_HISTORY, type History, type Step } from './history';
import { dismiss, showAlert, showToast } from './toasts';
import { setMode } from './view';

/** What the routing diff compares the design with. */
export interface Baseline {
  readonly text: string;
  readonly label: string;
}

interface DocumentState {
  /** Counts the documents opened, so that a new document can be told from an edit. */
  readonly opened: number;
  readonly text: string;
  readonly problems: readonly Problem[];
  readonly valid: boolean;
  /** The last text that could be read, and its scenario: what the canvas shows. */
  readonly goodText: string;
  readonly scenario: Scenario;
  readonly baseline: Baseline | null;
  readonly history: History;
}

export const useDocument = create<DocumentState>(() => ({
  opened: 0,
  text: '{}',
  problems: [],
  valid: true,
  goodText: '{}',
  scenario: readScenario('{}').scenario!,
  baseline: null,
  history: NO_HISTORY,
}));

type Reading = Pick<DocumentState, 'text' | 'problems' | 'valid'> &
  Partial<Pick<DocumentState, 'goodText' | 'scenario'>>;

function read(text: string): Reading {
  const { scenario, problems } = readScenario(text, useDocument.getState().scenario);
  return scenario ? { text, problems, valid: true, goodText: text, scenario } : { text, problems, valid: false };
}

export interface DocumentSource {
  readonly text: string;
  /** Shown on the canvas when `text` cannot be read. */
  readonly goodText?: string;
  readonly baseline?: Baseline | null;
}

/** Use `openScenario`, which first makes sure that the open work is kept. */
export function replaceDocument({ text, goodText = '{}', baseline = null }: DocumentSource): void {
  const reading = read(text);
  const opened = useDocument.getState().opened + 1;
  useDocument.setState({ ...(reading.valid ? {} : read(goodText)), ...reading, baseline, history: NO_HISTORY, opened });
}

interface EditOptions {
  /** Changes that share a gesture and follow each other closely are undone together, as typing is. */
  readonly gesture?: string;
}

function commit(reading: Reading, { gesture }: EditOptions): void {
  const { text, history } = useDocument.getState();
  if (reading.text === text) return;
  useDocument.setState({ ...reading, history: recordChange(history, text, gesture, performance.now()) });
}

export function setText(text: string, options: EditOptions = {}): void {
  commit(read(text), options);
}

/** Applies a gesture to the text. When it cannot, it tells the user why, changes nothing and returns false. */
export function edit(patches: readonly Patch[], options: EditOptions = {}): boolean {
  const { text, valid } = useDocument.getState();
  if (!valid) {
    showAlert('The code has an error. Fix it, or undo, before changing the design.', {
      label: 'Show the code',
      run: () => setMode('split'),
    });
    return false;
  }
  const safe = withoutCredentials(applyPatches(text, patches));
  if (safe.removed > 0) showAlert('A password was left out, because a scenario is saved and shared as plain text.');
  const reading = read(safe.text);
  if (reading.valid) commit(reading, options);
  else showAlert(`That change was not made. ${reading.problems[0]!.message}`);
  return reading.valid;
}

function travel(move: (history: History, text: string) => Step | null): void {
  const { history, text } = useDocument.getState();
  const step = move(history, text);
  if (step) useDocument.setState({ ...read(step.text), history: step.history });
}

export function undo(): void {
  travel(stepBack);
}

export function redo(): void {
  travel(stepForward);
}

/** Confirms the change just made. The offer ends with the next change, which is the one that undo would then take back. */
export function offerUndo(confirmation: string): void {
  const toast = showToast(confirmation, { label: 'Undo', run: undo });
  const stop = useDocument.subscribe(({ history, opened }, before) => {
    if (history === before.history && opened === before.opened) return;
    dismiss(toast);
    stop();
  });
}

export function setBaseline(baseline: Baseline | null): void {
  useDocument.setState({ baseline });
}
