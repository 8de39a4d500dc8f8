import * as monaco from 'monaco-editor/editor';
import { looksLikeExport } from '../../formats/definitions/looksLikeExport';
import { importText } from '../import/importText';
import { redo, setText, undo, useDocument } from '../store/document';
import { rangeOf, type Editor } from './monaco';
import { textEdits } from './textEdits';

/** Reading a text longer than this after every key would make typing lag, so it waits for a pause. */
const LONG_TEXT = 300_000;
const PAUSE_MS = 400;

const { CtrlCmd, Shift } = monaco.KeyMod;
const { KeyY, KeyZ } = monaco.KeyCode;

/** Keeps the editor and the document in step, both ways, on the document's undo stack. Returns how to stop. */
export function syncDocument(editor: Editor): () => void {
  const model = editor.getModel()!;
  let showing = false;
  /** Everything put into the editor since the document last heard from it, or null when nothing has changed. */
  let inserted: string | null = null;
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** Returns where the first change ends. */
  function show(text: string): monaco.Position | undefined {
    const edits = textEdits(model.getValue(), text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    showing = true;
    model.applyEdits(edits.map(({ offset, length, text }) => ({ range: rangeOf(model, offset, length), text })));
    showing = false;
    return edits[0] && model.getPositionAt(edits[0].offset + edits[0].text.length);
  }

  // Every way in (paste, drop, menu, input method) ends here, so this is the one place that guards the document.
  function save(): void {
    if (inserted === null) return;
    const arrived = inserted;
    inserted = null;
    if (!looksLikeExport(arrived)) return setText(model.getValue(), { gesture: 'typing' });
    show(useDocument.getState().text);
    void importText(arrived);
  }

  function travel(move: () => void): void {
    save();
    lastChange = undefined;
    move();
    if (!lastChange) return;
    editor.setPosition(lastChange);
    editor.revealPositionInCenterIfOutsideViewport(lastChange);
  }

  let lastChange = show(useDocument.getState().text);
  editor.setPosition({ lineNumber: 1, column: 1 });

  const unsubscribe = useDocument.subscribe(({ text, opened }, before) => {
    if (text !== before.text || opened !== before.opened) {
      inserted = null;
      if (text !== model.getValue()) lastChange = show(text);
    }
    if (opened === before.opened) return;
    editor.setPosition({ lineNumber: 1, column: 1 });
    editor.setScrollTop(0);
  });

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
    unsubscribe();
    for (const listener of listeners) listener.dispose();
  };
}
