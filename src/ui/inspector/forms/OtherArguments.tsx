import type { ReactElement } from 'react';
import type { FieldTable } from '../../../scenario/fieldValue';
import { Fold } from '../controls/Fold';
import type { Setting } from '../controls/Setting';
import { TableSetting } from '../table/TableSetting';

interface OtherArgumentsProps {
  readonly setting: Setting<FieldTable>;
  /** The arguments that have a control of their own. */
  readonly known: object;
}

export function OtherArguments({ setting, known }: OtherArgumentsProps): ReactElement {
  const hidden = new Set(Object.keys(known));
  return (
    <Fold title="Other arguments" gist={[...(setting.value?.keys() ?? [])].filter((name) => !hidden.has(name))}>
      <TableSetting label="Arguments" noun="argument" hidden={hidden} setting={setting} />
    </Fold>
  );
}
