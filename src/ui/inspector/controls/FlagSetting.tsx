import type { ReactElement } from 'react';
import { Checkbox } from '../../widgets/Checkbox';
import type { SettingProps } from './Setting';

interface FlagSettingProps extends SettingProps<unknown> {
  readonly byDefault?: boolean;
}

/** The default is written by leaving the field out, which keeps the document short. */
export function FlagSetting({ label, setting, byDefault = false }: FlagSettingProps): ReactElement {
  return (
    <Checkbox
      label={setting.mixed ? `${label} (mixed)` : label}
      help={setting.help}
      checked={Boolean(setting.value)}
      onChange={(checked) => setting.write(checked === byDefault ? undefined : checked)}
    />
  );
}
