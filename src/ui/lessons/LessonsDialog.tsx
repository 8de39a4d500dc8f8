import { CircleCheck, LayoutGrid } from 'lucide-react';
import type { ReactElement } from 'react';
import { COURSE, COURSE_PARTS, type CourseEntry } from '../../lessons/course';
import { closeDialog, openDialog } from '../store/view';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import './lessonsDialog.css';
import { readProgress } from './progress';

function LessonLink({ entry, isNext }: { readonly entry: CourseEntry; readonly isNext: boolean }): ReactElement {
  const progress = readProgress(entry.id);
  const href = `#lesson=${entry.id}`;
  return (
    // Following a link to the lesson that is open changes nothing, so nothing else would close the dialog.
    <a
      className={`course-link row ${isNext ? 'is-next' : ''}`}
      href={href}
      onClick={() => location.hash === href && closeDialog()}
    >
      <span className="course-number">{COURSE.indexOf(entry) + 1}</span>
      <span className="grow">
        <strong>{entry.title}</strong> <small className="muted">{entry.summary}</small>
      </span>
      {progress?.finished && <CircleCheck role="img" aria-label="Finished" />}
      {progress && !progress.finished && <Badge>step {progress.step + 1}</Badge>}
      {!progress && isNext && <Badge>start here</Badge>}
    </a>
  );
}

export function LessonsDialog(): ReactElement {
  const left = COURSE.filter(({ id }) => !readProgress(id)?.finished);
  const finished = COURSE.length - left.length;
  return (
    <Dialog title="Lessons" widthPx={760} onClose={closeDialog}>
      <div className="row">
        <p className="grow muted">
          {finished === 0
            ? 'In each lesson you predict, watch, and then solve a challenge. You need to know nothing about brokers.'
            : `You have finished ${finished} of the ${COURSE.length} lessons.`}
        </p>
        <Button icon={LayoutGrid} onClick={() => openDialog('examples')}>
          Examples
        </Button>
      </div>
      <div className="course">
        {COURSE_PARTS.map(({ name, lessons }) => (
          <div key={name} className="course-part">
            <h3>{name}</h3>
            <ol>
              {lessons.map((entry) => (
                <li key={entry.id}>
                  <LessonLink entry={entry} isNext={entry === left[0]} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
