import { useEffect } from 'react';
import { changeSpeed, togglePlaying } from '../clock/clockCommands';
import { saveToFile } from '../library/saveToFile';
import { togglePresenting } from '../presenting/presenting';
import { ROUTING_KEY_ID } from '../publish/draft';
import { redo, undo } from '../store/document';
import { seek, step } from '../store/run';
import { openDialog, useView } from '../store/view';
import { SIDE_PANEL_ID } from './SidePanel';

const PLAIN_KEYS = new Map<string, () => void>([
  [' ', togglePlaying],
  ['.', () => step(1)],
  [',', () => step(-1)],
  ['r', () => seek(0)],
  [']', () => changeSpeed(1)],
  ['[', () => changeSpeed(-1)],
  ['k', () => document.getElementById(ROUTING_KEY_ID)?.focus()],
  ['i', () => document.getElementById(SIDE_PANEL_ID)?.focus()],
]);

const PLAYGROUND_KEYS = new Map<string, () => void>([
  ['?', () => openDialog('shortcuts')],
  ['p', togglePresenting],
]);

/** What clickers send. They are taken before the canvas sees them, wherever the focus is. */
const CLICKER_KEYS = new Map<string, 1 | -1>([
  ['PageDown', 1],
  ['ArrowRight', 1],
  ['PageUp', -1],
  ['ArrowLeft', -1],
]);

export const TAKES_TEXT =
  'input:not([type=range], [type=checkbox]), textarea, select, .monaco-editor, [role=dialog], [role=menu]';
const NOTHING_TO_UNDO = ':is(select, [data-settled]):not([role=dialog] *)';
const TAKES_SPACE = 'button, a, summary, [type=checkbox]';

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const target = event.target as Element;
  const key = event.key.toLowerCase();
  const chord = event.ctrlKey || event.metaKey;
  if (chord && key === 's') return saveToFile;
  const busy = target.closest(TAKES_TEXT) && !(chord && target.matches(NOTHING_TO_UNDO));
  if (event.defaultPrevented || event.altKey || busy) return undefined;
  if (key === ' ' && target.closest(TAKES_SPACE)) return undefined;
  if (!chord) return PLAIN_KEYS.get(key) ?? (useView.getState().embedded ? undefined : PLAYGROUND_KEYS.get(key));
  if (key === 'z') return event.shiftKey ? redo : undo;
  return key === 'y' ? redo : undefined;
}

function onKeyDown(event: KeyboardEvent): void {
  // Autofill sends key events that have no key.
  const command = event.key ? commandFor(event) : undefined;
  if (!command) return;
  event.preventDefault();
  command();
}

function onClickerKey(event: KeyboardEvent): void {
  const direction = useView.getState().presenting && CLICKER_KEYS.get(event.key);
  if (!direction || (event.key.startsWith('Arrow') && (event.target as Element).closest(TAKES_TEXT))) return;
  event.preventDefault();
  event.stopPropagation();
  step(direction);
}

export function useShortcuts(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', onKeyDown, listening);
    addEventListener('keydown', onClickerKey, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}
