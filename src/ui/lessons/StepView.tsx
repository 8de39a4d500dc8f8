import { FlaskConical, Undo2 } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { setText } from '../store/document';
import { useView } from '../store/view';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import { CallChain } from './CallChain';
import { ChallengeView } from './ChallengeView';
import { Demonstration } from './Demonstration';
import type { Session } from './lessonStore';
import { Markdown } from './Markdown';
import { asksNothing, openInPlayground } from './session';

export function StepView({ session }: { readonly session: Session }): ReactElement {
  const { lesson, progress } = session;
  const step = lesson.steps[progress.step]!;
  const embedded = useView((view) => view.embedded);
  const isChanged = progress.steps[progress.step]?.attempt !== undefined;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus({ preventScroll: true }), []);
  return (
    <div className="lesson-step stack">
      <div className="row">
        <h3 ref={heading} className="grow" tabIndex={-1}>
          {step.title}
        </h3>
        {step.challenge && <Badge>Challenge</Badge>}
      </div>
      <Markdown text={step.say} />
      {step.calls.length > 0 && <CallChain calls={step.calls} />}
      {step.challenge ? (
        <ChallengeView session={session} challenge={step.challenge} explain={step.explain} />
      ) : asksNothing(step) ? (
        <Markdown text={step.explain} />
      ) : (
        <Demonstration session={session} step={step} />
      )}
      <div className="lesson-actions lesson-extras">
        {!embedded && (
          <Button variant="ghost" small icon={FlaskConical} onClick={openInPlayground}>
            Open in the playground
          </Button>
        )}
        {isChanged && (
          <Button variant="ghost" small icon={Undo2} onClick={() => setText(lesson.sceneText(progress.step))}>
            Reset this step
          </Button>
        )}
      </div>
    </div>
  );
}
