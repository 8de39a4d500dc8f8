import { useState, type ReactElement } from 'react';
import { LessonCover } from './LessonCover';
import { LessonFooter } from './LessonFooter';
import { LessonHeader } from './LessonHeader';
import './lessonPane.css';
import { useLesson } from './lessonStore';
import { StepView } from './StepView';

export function LessonPane(): ReactElement {
  const session = useLesson((state) => state.session);
  const [isFolded, setFolded] = useState(false);
  return (
    <section className={`lesson-pane ${session && isFolded ? 'is-folded' : ''}`} aria-label="Lesson">
      {session ? (
        <>
          <LessonHeader session={session} isFolded={isFolded} onFold={() => setFolded(!isFolded)} />
          <StepView key={session.opened} session={session} />
          <LessonFooter session={session} />
        </>
      ) : (
        <LessonCover />
      )}
    </section>
  );
}
