import { KeyCode } from 'monaco-editor/editor';
import { useEffect, useRef, useState, type DragEvent, type ReactElement } from 'react';
import { useFindings } from '../findings/store';
import { useDocument } from '../store/document';
import { useSelection } from '../store/selection';
import { CodeStatus, HeldStatus } from './CodeStatus';
import { markFindings, markProblems } from './markers';
import { createEditor, type Editor } from './monaco';
import { revealSelection } from './revealSelection';
import { importHeld, syncDocument } from './syncDocument';
import './code.css';

const NOTHING_TO_DISMISS =
  '!suggestWidgetVisible && !findWidgetVisible && !markersNavigationVisible && !editorHoverVisible && ' +
  '!inSnippetMode && !editorHasSelection && !editorHasMultipleSelections';

export function CodeView(): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [held, setHeld] = useState(false);
  const problems = useDocument((state) => state.problems);
  const findings = useFindings((state) => state.findings);
  const selection = useSelection((state) => state.selection);

  useEffect(() => {
    const created = createEditor(container.current!);
    const stopSyncing = syncDocument(created, setHeld);
    // Tab indents, so the keyboard needs another way out.
    created.addCommand(KeyCode.Escape, () => status.current?.focus(), NOTHING_TO_DISMISS);
    setEditor(created);
    return () => {
      stopSyncing();
      created.dispose();
    };
  }, []);

  useEffect(() => editor && markProblems(editor, problems), [editor, problems]);
  useEffect(() => editor && markFindings(editor, findings), [editor, findings]);
  useEffect(() => editor && revealSelection(editor, selection), [editor, selection]);

  function dropText(event: DragEvent): void {
    const text = event.dataTransfer.getData('text/plain');
    const range = editor?.getTargetAtClientPoint(event.clientX, event.clientY)?.range;
    if (!text || !range || event.dataTransfer.files.length > 0) return;
    event.preventDefault();
    editor.executeEdits('drop', [{ range: range.collapseToStart(), text }]);
  }

  function goTo(lineNumber: number, column: number): void {
    editor?.setPosition({ lineNumber, column });
    editor?.revealLineInCenterIfOutsideViewport(lineNumber);
    editor?.focus();
  }

  return (
    <div className="code-view">
      <div ref={container} className="code-editor" onDragOver={(event) => event.preventDefault()} onDrop={dropText} />
      <div ref={status} className="code-status row" tabIndex={-1}>
        {held ? (
          <HeldStatus onImport={() => void importHeld(editor!.getValue())} />
        ) : (
          <CodeStatus problems={problems} onGoTo={goTo} />
        )}
      </div>
    </div>
  );
}
