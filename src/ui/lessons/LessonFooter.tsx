import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { COURSE } from '../../lessons/course';
import { openDialog, useView } from '../store/view';
import { Button } from '../widgets/Button';
import { LessonAnchor } from './LessonAnchor';
import type { Session } from './lessonStore';
import { goToStep, openInPlayground } from './session';

function Onward({ session: { id, lesson, progress } }: { readonly session: Session }): ReactElement {
  const embedded = useView((view) => view.embedded);
  const isDone = progress.steps[progress.step]?.done;
  const variant = isDone ? 'primary' : 'outline';
  const arrow = <ArrowRight aria-hidden />;
  if (progress.step < lesson.steps.length - 1) {
    return (
      <Button variant={variant} onClick={() => goToStep(progress.step + 1)}>
        {isDone ? 'Next' : 'Skip'} {arrow}
      </Button>
    );
  }
  const next = id === null ? undefined : COURSE[COURSE.findIndex((entry) => entry.id === id) + 1];
  if (next) {
    return (
      <LessonAnchor className={`button ${variant}`} href={`#lesson=${next.id}`} title={next.title}>
        Next lesson {arrow}
      </LessonAnchor>
    );
  }
  return (
    <Button
      variant={variant}
      disabled={embedded}
      onClick={id === null ? openInPlayground : () => openDialog('lessons')}
    >
      Finish {arrow}
    </Button>
  );
}

export function LessonFooter({ session }: { readonly session: Session }): ReactElement {
  const { step } = session.progress;
  return (
    <div className="lesson-footer row">
      <Button variant="ghost" icon={ArrowLeft} disabled={step === 0} onClick={() => goToStep(step - 1)}>
        Back
      </Button>
      <span className="grow muted">
        Step {step + 1} of {session.lesson.steps.length}
      </span>
      <Onward session={session} />
    </div>
  );
}
