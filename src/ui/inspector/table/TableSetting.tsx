import { useId, useState, type ReactElement } from 'react';
import { EMPTY_TABLE, type FieldTable } from '../../../scenario/fieldValue';
import { DIFFERENT, type SettingProps } from '../controls/Setting';
import type { Complaint } from '../controls/useDraft';
import { TableEditor } from './TableEditor';
import '../controls/controls.css';

interface TableSettingProps extends SettingProps<FieldTable> {
  readonly noun: string;
  readonly hidden?: ReadonlySet<string>;
}

export function TableSetting({ label, setting, noun, hidden }: TableSettingProps): ReactElement {
  const [error, setError] = useState<Complaint>();
  const labelId = useId();
  return (
    <div className="field" role="group" aria-labelledby={labelId}>
      <span id={labelId} className="group-label">
        {label}
      </span>
      <p className={error ? 'field-help error' : 'field-help'} aria-live="polite">
        {error ?? (setting.mixed ? DIFFERENT : setting.help)}
      </p>
      {!setting.mixed && (
        <TableEditor
          id={setting.id}
          noun={noun}
          hidden={hidden}
          live={setting.live}
          value={setting.value ?? EMPTY_TABLE}
          onChange={(table) => setError(setting.write(table))}
        />
      )}
    </div>
  );
}
