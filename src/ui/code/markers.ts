import * as monaco from 'monaco-editor/editor';
import type { Finding } from '../../analysis/findings/finding';
import type { Problem } from '../../scenario/problem';
import type { Editor } from './monaco';
import { rangeFinder } from './rangeFinder';

/** Monaco draws no more than this. */
const MAX_MARKERS = 500;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};

export function markProblems(editor: Editor, problems: readonly Problem[]): void {
  const model = editor.getModel()!;
  const markers = problems.map(({ severity, message, line, column, length }) => {
    const start = { lineNumber: line, column };
    const range = monaco.Range.fromPositions(start, model.modifyPosition(start, length));
    return { ...range.toJSON(), severity: SEVERITIES[severity], message };
  });
  monaco.editor.setModelMarkers(model, 'problems', markers);
}

export function markFindings(editor: Editor, findings: readonly Finding[]): void {
  const model = editor.getModel()!;
  const find = findings.length > 0 && rangeFinder(model);
  const markers = find
    ? findings.slice(0, MAX_MARKERS).map(({ path, severity, rule, message, advice }) => ({
        ...find(path, 'name').toJSON(),
        severity: SEVERITIES[severity],
        message: `${message}\n${advice}`,
        source: rule,
      }))
    : [];
  monaco.editor.setModelMarkers(model, 'findings', markers);
}
