import { KeyRound, Lightbulb, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Challenge } from '../../scenario/schema/lesson';
import { setText, useDocument } from '../store/document';
import { setPlaying } from '../store/run';
import { Button } from '../widgets/Button';
import { Feedback } from './Feedback';
import type { Session } from './lessonStore';
import { InlineMarkdown } from './Markdown';
import { noteStep } from './session';

interface Props {
  readonly session: Session;
  readonly challenge: Challenge;
  readonly hintsShown: number;
  readonly isSolved: boolean;
}

/** Hints and the solution, for a learner who has had a try. */
export function Help({ session: { lesson, progress }, challenge, hintsShown, isSolved }: Props): ReactElement {
  const { setAside } = progress.steps[progress.step]!;

  function swapDesign(): void {
    noteStep({
      setAside: setAside === undefined ? useDocument.getState().text : undefined,
      hints: challenge.hints.length,
    });
    setText(setAside ?? lesson.solutionText(progress.step));
    setPlaying(true);
  }

  const hints = isSolved ? [] : challenge.hints.slice(0, hintsShown);
  return (
    <Feedback stage={`${hintsShown} ${setAside === undefined}`}>
      {hints.map((hint, index) => (
        <p key={index} className="lesson-hint">
          <Lightbulb role="img" aria-label="Hint:" />
          <InlineMarkdown text={hint} />
        </p>
      ))}
      {setAside !== undefined && !isSolved && (
        <strong>The canvas shows a solution. Look it over, then check it.</strong>
      )}
      <div className="lesson-actions">
        {!isSolved && hintsShown < challenge.hints.length && (
          <Button variant="ghost" icon={Lightbulb} onClick={() => noteStep({ hints: hintsShown + 1 })}>
            {hintsShown === 0 ? 'Give me a hint' : 'Another hint'}
          </Button>
        )}
        {challenge.solution && (
          <Button variant="ghost" icon={setAside === undefined ? KeyRound : Undo2} onClick={swapDesign}>
            {setAside === undefined ? 'Show a solution' : 'Back to my design'}
          </Button>
        )}
      </div>
    </Feedback>
  );
}
