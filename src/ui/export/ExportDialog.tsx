import { useState, type ReactElement } from 'react';
import { FORMATS, type Format } from '../../formats/export/formatList';
import { onDemand } from '../app/onDemand';
import { Guarded } from '../app/Guarded';
import { saveToFile } from '../library/saveToFile';
import { useDocument } from '../store/document';
import { closeDialog } from '../store/view';
import { Dialog } from '../widgets/Dialog';
import './export.css';
import { FormatPreview } from './FormatPreview';
import { TextPreview } from './TextPreview';

type Choice = Format | 'scenario' | 'pictures';

const CHOICES: Record<Choice, { readonly label: string; readonly help: string }> = {
  ...FORMATS,
  scenario: { label: 'Scenario file', help: 'Everything, to open in Warren again' },
  pictures: { label: 'Pictures', help: 'SVG, PNG or an animated GIF' },
};

const PictureExport = onDemand<object>(async () => (await import('../pictures/PictureExport')).PictureExport);

function ScenarioPreview(): ReactElement {
  const text = useDocument((state) => state.text);
  return <TextPreview text={text} onDownload={saveToFile} />;
}

export function ExportDialog(): ReactElement {
  const [chosen, setChosen] = useState<Choice>('definitions');
  const [vhost, setVhost] = useState('');
  return (
    <Dialog title="Export" widthPx={1040} onClose={closeDialog}>
      <div className="export">
        <div className="export-formats" role="group" aria-label="Format">
          {(Object.keys(CHOICES) as Choice[]).map((choice) => (
            <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => setChosen(choice)}>
              {CHOICES[choice].label} <span className="field-help">{CHOICES[choice].help}</span>
            </button>
          ))}
        </div>
        <div className="export-result stack">
          <Guarded key={chosen}>
            {chosen === 'pictures' ? (
              <PictureExport />
            ) : chosen === 'scenario' ? (
              <ScenarioPreview />
            ) : (
              <FormatPreview format={chosen} vhost={vhost} onVhostChange={setVhost} />
            )}
          </Guarded>
        </div>
      </div>
    </Dialog>
  );
}
