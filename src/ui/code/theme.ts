import * as monaco from 'monaco-editor/editor';
import { useView } from '../store/view';
import { token } from '../styles/token';

const SYNTAX_TOKENS = {
  '': 'ink',
  'string.key.json': 'ink',
  'string.value.json': 'consumer',
  number: 'producer',
  'keyword.json': 'exchange',
  comment: 'muted',
  delimiter: 'muted',
};

const SURFACE_TOKENS = {
  'editor.background': 'surface',
  'editor.foreground': 'ink',
  'editor.lineHighlightBackground': 'sunken',
  'editor.lineHighlightBorder': 'sunken',
  'editorCursor.foreground': 'accent',
  'editorLineNumber.foreground': 'muted',
  'editorLineNumber.activeForeground': 'ink',
  'editorIndentGuide.background1': 'border',
  'editorIndentGuide.activeBackground1': 'border-strong',
  'editorWidget.background': 'surface',
  'editorWidget.border': 'border-strong',
  'editorSuggestWidget.selectedBackground': 'hover',
  'editorSuggestWidget.selectedForeground': 'ink',
  'editorSuggestWidget.selectedIconForeground': 'ink',
  'editorSuggestWidget.highlightForeground': 'accent',
  'editorSuggestWidget.focusHighlightForeground': 'accent',
  'editorError.foreground': 'bad',
  'editorWarning.foreground': 'warn',
  'editorInfo.foreground': 'muted',
  'editorBracketHighlight.foreground1': 'muted',
  'editorBracketHighlight.foreground2': 'muted',
  'editorBracketHighlight.foreground3': 'muted',
  'editorBracketHighlight.unexpectedBracket.foreground': 'bad',
  focusBorder: 'accent',
};

/** Monaco takes only six-digit colours, and the build shortens those that it can. */
function colour(name: string): string {
  return token(name).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

function applyTheme(): void {
  monaco.editor.defineTheme('warren', {
    base: useView.getState().theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(SYNTAX_TOKENS).map(([scope, name]) => ({ token: scope, foreground: colour(name) })),
    colors: Object.fromEntries(Object.entries(SURFACE_TOKENS).map(([part, name]) => [part, colour(name)])),
  });
  monaco.editor.setTheme('warren');
}

/** Keeps the editor in the page's own colours. */
export function followTheme(): void {
  applyTheme();
  useView.subscribe(({ theme }, before) => {
    if (theme !== before.theme) applyTheme();
  });
}
