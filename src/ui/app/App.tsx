import type { ReactElement } from 'react';
import { ClockBar } from '../clock/ClockBar';
import { EmbedApp } from '../embed/EmbedApp';
import { PresentingBar } from '../presenting/PresentingBar';
import { useView } from '../store/view';
import './app.css';
import { Dialogs } from './Dialogs';
import { Dock } from './Dock';
import { Header } from './Header';
import { Toasts } from './Toasts';
import { useDropAndPaste } from './useDropAndPaste';
import { useReview } from './useReview';
import { useShortcuts } from './useShortcuts';
import { Workspace } from './Workspace';

function Playground(): ReactElement {
  const presenting = useView((view) => view.presenting);
  useDropAndPaste();
  useReview();
  return (
    <div className="app">
      {presenting ? <PresentingBar /> : <Header />}
      <Workspace readOnly={presenting} />
      <ClockBar />
      {!presenting && <Dock />}
      <Dialogs />
      <Toasts />
    </div>
  );
}

export function App(): ReactElement {
  useShortcuts();
  return useView((view) => view.embedded) ? <EmbedApp /> : <Playground />;
}
