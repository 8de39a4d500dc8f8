import { Check, CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeProblem, type Problem } from '../../scenario/problem';
import { Button } from '../widgets/Button';

interface CodeStatusProps {
  readonly problems: readonly Problem[];
  readonly onGoTo: (line: number, column: number) => void;
}

/** The first problem in words, since a squiggle may be off the screen. */
export function CodeStatus({ problems, onGoTo }: CodeStatusProps): ReactElement {
  const [first] = problems;
  if (!first) {
    return (
      <>
        <Check aria-hidden />
        <span className="grow truncate">In step with the canvas</span>
        <span className="truncate">
          <kbd>Ctrl+Space</kbd> suggests
        </span>
      </>
    );
  }
  const isError = first.severity === 'error';
  return (
    <>
      <button
        type="button"
        className={`code-problem row grow ${isError ? 'tone-bad' : 'tone-warn'}`}
        onClick={() => onGoTo(first.line, first.column)}
      >
        {isError ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
        {describeProblem(first)}
      </button>
      {problems.length > 1 && <span>{problems.length - 1} more</span>}
    </>
  );
}

export function HeldStatus({ onImport }: { readonly onImport: () => void }): ReactElement {
  return (
    <>
      <span className="code-held row grow tone-bad" role="alert">
        <CircleAlert aria-hidden />
        Not saved: this seems to hold a password, a hash or part of a broker’s export.
      </span>
      <Button small onClick={onImport}>
        Import without secrets
      </Button>
    </>
  );
}
