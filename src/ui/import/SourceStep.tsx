import { FileUp } from 'lucide-react';
import { type ChangeEvent, type ClipboardEvent, type ReactElement, useRef, useState } from 'react';
import { Button } from '../widgets/Button';
import { Field } from '../widgets/Field';
import { Notice } from '../widgets/Notice';
import { importFile, importText } from './importText';

/** A text box becomes sluggish with more than this, so a longer paste is opened straight away. */
const LONG_PASTE = 200_000;

/** Drops are taken anywhere on the page, so the drop zone only has to look like one. */
export function SourceStep(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) void importFile(file);
    // So that the same file can be picked again once it is mended.
    target.value = '';
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain');
    if (pasted.length < LONG_PASTE) return;
    event.preventDefault();
    void importText(pasted);
  }

  return (
    <>
      <div className="import-drop stack">
        <p>
          Drop a <code>definitions.json</code> or a Warren scenario here
        </p>
        <Button autoFocus icon={FileUp} onClick={() => picker.current?.click()}>
          Choose a file
        </Button>
        <input ref={picker} type="file" hidden aria-label="File to import" onChange={pick} />
      </div>
      <Field
        label="Or paste definitions, a scenario or a link"
        help={
          <>
            To get a broker’s definitions: <code>rabbitmqctl export_definitions definitions.json</code>
          </>
        }
      >
        {(control) => (
          <textarea
            {...control}
            className="input mono import-text"
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onPaste={paste}
          />
        )}
      </Field>
      <Notice>Nothing is uploaded. Users, passwords, permissions and broker addresses are left out.</Notice>
      <div className="import-buttons row">
        <Button variant="primary" disabled={text.trim() === ''} onClick={() => void importText(text)}>
          Open
        </Button>
      </div>
    </>
  );
}
