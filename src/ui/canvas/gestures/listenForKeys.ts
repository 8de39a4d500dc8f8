import type { NodeId } from '../../../scenario/graphIds';
import { clearSelection, selectNodes, useSelection } from '../../store/selection';
import type { Camera } from '../view/Camera';
import { focusOn, useDiagram } from '../view/diagramStore';
import { tidy, toggleFocus } from './arranging';
import { copySelection, paste } from './clipboard';
import { setGesture } from './gestureStore';
import { ARROWS } from './nodeKeys';
import { removeSelection } from './removing';
import { selectedIds } from './selected';

const PAN_STEP = 80;

type Commands = Readonly<Record<string, (() => void) | undefined>>;

function viewingCommands(camera: Camera): Commands {
  return {
    '/': () => setGesture({ kind: 'searching' }),
    f: toggleFocus,
    '0': () => camera.fit(),
    '+': () => camera.zoom(1),
    '=': () => camera.zoom(1),
    '-': () => camera.zoom(-1),
    Escape: () => (useSelection.getState().selection.kind === 'none' ? focusOn(null) : clearSelection()),
    'Control+a': () => selectNodes([...useDiagram.getState().diagram.nodes.keys()]),
  };
}

function editingCommands(camera: Camera): Commands {
  return {
    Delete: removeSelection,
    Backspace: removeSelection,
    t: () => tidy(camera),
    'Control+d': () => paste(camera, copySelection()),
  };
}

function focusedNode(): NodeId | undefined {
  return document.activeElement?.closest<HTMLElement>('.node-card')?.dataset.item as NodeId | undefined;
}

/** Keys and the clipboard act on the canvas while the keyboard is in it, or nowhere in particular. */
export function listenForKeys(canvas: HTMLElement, camera: Camera, readOnly: boolean): () => void {
  const commands = { ...viewingCommands(camera), ...(readOnly ? {} : editingCommands(camera)) };

  /** Where the keyboard was when the pointer last chose a selection, which may well leave that node out. */
  let clicked: string | undefined;

  function isForCanvas(event: Event): boolean {
    const focused = document.activeElement ?? document.body;
    if (event.defaultPrevented || focused.matches('input, textarea')) return false;
    return focused === document.body || canvas.contains(focused);
  }

  /** A command pressed on a node that the keyboard has moved to means that node, unless several are selected. */
  function adoptFocusedNode(): void {
    const id = focusedNode();
    if (id && id !== clicked && selectedIds().length < 2) selectNodes([id]);
  }

  function onKey(event: KeyboardEvent): void {
    if (!isForCanvas(event) || event.altKey) return;
    const arrow = event.target === canvas && ARROWS.get(event.key);
    const command = commands[event.ctrlKey || event.metaKey ? `Control+${event.key}` : event.key];
    if (!arrow && !command) return;
    event.preventDefault();
    if (command === removeSelection || command === toggleFocus) adoptFocusedNode();
    if (arrow) camera.panBy({ x: arrow.x * PAN_STEP, y: arrow.y * PAN_STEP });
    else command?.();
  }

  function onCopy(event: ClipboardEvent): void {
    if (!isForCanvas(event) || selectedIds().length === 0 || getSelection()?.isCollapsed === false) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copySelection());
    if (event.type === 'cut' && !readOnly) removeSelection();
  }

  function onPaste(event: ClipboardEvent): void {
    if (readOnly || !isForCanvas(event)) return;
    if (paste(camera, event.clipboardData?.getData('text/plain') ?? '')) event.preventDefault();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  canvas.addEventListener('pointerup', () => (clicked = focusedNode()), options);
  canvas.addEventListener('focusin', () => (clicked = undefined), options);
  document.addEventListener('keydown', onKey, options);
  document.addEventListener('copy', onCopy, options);
  document.addEventListener('cut', onCopy, options);
  document.addEventListener('paste', onPaste, options);
  return () => listening.abort();
}
