import { useId, useState, type ReactElement } from 'react';
import type { FieldValue } from '../../../scenario/fieldValue';
import { plainOptions, Select } from '../../widgets/Select';
import { TextInput } from '../../widgets/TextInput';
import { useDraft, type Complaint } from '../controls/useDraft';
import { VALUE_TYPES, convert, isTypedIn, parseAs, textOf, typeOf, type ValueType } from './valueTypes';

interface ValueEditorProps {
  readonly id: string;
  readonly name: string;
  readonly value: FieldValue;
  readonly live?: boolean;
  readonly onChange: (value: FieldValue) => void;
}

const TYPE_OPTIONS = plainOptions(VALUE_TYPES);
const BOOLEAN_OPTIONS = plainOptions(['true', 'false']);

/** A value's type and, unless it is a list or a table, the value itself. */
export function ValueEditor({ id, name, value, live, onChange }: ValueEditorProps): ReactElement {
  // A type that was chosen but that the text does not fit yet.
  const [wanted, setWanted] = useState<{ type: ValueType; error: string }>();
  const type = wanted?.type ?? typeOf(value);
  const label = `Value of ${name}`;
  const draft = useDraft({ id, label, saved: textOf(value), commit, live });
  const error = draft.error ?? wanted?.error;
  const errorId = useId();

  function commit(text: string): Complaint {
    const parsed = isTypedIn(type) ? parseAs(type, text) : { value };
    if ('error' in parsed) return parsed.error;
    setWanted(undefined);
    onChange(parsed.value);
    return undefined;
  }

  function retype(next: ValueType): void {
    const converted = convert(draft.error ? draft.input.value : value, next);
    if ('error' in converted)
      return setWanted({ type: next, error: `Its type is still ${typeOf(value)}. ${converted.error}` });
    draft.discard();
    setWanted(undefined);
    onChange(converted.value);
  }

  return (
    <>
      <Select
        className="entry-type"
        aria-label={`Type of ${name}`}
        value={type}
        options={TYPE_OPTIONS}
        onChange={retype}
      />
      {isTypedIn(type) && (
        <TextInput
          mono
          className="entry-value"
          aria-label={label}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          {...draft.input}
        />
      )}
      {type === 'boolean' && (
        <Select
          mono
          className="entry-value"
          aria-label={label}
          value={textOf(value)}
          options={BOOLEAN_OPTIONS}
          onChange={(text) => onChange(text === 'true')}
        />
      )}
      {type === 'void' && <span className="entry-value field-help">no value</span>}
      {error && (
        <p id={errorId} className="field-help error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
