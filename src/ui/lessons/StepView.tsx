import { FlaskConical, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { readScenario } from '../../scenario/readScenario';
import type { LessonStep } from '../../scenario/schema/lesson';
import { setText } from '../store/document';
import { useView } from '../store/view';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { CallChain } from './CallChain';
import { ChallengeView } from './ChallengeView';
import { Demonstration } from './Demonstration';
import type { Session } from './lessonStore';
import { Markdown } from './Markdown';
import { asksNothing, openInPlayground } from './session';

/** What the learner does in a step. */
function Activity({ session, step }: { readonly session: Session; readonly step: LessonStep }): ReactElement {
  const { lesson, progress } = session;
  const { scenario, problems } = useMemo(() => readScenario(lesson.sceneText(progress.step)), [lesson, progress.step]);
  if (!scenario) return <Notice tone="bad">This step’s scene cannot be read. {problems[0]!.message}</Notice>;
  if (step.challenge) return <ChallengeView session={session} challenge={step.challenge} explain={step.explain} />;
  if (asksNothing(step)) return <Markdown text={step.explain} />;
  return <Demonstration session={session} step={step} scene={scenario} />;
}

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
      <Activity session={session} step={step} />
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
