import { BookOpen, FastForward, Play, RotateCcw } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { LessonStep, Prediction } from '../../scenario/schema/lesson';
import type { Scenario } from '../../scenario/schema/scenario';
import { setDraft } from '../publish/draft';
import { useRun } from '../store/runState';
import { selectMessage } from '../store/selection';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import type { StepAnswers } from '../../worker/lessonQueries';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { ClaimList } from './ClaimList';
import { Feedback } from './Feedback';
import type { Session } from './lessonStore';
import { Markdown } from './Markdown';
import { publishInView, usePlayback } from './playback';
import { Question } from './Question';
import { noteStep } from './session';

function finish(): void {
  noteStep({ done: true });
}

interface ResultProps {
  readonly prediction: Prediction;
  readonly answer: readonly number[];
  readonly right: readonly number[];
}

function Result({ prediction: { publish, choices }, answer, right }: ResultProps): ReactElement {
  const isRight = answer.every((option) => right.includes(option)) && (!publish || answer.length === right.length);
  return (
    <Notice tone={isRight ? 'good' : 'warn'}>
      <strong>{isRight ? 'You were right.' : 'Not quite.'}</strong>
      {publish && right.length === 0 && ' No queue gets it.'}
      <Markdown text={choices[answer[0]!]?.reply ?? ''} />
    </Notice>
  );
}

interface Props {
  readonly session: Session;
  readonly step: LessonStep;
  readonly scene: Scenario;
}

/** A step in which the learner predicts, watches, or both. */
export function Demonstration({ session, step, scene }: Props): ReactElement {
  const { lesson, progress } = session;
  const { predict, watch, outcomes } = step;
  const { done, answer } = progress.steps[progress.step] ?? {};
  const query = useCallback<RunQuery<StepAnswers>>((api) => api.lessons.answers(scene, step), [scene, step]);
  const answers = useRunQuery(query, 'topology');
  const { isUnderWay, play, skip } = usePlayback(finish);
  const hasBegun = done || isUnderWay;
  const seenMs = useRun(({ timeMs }) => (done ? Infinity : isUnderWay ? Math.floor(timeMs / 100) * 100 : -1));
  const story = useRun(({ totals }) => {
    const message = step.story ?? (predict?.publish ? 1 : 0);
    return done && message <= totals.published ? message : 0;
  });

  function begin(): void {
    const staged = lesson.playedText(progress.step);
    if (watch !== undefined) return void play(staged, 0, watch);
    if (predict?.publish) {
      publishInView(lesson.sceneText(progress.step), staged);
      setDraft(predict.publish);
    }
    finish();
  }

  function submit(chosen: number[]): void {
    noteStep({ answer: chosen });
    begin();
  }

  const rows = outcomes.map((claim, index) => ({ claim, verdict: answers?.outcomes[index] }));
  const right = done ? answers?.right : undefined;
  return (
    <>
      {predict && <Question prediction={predict} scene={scene} answer={answer} right={right} onAnswer={submit} />}
      <Feedback stage={!hasBegun ? null : `${done} ${isUnderWay} ${answers !== undefined}`}>
        {predict && answer && right && <Result prediction={predict} answer={answer} right={right} />}
        <ClaimList kind="outcomes" rows={rows.filter(({ claim }) => (claim.at ?? watch!) <= seenMs)} />
        {done && <Markdown text={step.explain} />}
        {isUnderWay && !done && <p className="muted">Watch the canvas…</p>}
      </Feedback>
      {(watch !== undefined || predict?.publish) && (answer || !predict) && (
        <div className="lesson-actions">
          <Button
            variant={hasBegun ? 'outline' : 'primary'}
            icon={isUnderWay ? FastForward : done ? RotateCcw : Play}
            onClick={isUnderWay ? skip : begin}
          >
            {isUnderWay ? 'Skip to the end' : done ? 'Watch again' : 'Watch'}
          </Button>
          {story > 0 && (
            <Button icon={BookOpen} onClick={() => selectMessage(story)}>
              Read its story
            </Button>
          )}
        </div>
      )}
    </>
  );
}
