import type { ReactElement } from 'react';
import { setPauseOn } from '../store/run';
import { useRun } from '../store/runState';
import { Checkbox } from '../widgets/Checkbox';
import { Field } from '../widgets/Field';
import { TextInput } from '../widgets/TextInput';

export function AutoPause(): ReactElement {
  const pauseOn = useRun((run) => run.pauseOn);
  return (
    <>
      <h2 className="timeline-heading">Stop the clock when</h2>
      <Checkbox
        label="A message is dropped"
        help="Unroutable, refused or lost."
        checked={pauseOn.drop ?? false}
        onChange={(drop) => setPauseOn({ ...pauseOn, drop })}
      />
      <Checkbox
        label="A message is dead-lettered"
        checked={pauseOn.deadLetter ?? false}
        onChange={(deadLetter) => setPauseOn({ ...pauseOn, deadLetter })}
      />
      <Field label="This key is published" help="A key, or a topic pattern such as #.failed.">
        {(control) => (
          <TextInput
            {...control}
            mono
            value={pauseOn.routingKey ?? ''}
            onChange={(routingKey) => setPauseOn({ ...pauseOn, routingKey })}
          />
        )}
      </Field>
    </>
  );
}
