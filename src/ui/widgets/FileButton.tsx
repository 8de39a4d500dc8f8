import { useRef, type ChangeEvent, type ComponentProps, type ReactElement } from 'react';
import { Button } from './Button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** What the file is for. */
  readonly label: string;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, onFile, ...button }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onFile(file);
    // So that the same file can be picked again once it is mended.
    target.value = '';
  }

  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden aria-label={label} onChange={pick} />
    </>
  );
}
