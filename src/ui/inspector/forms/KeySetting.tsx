import type { ReactElement } from 'react';
import type { FieldValue } from '../../../scenario/fieldValue';
import type { KnownKey } from '../../../scenario/help/knownKeys';
import { printValue } from '../../../scenario/json/printJson';
import { ChoiceSetting, plainChoices, type Choice } from '../controls/ChoiceSetting';
import { FlagSetting } from '../controls/FlagSetting';
import { MILLISECONDS, TEXT, WHOLE_NUMBER, type Notation } from '../controls/notations';
import type { SettingProps } from '../controls/Setting';
import { TextSetting } from '../controls/TextSetting';

interface KeySettingProps extends SettingProps<FieldValue> {
  readonly known: KnownKey;
  /** What holds while the key is not set. */
  readonly unset?: string;
  /** In place of the key's own values. */
  readonly choices?: readonly Choice[];
}

/** A value of the wrong type shows as it is written, quotes and all, since that is why RabbitMQ refuses it. */
export function printKey(value: FieldValue, known: KnownKey | undefined): string {
  if (typeof value === 'number' && known?.unit === 'ms') return MILLISECONDS.print(value);
  return typeof value === 'string' && value !== '' && known?.type === 'string' ? value : printValue(value);
}

/** The fitting control for an argument or a policy key that RabbitMQ knows. */
export function KeySetting({ label, setting, known, unset = 'not set', ...props }: KeySettingProps): ReactElement {
  const described = { ...setting, help: known.help };
  if (known.type === 'boolean') return <FlagSetting label={label} setting={described} />;

  const choices = props.choices ?? (known.values && [[undefined, unset] as const, ...plainChoices(known.values)]);
  if (choices) {
    const { value } = setting;
    const text = value === undefined || typeof value === 'string' ? value : printValue(value);
    return <ChoiceSetting label={label} setting={{ ...described, value: text }} choices={choices} />;
  }

  const { parse } = known.type === 'string' ? TEXT : known.unit === 'ms' ? MILLISECONDS : WHOLE_NUMBER;
  const notation: Notation<FieldValue> = { parse, print: (value) => printKey(value, known) };
  return <TextSetting label={label} placeholder={unset} setting={described} notation={notation} />;
}
