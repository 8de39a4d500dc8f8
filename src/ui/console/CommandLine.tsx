import { CornerDownLeft } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactElement, type ReactNode, type Ref } from 'react';
import { Button } from '../widgets/Button';
import { setDraft, submit, useConsole } from './store';

interface CommandLineProps {
  readonly ref: Ref<HTMLTextAreaElement>;
  readonly children: ReactNode;
}

const MAX_ROWS = 5;

export function CommandLine({ ref, children }: CommandLineProps): ReactElement {
  const draft = useConsole((state) => state.draft);
  /** How far back in the history the box is, and what it held before it went there. */
  const recall = useRef({ steps: 0, typed: '' });

  function run(): void {
    if (draft.trim() === '') return;
    submit(draft);
    setDraft('');
    recall.current.steps = 0;
  }

  function browse(event: KeyboardEvent, by: 1 | -1): void {
    const { history } = useConsole.getState();
    const steps = recall.current.steps + by;
    if (steps < 0 || steps > history.length) return;
    event.preventDefault();
    recall.current = { steps, typed: recall.current.steps === 0 ? draft : recall.current.typed };
    setDraft(steps === 0 ? recall.current.typed : history.at(-steps)!);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.shiftKey || event.nativeEvent.isComposing) return;
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (event.key === 'ArrowUp' && !draft.slice(0, selectionStart).includes('\n')) browse(event, 1);
    if (event.key === 'ArrowDown' && !draft.slice(selectionEnd).includes('\n')) browse(event, -1);
    // As in a shell, a backslash at the end asks for another line.
    if (event.key === 'Enter' && !draft.endsWith('\\')) {
      event.preventDefault();
      run();
    }
  }

  return (
    <div className="console-line">
      <textarea
        ref={ref}
        className="input mono"
        aria-label="Command"
        placeholder="rabbitmqctl list_queues      Enter runs it, ↑ recalls, Shift+Enter adds a line"
        rows={draft.split('\n', MAX_ROWS).length}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <Button icon={CornerDownLeft} onClick={run}>
        Run
      </Button>
      {children}
    </div>
  );
}
