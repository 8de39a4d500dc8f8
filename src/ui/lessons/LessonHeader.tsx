import { ChevronDown, ChevronUp, Ellipsis, List, Pencil, RotateCcw, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { COURSE } from '../../lessons/course';
import { openLatestWork } from '../library/address';
import { titleOf } from '../library/titleOf';
import { openDialog, useView } from '../store/view';
import { IconButton } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';
import type { Session } from './lessonStore';
import { editLesson, goToStep, restartLesson } from './session';

interface Props {
  readonly session: Session;
  readonly isFolded: boolean;
  readonly onFold: () => void;
}

function LessonTools(): ReactElement {
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label="Lesson menu" />}>
        <MenuItem icon={List} onSelect={() => openDialog('lessons')}>
          All lessons
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={editLesson}>
          Edit a copy of this lesson
        </MenuItem>
        <MenuItem icon={RotateCcw} onSelect={restartLesson}>
          Start the lesson again
        </MenuItem>
      </Menu>
      <IconButton icon={X} label="Leave the lesson" onClick={() => void openLatestWork()} />
    </>
  );
}

export function LessonHeader({ session: { id, lesson, progress }, isFolded, onFold }: Props): ReactElement {
  const embedded = useView((view) => view.embedded);
  const number = COURSE.findIndex((entry) => entry.id === id) + 1;
  return (
    <div className="lesson-header">
      <div className="row">
        <h2 className="grow truncate">
          {number > 0 && <span className="muted">{number}. </span>}
          {titleOf(lesson.scenario)}
        </h2>
        <IconButton
          className="lesson-fold"
          icon={isFolded ? ChevronDown : ChevronUp}
          label={isFolded ? 'Show the lesson' : 'Fold the lesson away'}
          onClick={onFold}
        />
        {!embedded && <LessonTools />}
      </div>
      <nav className="lesson-steps" aria-label="Steps">
        {lesson.steps.map(({ title }, index) => (
          <button
            key={index}
            type="button"
            className={progress.steps[index]?.done ? 'is-done' : ''}
            title={title}
            aria-label={`Step ${index + 1}: ${title}${progress.steps[index]?.done ? ' (done)' : ''}`}
            aria-current={index === progress.step && 'step'}
            onClick={() => goToStep(index)}
          />
        ))}
      </nav>
    </div>
  );
}
