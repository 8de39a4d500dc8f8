import { Link, MemoryStick, Unlink } from 'lucide-react';
import { Popover as Radix } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import type { NodeView } from '../../broker/views';
import { act } from '../store/run';
import { Button } from '../widgets/Button';
import { Checkbox } from '../widgets/Checkbox';
import { Popover } from '../widgets/Popover';
import { isPartitioned } from './situation';

interface Props {
  readonly nodes: readonly NodeView[];
}

export function MemoryAlarmButton({ nodes }: Props): ReactElement {
  const isOn = nodes.some(({ memoryAlarm }) => memoryAlarm);
  return (
    <Button
      small
      icon={MemoryStick}
      className="memory-alarm"
      aria-pressed={isOn}
      disabled={nodes.every(({ state }) => state !== 'running')}
      onClick={() => void act({ memory_alarm: !isOn })}
    >
      Memory alarm
    </Button>
  );
}

export function PartitionControls({ nodes }: Props): ReactElement {
  const trigger = (
    <Button small icon={Unlink}>
      Partition…
    </Button>
  );
  return (
    <>
      <Popover label="Partition" side="top" widthPx={280} trigger={trigger}>
        <SideChooser names={nodes.map(({ name }) => name)} />
      </Popover>
      <Button small icon={Link} disabled={!isPartitioned(nodes)} onClick={() => void act({ heal: true })}>
        Heal
      </Button>
    </>
  );
}

function SideChooser({ names }: { readonly names: readonly string[] }): ReactElement {
  const [cut, setCut] = useState(names.slice(0, 1));
  const rest = names.filter((name) => !cut.includes(name));
  const hasTwoSides = cut.length > 0 && rest.length > 0;
  const choose = (chosen: string, isCut: boolean): void =>
    setCut(names.filter((name) => (name === chosen ? isCut : cut.includes(name))));
  return (
    <>
      <strong>Cut these nodes off from the others</strong>
      <div className="side-chooser row">
        {names.map((name) => (
          <Checkbox key={name} label={name} checked={cut.includes(name)} onChange={(isCut) => choose(name, isCut)} />
        ))}
      </div>
      <p className="field-help">
        {hasTwoSides
          ? `${cut.join(', ')} on one side, ${rest.join(', ')} on the other. No node stops, and clients keep their connections.`
          : 'Each side needs a node.'}
      </p>
      <Radix.Close asChild>
        <Button variant="primary" disabled={!hasTwoSides} onClick={() => void act({ partition: cut })}>
          Cut the network
        </Button>
      </Radix.Close>
    </>
  );
}
