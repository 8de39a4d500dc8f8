import type { ReactElement } from 'react';
import { Canvas } from '../canvas/Canvas';
import { ClockBar } from '../clock/ClockBar';
import { PublishBar } from '../publish/PublishBar';
import { useView } from '../store/view';
import './app.css';
import { Dialogs } from './Dialogs';
import { Dock } from './Dock';
import { Guarded } from './Guarded';
import { Header } from './Header';
import { byName } from './onDemand';
import { RunTrouble } from './RunTrouble';
import { SidePanel } from './SidePanel';
import { Toasts } from './Toasts';
import { useDropAndPaste } from './useDropAndPaste';
import { useReview } from './useReview';
import { useShortcuts } from './useShortcuts';

const CodeView = byName('CodeView');

export function App(): ReactElement {
  const mode = useView((view) => view.mode);
  useShortcuts();
  useDropAndPaste();
  useReview();
  return (
    <div className="app">
      <Header />
      <main className="workspace">
        {mode !== 'canvas' && (
          <section className={`code-pane ${mode}`} aria-label="Code">
            <Guarded>
              <CodeView />
            </Guarded>
          </section>
        )}
        {mode !== 'code' && (
          <section className="stage" aria-label="Canvas">
            <Guarded>
              <Canvas />
            </Guarded>
          </section>
        )}
        <div className={`stage-foot ${mode}`}>
          <RunTrouble />
          <Guarded>
            <PublishBar />
          </Guarded>
        </div>
        <SidePanel />
      </main>
      <ClockBar />
      <Dock />
      <Dialogs />
      <Toasts />
    </div>
  );
}
