import { useEffect, useState, type ReactElement } from 'react';
import { Field } from '../../widgets/Field';
import { TextInput } from '../../widgets/TextInput';
import type { Notation } from './notations';
import type { SettingProps } from './Setting';
import { useDraft, type Complaint } from './useDraft';
import './controls.css';

export interface TextSettingProps<T> extends SettingProps<T> {
  readonly notation: Notation<NoInfer<T>>;
  /** What holds while the box is empty. */
  readonly placeholder?: string;
  /** `short` sits beside its label, `line` below it, and `lines` takes line breaks. */
  readonly size?: 'short' | 'line' | 'lines';
  /** Words for people, not a name or a key. */
  readonly prose?: boolean;
  readonly autoFocus?: boolean;
  /** Hears the text for as long as the box has the focus, and undefined after. */
  readonly onType?: (text: string | undefined) => void;
}

export function TextSetting<T>(props: TextSettingProps<T>): ReactElement {
  const { label, setting, notation, prose = false, size = 'short', autoFocus, onType } = props;
  const saved = setting.value === undefined ? '' : notation.print(setting.value);
  const { input, error } = useDraft({ id: setting.id, label, saved, commit, live: setting.live });
  const [focused, setFocused] = useState(false);
  const typed = focused ? input.value : undefined;
  useEffect(() => onType?.(typed), [onType, typed]);
  const box = { ...input, autoFocus, placeholder: setting.mixed ? 'mixed' : props.placeholder };

  function commit(text: string): Complaint {
    const parsed = text === '' ? { value: undefined } : notation.parse(text);
    return 'error' in parsed ? parsed.error : setting.write(parsed.value);
  }

  return (
    <div className={`setting ${size}`} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
      <Field label={label} help={setting.help} error={error}>
        {(control) =>
          size !== 'lines' ? (
            <TextInput mono={!prose} {...control} {...box} />
          ) : (
            <textarea
              className={prose ? 'input' : 'input mono'}
              spellCheck={prose}
              {...control}
              {...box}
              onChange={(event) => input.onChange(event.target.value)}
            />
          )
        }
      </Field>
    </div>
  );
}
