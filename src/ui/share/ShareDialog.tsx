import { useEffect, useState, type ReactElement } from 'react';
import { clockText } from '../clock/clockText';
import { useLesson } from '../lessons/lessonStore';
import { titleOf } from '../library/titleOf';
import { useDocument } from '../store/document';
import { holdClock } from '../store/run';
import { useRun } from '../store/runState';
import { closeDialog } from '../store/view';
import { CopyButton } from '../widgets/CopyButton';
import { Dialog } from '../widgets/Dialog';
import { Field } from '../widgets/Field';
import { Notice } from '../widgets/Notice';
import { Segmented } from '../widgets/Segmented';
import { TextInput } from '../widgets/TextInput';
import { embedSnippet } from './embedSnippet';
import { isLocalAddress } from './isLocalAddress';
import { useShareLink } from './useShareLink';

// Chat programs and mail clients start cutting links at about this length.
const LONG_LINK = 8000;
const PLAYER_HEIGHT_PX = 480;
/** In a narrow frame a lesson's text stands above its canvas. */
const LESSON_HEIGHT_PX = 720;

interface CopyFieldProps {
  readonly label: string;
  readonly help: string;
  readonly text: string;
  readonly button: string;
  readonly primary?: boolean;
}

function CopyField({ label, help, text, button, primary }: CopyFieldProps): ReactElement {
  return (
    <Field label={label} help={help}>
      {(control) => (
        <div className="row">
          <TextInput {...control} mono readOnly value={text} onFocus={(event) => event.target.select()} />
          <CopyButton text={text} label={button} primary={primary} />
        </div>
      )}
    </Field>
  );
}

export function ShareDialog(): ReactElement | null {
  const { valid, scenario } = useDocument();
  const session = useLesson((state) => state.session);
  const timeMs = useRun((run) => run.timeMs);
  // Someone who has paused is pointing at something.
  const [from, setFrom] = useState<'start' | 'now'>(() => (useRun.getState().playing ? 'start' : 'now'));
  const link = useShareLink(from === 'now' ? timeMs : undefined);
  useEffect(() => holdClock(), []);

  if (!link) return null;
  const options = [
    { value: 'start', label: 'Play from the start' },
    { value: 'now', label: `Open at ${clockText(timeMs)}` },
  ] as const;
  return (
    <Dialog title={session ? 'Share this lesson' : 'Share this scenario'} onClose={closeDialog}>
      {!session && <Segmented label="Where the link opens" value={from} options={options} onChange={setFrom} />}
      <CopyField
        primary
        label="Link"
        button="Copy link"
        text={link}
        help={
          session
            ? 'It opens the lesson, without your answers. To share your own design, open this step in the playground first.'
            : 'The whole scenario is inside the link, with everything you did to it. Nothing is uploaded.'
        }
      />
      {isLocalAddress(location) && (
        <Notice tone="warn">
          Only this machine can reach {location.host}. Others can still open the link by pasting it into any Warren.
        </Notice>
      )}
      {!valid && !session && (
        <Notice tone="warn">The code has an error, so the link holds the last version that could be read.</Notice>
      )}
      {link.length > LONG_LINK && (
        <Notice tone="warn">
          This link has {link.length.toLocaleString('en')} characters, and chat programs may cut it short. A file is
          safer: choose “Save to file” in the scenario menu.
        </Notice>
      )}
      <CopyField
        label="Embed"
        button="Copy snippet"
        text={embedSnippet(link, titleOf(scenario), session || scenario.lesson ? LESSON_HEIGHT_PX : PLAYER_HEIGHT_PX)}
        help="A compact player for a blog post or a slide."
      />
    </Dialog>
  );
}
