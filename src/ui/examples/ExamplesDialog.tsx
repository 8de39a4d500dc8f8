import type { ReactElement } from 'react';
import { EXAMPLES } from '../../lessons/examples';
import { readScenario } from '../../scenario/readScenario';
import { openScenario } from '../library/openScenario';
import { ScenarioPicture } from '../pictures/ScenarioPicture';
import { closeDialog } from '../store/view';
import { Dialog } from '../widgets/Dialog';
import './examples.css';

const GALLERY = Object.values(EXAMPLES).map((text) => ({ text, scenario: readScenario(text).scenario! }));

export function ExamplesDialog(): ReactElement {
  return (
    <Dialog title="Examples" widthPx={1200} onClose={closeDialog}>
      <ul className="gallery">
        {GALLERY.map(({ text, scenario }) => (
          <li key={scenario.title}>
            <button type="button" onClick={() => openScenario({ text })}>
              <span className="gallery-picture" aria-hidden>
                <ScenarioPicture scenario={scenario} />
              </span>
              <strong>{scenario.title}</strong> <span className="muted">{scenario.description}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
