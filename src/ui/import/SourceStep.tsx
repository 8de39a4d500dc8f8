import { FileUp } from 'lucide-react';
import { type ClipboardEvent, type ReactElement, useState } from 'react';
import { Button } from '../widgets/Button';
import { Field } from '../widgets/Field';
import { FileButton } from '../widgets/FileButton';
import { Notice } from '../widgets/Notice';
import { importSource } from './importSource';
import { useImport } from './store';

/** A text box becomes sluggish with more than this, so a longer paste is opened straight away. */
const LONG_PASTE = 200_000;

/** Drops are taken anywhere on the page, so the drop zone only has to look like one. */
export function SourceStep(): ReactElement {
  const [text, setText] = useState('');
  const isReading = useImport((state) => state.reading !== null);

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain');
    if (pasted.length < LONG_PASTE) return;
    event.preventDefault();
    void importSource(pasted);
  }

  return (
    <>
      <div className="import-drop stack">
        <p>
          Drop a <code>definitions.json</code> or a Warren scenario here
        </p>
        <FileButton autoFocus icon={FileUp} label="File to import" onFile={(file) => void importSource(file)}>
          Choose a file
        </FileButton>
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
        <p className="grow muted" role="status">
          {isReading && 'Reading…'}
        </p>
        <Button variant="primary" disabled={text.trim() === ''} onClick={() => void importSource(text)}>
          Open
        </Button>
      </div>
    </>
  );
}
