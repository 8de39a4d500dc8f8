import { Rabbit } from 'lucide-react';
import type { ReactElement } from 'react';
import { Toasts } from '../app/Toasts';
import { Workspace } from '../app/Workspace';
import { ClockBar } from '../clock/ClockBar';
import { titleOf } from '../library/titleOf';
import { useShareLink } from '../share/useShareLink';
import { useDocument } from '../store/document';
import './embed.css';

/** Carries along whatever the reader has published. */
function OpenInWarren(): ReactElement {
  return (
    <a className="button small" href={useShareLink()} target="_blank" rel="noopener">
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
