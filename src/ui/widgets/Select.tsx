import { ChevronDown } from 'lucide-react';
import { memo, type ComponentProps, type ReactElement } from 'react';

export interface Option<T extends string> {
  readonly value: T;
  readonly label: string;
}

export function plainOptions<T extends string>(values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, label: value }));
}

interface SelectProps<T extends string> extends Omit<ComponentProps<'select'>, 'onChange' | 'value'> {
  readonly value: T;
  readonly options: readonly Option<T>[];
  readonly mono?: boolean;
  readonly onChange: (value: T) => void;
}

/** There can be one for each of 10,000 queues, in a panel that renders several times a second. */
const Options = memo(({ options }: { readonly options: readonly Option<string>[] }): ReactElement[] =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  )),
);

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
        <Options options={options} />
      </select>
      <ChevronDown aria-hidden />
    </span>
  );
}
