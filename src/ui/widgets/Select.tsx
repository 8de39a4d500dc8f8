import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

export interface Option<T extends string> {
  readonly value: T;
  readonly label: string;
}

interface SelectProps<T extends string> extends Omit<ComponentProps<'select'>, 'onChange' | 'value'> {
  readonly value: T;
  readonly options: readonly Option<T>[];
  readonly mono?: boolean;
  readonly onChange: (value: T) => void;
}

export function Select<T extends string>({
  options,
  mono,
  onChange,
  className = '',
  ...rest
}: SelectProps<T>): ReactElement {
  return (
    <span className={`select ${className}`}>
      <select
        className={`input ${mono ? 'mono' : ''}`}
        onChange={(event) => onChange(event.target.value as T)}
        {...rest}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden />
    </span>
  );
}
