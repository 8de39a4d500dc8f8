import { useEffect } from 'react';
import { changeSpeed, togglePlaying } from '../clock/clockCommands';
import { saveToFile } from '../library/saveToFile';
import { ROUTING_KEY_ID } from '../publish/draft';
import { redo, undo } from '../store/document';
import { seek, step } from '../store/run';
import { openDialog } from '../store/view';

const PLAIN_KEYS = new Map<string, () => void>([
  [' ', togglePlaying],
  ['.', () => step(1)],
  [',', () => step(-1)],
  ['r', () => seek(0)],
  [']', () => changeSpeed(1)],
  ['[', () => changeSpeed(-1)],
  ['k', () => document.getElementById(ROUTING_KEY_ID)?.focus()],
  ['?', () => openDialog('shortcuts')],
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
  if (!chord) return key === ' ' && target.closest(TAKES_SPACE) ? undefined : PLAIN_KEYS.get(key);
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

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
