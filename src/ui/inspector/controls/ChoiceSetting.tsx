import { useState, type ReactElement } from 'react';
import { Field } from '../../widgets/Field';
import { Select } from '../../widgets/Select';
import type { SettingProps } from './Setting';
import type { Complaint } from './useDraft';
import './controls.css';

/** A value and how it reads. An undefined value leaves the field out. */
export type Choice = readonly [value: string | undefined, label: string];

export interface ChoiceSettingProps extends SettingProps<string> {
  readonly choices: readonly Choice[];
  readonly size?: 'short' | 'line';
}

export function plainChoices(values: readonly string[]): Choice[] {
  return values.map((value) => [value, value]);
}

export function ChoiceSetting({ label, setting, choices, size = 'short' }: ChoiceSettingProps): ReactElement {
  const [error, setError] = useState<Complaint>();
  // The document may hold a value that is not on offer, such as a plugin's exchange type.
  const known = !setting.mixed && choices.some(([value]) => value === setting.value);
  const all: readonly Choice[] = known ? choices : [[setting.value, setting.value ?? 'mixed'], ...choices];
  return (
    <div className={`setting ${size}`}>
      <Field label={label} help={setting.help} error={error}>
        {(control) => (
          <Select
            {...control}
            value={String(all.findIndex(([value]) => value === setting.value))}
            options={all.map(([, text], index) => ({ value: String(index), label: text }))}
            onChange={(index) => setError(setting.write(all[Number(index)]![0]))}
          />
        )}
      </Field>
    </div>
  );
}
