import type { ReactElement } from 'react';
import { Canvas } from '../canvas/Canvas';
import { useShowsLesson } from '../lessons/lessonStore';
import { PublishBar } from '../publish/PublishBar';
import { useView } from '../store/view';
import { Guarded } from './Guarded';
import { onDemand } from './onDemand';
import { RunProgress } from './RunProgress';
import { RunTrouble } from './RunTrouble';
import { SidePanel } from './SidePanel';

const CodeView = onDemand(async () => (await import('../code/CodeView')).CodeView);
const LessonPane = onDemand(async () => (await import('../lessons/LessonPane')).LessonPane);

/** `readOnly` is for embeds and presenting: messages can be published and followed, but the design stays as it is. */
export function Workspace({ readOnly }: { readonly readOnly: boolean }): ReactElement {
  const mode = useView((view) => (readOnly ? 'canvas' : view.mode));
  const showsLesson = useShowsLesson();
  return (
    <main className="workspace">
      {showsLesson && (
        <Guarded>
          <LessonPane />
        </Guarded>
      )}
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
            <Canvas readOnly={readOnly} />
          </Guarded>
        </section>
      )}
      <div className="stage-foot">
        <RunProgress />
        <RunTrouble />
        <Guarded>
          <PublishBar />
        </Guarded>
      </div>
      <SidePanel storiesOnly={readOnly} />
    </main>
  );
}
