import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react';
import type { NodeView } from '../../broker/views';
import { addAction } from '../../scenario/edits/actions';
import type { Outage } from '../../worker/cluster/forecast';
import { useDocument } from '../store/document';
import { act, arrived, editScript } from '../store/run';
import { useRun } from '../store/runState';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import type { Tone } from '../widgets/Notice';
import { consider } from './consideredOutage';
import { FORECAST_ID } from './ForecastCard';

async function restart(node: string): Promise<void> {
  if (!(await arrived())) return;
  const { scenario } = useDocument.getState();
  const { timeMs } = useRun.getState();
  const actions = [{ stop_node: node }, { start_node: node }];
  await editScript(actions.flatMap((action) => addAction(scenario, timeMs, action).patches));
}

function previewing(outage: Outage): ComponentProps<'button'> {
  return {
    'aria-describedby': FORECAST_ID,
    onPointerEnter: () => consider(outage),
    onPointerLeave: () => consider(null),
    onFocus: ({ target }) => target.matches(':focus-visible') && consider(outage),
    onBlur: () => consider(null),
    onKeyDown: ({ key }) => key === 'Escape' && consider(null),
    onClickCapture: () => consider(null),
  };
}

function standingOf({ state, hasMajority, memoryAlarm }: NodeView): [Tone, string] {
  if (state !== 'running') return state === 'booting' ? ['warn', 'starting'] : ['bad', state];
  if (!hasMajority) return ['warn', 'no majority'];
  return memoryAlarm ? ['warn', 'low memory'] : ['good', 'running'];
}

interface NodeControlsProps {
  readonly node: NodeView;
  readonly withRestart?: boolean;
}

export function NodeControls({ node, withRestart }: NodeControlsProps): ReactElement {
  const { name, state } = node;
  const isUp = state === 'running' || state === 'booting';
  const [tone, standing] = standingOf(node);
  // Stop and Start are one button, which keeps the focus, and takes it over when Crash goes away.
  const power = useRef<HTMLButtonElement>(null);
  useEffect(() => () => consider(null), [isUp]);

  function crash(): void {
    power.current?.focus();
    consider(null);
    void act({ crash_node: name });
  }

  const verb = isUp ? 'Stop' : 'Start';
  const stopping = previewing({ node: name, how: 'stop' });
  return (
    <div className="node-controls">
      <span className="row">
        <span className="mono truncate">{name}</span>
        <Badge tone={tone}>{standing}</Badge>
      </span>
      <span className="row">
        {withRestart && isUp && (
          <Button small aria-label={`Restart ${name}`} {...stopping} onClick={() => void restart(name)}>
            Restart
          </Button>
        )}
        <Button
          small
          aria-label={`${verb} ${name}`}
          {...(isUp && stopping)}
          ref={power}
          onClick={() => void act(isUp ? { stop_node: name } : { start_node: name })}
        >
          {verb}
        </Button>
        {isUp && (
          <Button small aria-label={`Crash ${name}`} {...previewing({ node: name, how: 'crash' })} onClick={crash}>
            Crash
          </Button>
        )}
      </span>
    </div>
  );
}
