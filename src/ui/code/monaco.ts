import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { scenarioJsonSchema } from '../../scenario/jsonSchema';
import { token } from '../styles/token';
import { followTheme } from './theme';

export type Editor = monaco.editor.IStandaloneCodeEditor;

self.MonacoEnvironment = { getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

jsonDefaults.setDiagnosticsOptions({
  allowComments: true,
  enableSchemaRequest: false,
  schemas: [{ uri: 'warren:scenario', fileMatch: ['*'], schema: scenarioJsonSchema() }],
});
// Errors come from the document's own reader, so that the editor and the canvas never disagree.
jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false, colors: false });

followTheme();
document.fonts.addEventListener('loadingdone', () => monaco.editor.remeasureFonts());

export function createEditor(container: HTMLElement): Editor {
  const editor = monaco.editor.create(container, {
    language: 'json',
    ariaLabel: 'Scenario code. Escape leaves the editor.',
    automaticLayout: true,
    fontFamily: token('mono'),
    fontLigatures: false,
    fontSize: 12.5,
    lineHeight: 20,
    tabSize: 2,
    padding: { top: 12, bottom: 12 },
    lineNumbersMinChars: 4,
    wordWrap: 'on',
    wrappingIndent: 'indent',
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    scrollBeyondLastLine: false,
    scrollbar: { useShadows: false, verticalScrollbarSize: 10 },
    overviewRulerBorder: false,
    fixedOverflowWidgets: true,
    // Scenarios come from strangers.
    links: false,
    // Monaco would read dropped text as a snippet, and a dropped file is for the page to open.
    dropIntoEditor: { enabled: false },
    unusualLineTerminators: 'off',
    unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
    quickSuggestions: { strings: true, other: true, comments: false },
    wordBasedSuggestions: 'off',
  });
  editor.getModel()!.setEOL(monaco.editor.EndOfLineSequence.LF);
  // A phone's keyboard pastes by typing, and Monaco would then close each quote and bracket a second time.
  const typing = monaco.editor.registerCommand('type', (_, { text }: { text: string }) => {
    editor.trigger('keyboard', text.length > 1 && /["[{]/.test(text) ? 'paste' : 'type', { text });
  });
  editor.onDidDispose(() => typing.dispose());
  return editor;
}

export function rangeOf(model: monaco.editor.ITextModel, offset: number, length: number): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(offset), model.getPositionAt(offset + length));
}
