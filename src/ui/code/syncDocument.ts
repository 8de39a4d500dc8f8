import * as monaco from 'monaco-editor/editor';
import { looksLikeExport } from '../../formats/definitions/looksLikeExport';
import { addsSecrets, withoutAddedSecrets } from '../../formats/secrets';
import { importSource } from '../import/importSource';
import { redo, setText, undo, useDocument } from '../store/document';
import { showAlert } from '../store/toasts';
import { rangeOf, type Editor } from './monaco';
import { textEdits } from './textEdits';

/** Reading a text longer than this after every key would make typing lag, so it waits for a pause. */
const LONG_TEXT = 300_000;
const PAUSE_MS = 400;

const { CtrlCmd, Shift } = monaco.KeyMod;
const { KeyY, KeyZ } = monaco.KeyCode;

export function importHeld(text: string): Promise<void> {
  return importSource(withoutAddedSecrets(useDocument.getState().text, text));
}

function offerImport(text: string): void {
  showAlert('Your last changes to the code were not saved, because they may hold a secret.', {
    label: 'Import without secrets',
    run: () => void importHeld(text),
  });
}

/**
 * Keeps the editor and the document in step, both ways, on the document's undo stack. Returns how to stop. Text that
 * may hold a secret stays in the editor alone, and `onHold` is told whether it does.
 */
export function syncDocument(editor: Editor, onHold: (held: boolean) => void): () => void {
  const model = editor.getModel()!;
  let showing = false;
  /** Everything put into the editor since the document last heard from it, or null when nothing has changed. */
  let inserted: string | null = null;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let held = false;

  function hold(holding: boolean): void {
    held = holding;
    onHold(holding);
  }

  /** The editor always works with LF, and the document keeps the line ends that it came with. */
  function typedText(): string {
    const { CRLF, LF } = monaco.editor.EndOfLinePreference;
    return model.getValue(useDocument.getState().text.includes('\r\n') ? CRLF : LF);
  }

  /** Returns where the first change ends. */
  function show(text: string): monaco.Position | undefined {
    const edits = textEdits(model.getValue(), text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    showing = true;
    model.applyEdits(edits.map(({ offset, length, text }) => ({ range: rangeOf(model, offset, length), text })));
    showing = false;
    hold(false);
    return edits[0] && model.getPositionAt(edits[0].offset + edits[0].text.length);
  }

  // Every way in (paste, drop, menu, input method) ends here, so this is the one place that guards the document.
  function save(): void {
    if (inserted === null) return;
    const arrived = inserted;
    inserted = null;
    if (!held && looksLikeExport(arrived)) {
      show(useDocument.getState().text);
      void importSource(arrived);
      return;
    }
    const text = typedText();
    hold(addsSecrets(useDocument.getState().text, text));
    if (!held) setText(text, { gesture: 'typing' });
  }

  function travel(move: () => void): void {
    save();
    lastChange = undefined;
    if (!held) move();
    else if (move === undo) lastChange = show(useDocument.getState().text);
    if (!lastChange) return;
    editor.setPosition(lastChange);
    editor.revealPositionInCenterIfOutsideViewport(lastChange);
  }

  let lastChange = show(useDocument.getState().text);
  editor.setPosition({ lineNumber: 1, column: 1 });

  const unsubscribe = useDocument.subscribe(({ text, opened }, before) => {
    if (text !== before.text || opened !== before.opened) {
      inserted = null;
      if (held && text !== typedText()) offerImport(typedText());
      if (text !== typedText()) lastChange = show(text);
    }
    if (opened === before.opened) return;
    editor.setPosition({ lineNumber: 1, column: 1 });
    editor.setScrollTop(0);
  });

  function warnIfHeld(event: BeforeUnloadEvent): void {
    if (held) event.preventDefault();
  }
  addEventListener('beforeunload', warnIfHeld);

  const precondition = 'editorTextFocus';
  const listeners = [
    editor.onDidChangeModelContent(({ changes }) => {
      if (showing) return;
      inserted = (inserted ?? '') + changes.map(({ text }) => text).join('');
      clearTimeout(pause);
      // One input can make several changes, and the guard must see them together.
      if (model.getValueLength() > LONG_TEXT) pause = setTimeout(save, PAUSE_MS);
      else queueMicrotask(save);
    }),
    editor.onDidBlurEditorWidget(save),
    editor.addAction({
      id: 'warren.undo',
      label: 'Undo',
      keybindings: [CtrlCmd | KeyZ],
      keybindingContext: precondition,
      run: () => travel(undo),
    }),
    editor.addAction({
      id: 'warren.redo',
      label: 'Redo',
      keybindings: [CtrlCmd | Shift | KeyZ, CtrlCmd | KeyY],
      keybindingContext: precondition,
      run: () => travel(redo),
    }),
  ];

  return () => {
    save();
    if (held) offerImport(typedText());
    unsubscribe();
    removeEventListener('beforeunload', warnIfHeld);
    for (const listener of listeners) listener.dispose();
  };
}
