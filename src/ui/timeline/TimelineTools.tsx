import { CirclePause, FastForward, ListVideo, Repeat } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { onDemand } from '../app/onDemand';
import { useDocument } from '../store/document';
import { jump } from '../store/run';
import { useRun } from '../store/runState';
import { openPanel } from '../store/view';
import { Button, IconButton } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';
import { Popover } from '../widgets/Popover';
import { AutoPause } from './AutoPause';

const ActionList = onDemand(async () => (await import('./ActionList')).ActionList);

interface ToolsProps {
  readonly dragging: boolean;
}

/** It waits for a drag to end, since its coming or going moves the track under the pointer. */
function StormAlert({ dragging }: ToolsProps): ReactElement | null {
  const raging = useRun(({ storms }) => storms.length > 0);
  const [shown, setShown] = useState(raging);
  if (!dragging && shown !== raging) setShown(raging);
  if (!shown) return null;
  return (
    <Button small className="timeline-storm" icon={Repeat} title="Open the ledger" onClick={() => openPanel('ledger')}>
      Requeue storm
    </Button>
  );
}

export function TimelineTools({ dragging }: ToolsProps): ReactElement {
  const actions = useDocument((state) => state.scenario.script.length);
  const armed = useRun(({ pauseOn }) => Object.values(pauseOn).some(Boolean));
  return (
    <div className="timeline-tools">
      <StormAlert dragging={dragging} />
      <Menu trigger={<IconButton icon={FastForward} label="Jump ahead" />}>
        <MenuItem onSelect={() => jump('expiry')}>To the next expiry</MenuItem>
        <MenuItem onSelect={() => jump('dead-letter')}>To the next dead letter</MenuItem>
        <MenuItem onSelect={() => jump('drop')}>To the next drop</MenuItem>
      </Menu>
      <Popover
        label="Stop the clock automatically"
        side="top"
        trigger={<IconButton icon={CirclePause} label="Stop automatically" className={armed ? 'timeline-armed' : ''} />}
      >
        <AutoPause />
      </Popover>
      <Popover
        label="Actions"
        side="top"
        widthPx={440}
        trigger={
          <Button variant="ghost" className="muted" icon={ListVideo} aria-label={`Actions: ${actions}`} title="Actions">
            {actions}
          </Button>
        }
      >
        <ActionList />
      </Popover>
    </div>
  );
}
