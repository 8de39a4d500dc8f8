import { Eraser, Pin } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { changesIn } from '../../formats/console/keepInDesign';
import { suggestCommands } from '../../formats/console/suggestCommands';
import { countOf } from '../../scenario/countOf';
import { clockText } from '../clock/clockText';
import { useDocument } from '../store/document';
import { Button, IconButton } from '../widgets/Button';
import { CommandLine } from './CommandLine';
import './console.css';
import { clearEntries, keep, setDraft, useConsole, type Entry } from './store';

function EntryView({ entry: { command, output, failed, hints, atMs } }: { readonly entry: Entry }): ReactElement {
  return (
    <div className={`console-entry ${failed ? 'failed' : ''}`}>
      {command && (
        <div className="console-command">
          <code className="grow">{command}</code>
          <span className="console-status">
            {failed ? 'failed at' : 'done at'} {clockText(atMs)}
          </span>
        </div>
      )}
      {output && <pre>{output}</pre>}
      {hints.map((hint) => (
        <p key={hint}>{hint}</p>
      ))}
    </div>
  );
}

function Suggestions({ onChoose }: { readonly onChoose: (command: string) => void }): ReactElement {
  const scenario = useDocument((state) => state.scenario);
  return (
    <div className="console-suggestions">
      <p className="muted">
        Paste rabbitmqctl or rabbitmqadmin commands from a blog or a runbook. They act on the running broker, now. Try
        one:
      </p>
      {suggestCommands(scenario).map((command) => (
        <button key={command} type="button" className="mono truncate" onClick={() => onChoose(command)}>
          {command}
        </button>
      ))}
    </div>
  );
}

function KeepButton({ onKept }: { readonly onKept: () => void }): ReactElement | null {
  const scenario = useDocument((state) => state.scenario);
  const performed = useConsole((state) => state.performed);
  const changes = useMemo(() => changesIn(scenario, performed), [scenario, performed]);
  if (changes.length === 0) return null;
  return (
    <Button
      variant="primary"
      icon={Pin}
      title="So far these happen during the run. In the design they hold from the start, and are exported."
      onClick={() => {
        keep(changes);
        onKept();
      }}
    >
      Keep {countOf(changes.length, 'change')} in the design
    </Button>
  );
}

export function ConsolePanel(): ReactElement {
  const entries = useConsole((state) => state.entries);
  const log = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const focusInput = (): void => input.current?.focus();
  useLayoutEffect(() => {
    if (entries.length > 0) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [entries]);

  return (
    <div className="console">
      <div ref={log} className="console-log" role="log" aria-label="Output" tabIndex={0}>
        {entries.map((entry) => (
          <EntryView key={entry.id} entry={entry} />
        ))}
        {entries.length === 0 && (
          <Suggestions
            onChoose={(command) => {
              setDraft(command);
              focusInput();
            }}
          />
        )}
      </div>
      <CommandLine ref={input}>
        <KeepButton onKept={focusInput} />
        <IconButton icon={Eraser} label="Clear the output" onClick={clearEntries} />
      </CommandLine>
    </div>
  );
}
