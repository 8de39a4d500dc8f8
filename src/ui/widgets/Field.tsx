import { useId, type ReactElement, type ReactNode } from 'react';

/** Spread these on the control, to tie it to its label and help. */
export interface ControlProps {
  readonly id: string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
}

interface FieldProps {
  readonly label: ReactNode;
  readonly help?: ReactNode;
  /** Shown in place of the help. */
  readonly error?: string;
  readonly children: (control: ControlProps) => ReactNode;
}

export function Field({ label, help, error, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-help`, 'aria-invalid': Boolean(error) })}
      {(error || help) && (
        <p id={`${id}-help`} className={`field-help ${error ? 'error' : ''}`} aria-live="polite">
          {error || help}
        </p>
      )}
    </div>
  );
}
