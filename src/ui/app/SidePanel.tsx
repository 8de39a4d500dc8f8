import { X } from 'lucide-react';
import { useRef, type FocusEvent, type KeyboardEvent, type ReactElement } from 'react';
import { clearSelection, useSelection } from '../store/selection';
import { IconButton } from '../widgets/Button';
import { Guarded } from './Guarded';
import { onDemand } from './onDemand';

const Inspector = onDemand(async () => (await import('../inspector/Inspector')).Inspector);
const StoryPanel = onDemand(async () => (await import('../story/StoryPanel')).StoryPanel);

export const SIDE_PANEL_ID = 'side-panel';

export function SidePanel({ storiesOnly }: { readonly storiesOnly: boolean }): ReactElement | null {
  const selection = useSelection((state) => state.selection);
  const cameFrom = useRef<HTMLElement>(null);
  if (selection.kind === 'none' || (storiesOnly && selection.kind !== 'message')) return null;

  function noteEntry({ currentTarget, target, relatedTarget }: FocusEvent): void {
    const from = relatedTarget as HTMLElement | null;
    // React also reports focus in the panel's menus and dialogs, which are elsewhere in the page.
    if (from && currentTarget.contains(target) && !currentTarget.contains(from)) cameFrom.current = from;
  }

  function close(): void {
    cameFrom.current?.focus({ preventScroll: true });
    clearSelection();
  }

  function closeOnEscape({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented) close();
  }

  return (
    <section
      id={SIDE_PANEL_ID}
      className="side-panel"
      aria-label="Inspector"
      tabIndex={-1}
      onFocus={noteEntry}
      onKeyDown={closeOnEscape}
    >
      <IconButton className="side-panel-close" icon={X} label="Close the inspector" shortcut="Esc" onClick={close} />
      <Guarded key={selection.kind}>
        {selection.kind === 'message' ? <StoryPanel message={selection.message} /> : <Inspector />}
      </Guarded>
    </section>
  );
}
