import type { ComponentProps, ReactElement } from 'react';

interface TextInputProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  /** For names and keys. */
  readonly mono?: boolean;
  readonly onChange?: (text: string) => void;
}

export function TextInput({ mono, onChange, className = '', ...rest }: TextInputProps): ReactElement {
  return (
    <input
      type="text"
      className={`input ${mono ? 'mono' : ''} ${className}`}
      autoComplete="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      onChange={(event) => onChange?.(event.target.value)}
      {...rest}
    />
  );
}
