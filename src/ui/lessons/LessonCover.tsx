import { Code, Play } from 'lucide-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { useSaveState } from '../library/autosave';
import { titleOf } from '../library/titleOf';
import { useDocument } from '../store/document';
import { setMode } from '../store/view';
import { Button } from '../widgets/Button';
import { startLesson } from './session';

/** Shown while a lesson is being written. One that came in a link, and has not been touched, starts at once. */
export function LessonCover(): ReactElement {
  const { scenario, goodText, opened } = useDocument();
  useLayoutEffect(() => {
    const { history, goodText, scenario } = useDocument.getState();
    if (scenario.lesson && !useSaveState.getState().saved && history.past.length === 0) startLesson(goodText);
  }, [opened]);
  return (
    <div className="lesson-step stack">
      <h2>{titleOf(scenario)}</h2>
      {scenario.description && <p>{scenario.description}</p>}
      <ol className="lesson-outline">
        {scenario.lesson?.steps.map(({ title }, index) => (
          <li key={index}>{title}</li>
        ))}
      </ol>
      <div className="lesson-actions">
        <Button variant="primary" icon={Play} onClick={() => startLesson(goodText)}>
          Start the lesson
        </Button>
        <Button className="desktop-only" icon={Code} onClick={() => setMode('split')}>
          Edit its steps
        </Button>
      </div>
      <p className="muted">
        Taking the lesson leaves this scenario as it is. “Share” gives a link that starts at step 1.
      </p>
    </div>
  );
}
