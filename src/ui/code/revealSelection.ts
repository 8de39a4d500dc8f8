import { pathOf } from '../../scenario/pathOf';
import type { JsonPath } from '../../scenario/problem';
import { useDocument } from '../store/document';
import type { Selection } from '../store/selection';
import type { Editor } from './monaco';
import { rangeFinder } from './rangeFinder';

/** Each is looked up through its whole list, and nobody reads more than a few screens of them. */
const MAX_MARKED = 200;

function pathsOf(selection: Selection): JsonPath[] {
  const { scenario } = useDocument.getState();
  const subjects = selection.kind === 'nodes' ? selection.ids : selection.kind === 'edge' ? [selection.edge] : [];
  return subjects
    .slice(0, MAX_MARKED)
    .map((subject) => pathOf(scenario, subject))
    .filter((path) => path !== null);
}

/** Marks the lines of what is selected and scrolls to them, leaving the cursor alone. Returns how to unmark them. */
export function revealSelection(editor: Editor, selection: Selection): (() => void) | undefined {
  const paths = pathsOf(selection);
  const find = paths.length > 0 && rangeFinder(editor.getModel()!);
  if (!find) return undefined;
  const ranges = paths.map((path) => find(path));
  const options = { isWholeLine: true, className: 'code-selected', linesDecorationsClassName: 'code-selected-bar' };
  const marks = editor.createDecorationsCollection(ranges.map((range) => ({ range, options })));
  editor.revealRangeInCenterIfOutsideViewport(ranges[0]!);
  return () => marks.clear();
}
