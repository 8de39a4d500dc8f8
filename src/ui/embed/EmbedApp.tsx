import { Rabbit } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { encodeLink } from '../../formats/link/encodeLink';
import { Toasts } from '../app/Toasts';
import { Workspace } from '../app/Workspace';
import { ClockBar } from '../clock/ClockBar';
import { lessonLink } from '../lessons/lessonLink';
import { useLesson } from '../lessons/lessonStore';
import { titleOf } from '../library/titleOf';
import { pageAddress } from '../share/pageAddress';
import { useDocument } from '../store/document';
import './embed.css';

/** Carries along whatever the reader has published. */
function OpenInWarren(): ReactElement {
  const text = useDocument((state) => state.goodText);
  const [link, setLink] = useState(pageAddress);
  const session = useLesson((state) => state.session);
  useEffect(
    () => void (session ? lessonLink(session) : encodeLink(text, { base: pageAddress() })).then(setLink),
    [session, text],
  );
  return (
    <a className="button small" href={link} target="_blank" rel="noopener">
      <Rabbit aria-hidden />
      Open in Warren
    </a>
  );
}

export function EmbedApp(): ReactElement {
  const title = useDocument((state) => titleOf(state.scenario));
  return (
    <div className="app embed">
      <header className="embed-header row">
        <h1 className="grow truncate">{title}</h1>
        <OpenInWarren />
      </header>
      <Workspace readOnly />
      <ClockBar />
      <Toasts />
    </div>
  );
}
