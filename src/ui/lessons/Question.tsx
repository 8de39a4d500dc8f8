import { Check, X } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { Prediction } from '../../scenario/schema/lesson';
import type { Scenario } from '../../scenario/schema/scenario';
import { Button } from '../widgets/Button';
import { InlineMarkdown } from './Markdown';
import './spoilers.css';

interface Props {
  readonly prediction: Prediction;
  readonly scene: Scenario;
  readonly answer?: readonly number[];
  /** Given once the learner has seen the run. */
  readonly right?: readonly number[];
  readonly onAnswer: (answer: number[]) => void;
}

interface RemarkProps {
  readonly isQueue: boolean;
  readonly isRight: boolean;
  readonly isChosen: boolean;
}

function Remark({ isQueue, isRight, isChosen }: RemarkProps): ReactElement | null {
  if (!isRight && !isChosen) return null;
  const isMistake = isQueue ? isRight !== isChosen : !isRight;
  const ofQueue = !isRight ? 'does not get it' : isChosen ? 'gets it' : 'gets it (not ticked)';
  return (
    <span className={`option-remark row ${isMistake ? 'is-wrong' : 'is-right'}`}>
      {isMistake ? <X aria-hidden /> : <Check aria-hidden />}
      {isQueue ? ofQueue : isRight ? 'right' : 'wrong'}
    </span>
  );
}

export function Question({ prediction, scene, answer, right, onAnswer }: Props): ReactElement {
  const [picked, setPicked] = useState<number[]>([]);
  const group = useId();
  const { publish, choices } = prediction;
  const chosen = answer ?? picked;
  const options: ReactNode[] = publish
    ? scene.queues.map(({ name }, index) => <code key={index}>{name}</code>)
    : choices.map(({ text }, index) => <InlineMarkdown key={index} text={text} />);

  function pick(index: number): void {
    if (!publish) setPicked([index]);
    else setPicked(picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index]);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(picked);
      }}
    >
      <fieldset
        className={`question ${scene.policies.length > 0 ? 'has-policies' : ''}`}
        disabled={answer !== undefined}
      >
        <legend>
          <InlineMarkdown text={prediction.ask || 'Which queues get this message?'} />
          {publish && !answer && <small className="muted">Tick all that apply, or none.</small>}
        </legend>
        {options.map((option, index) => (
          <label key={index} className="option row">
            <input
              type={publish ? 'checkbox' : 'radio'}
              name={group}
              required={!publish}
              checked={chosen.includes(index)}
              onChange={() => pick(index)}
            />
            <span className="grow">{option}</span>
            {right && (
              <Remark
                isQueue={publish !== undefined}
                isRight={right.includes(index)}
                isChosen={chosen.includes(index)}
              />
            )}
          </label>
        ))}
      </fieldset>
      {!answer && (
        <Button type="submit" variant="primary">
          Find out
        </Button>
      )}
    </form>
  );
}
