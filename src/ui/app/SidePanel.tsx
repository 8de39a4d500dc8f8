import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { clearSelection, useSelection } from '../store/selection';
import { IconButton } from '../widgets/Button';
import { Guarded } from './Guarded';
import { onDemand } from './onDemand';

const Inspector = onDemand(async () => (await import('../inspector/Inspector')).Inspector);
const StoryPanel = onDemand(async () => (await import('../story/StoryPanel')).StoryPanel);

export function SidePanel({ storiesOnly }: { readonly storiesOnly: boolean }): ReactElement | null {
  const selection = useSelection((state) => state.selection);
  if (selection.kind === 'none' || (storiesOnly && selection.kind !== 'message')) return null;
  return (
    <section className="side-panel" aria-label="Inspector">
      <IconButton className="side-panel-close" icon={X} label="Close the inspector" onClick={clearSelection} />
      <Guarded key={selection.kind}>
        {selection.kind === 'message' ? <StoryPanel message={selection.message} /> : <Inspector />}
      </Guarded>
    </section>
  );
}
