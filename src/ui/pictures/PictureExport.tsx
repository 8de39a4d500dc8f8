import { Clapperboard, Download } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { formatDuration } from '../../scenario/duration';
import { useDiagram } from '../canvas/view/diagramStore';
import { clockText } from '../clock/clockText';
import { useDocument } from '../store/document';
import { holdClock } from '../store/run';
import { useRun } from '../store/runState';
import { Button } from '../widgets/Button';
import { download, fileStem } from '../widgets/download';
import { EmptyState } from '../widgets/EmptyState';
import { Notice } from '../widgets/Notice';
import { Select } from '../widgets/Select';
import './pictures.css';
import { RunContents } from './RunContents';
import { sheetOf, type Sheet } from './sheet';
import { SheetSvg } from './SheetSvg';
import { pngPicture, svgPicture } from './stillPicture';

/** Past this nothing in a picture could be read. */
const MAX_NODES = 1000;
const LENGTHS = ['3', '6', '10'].map((value) => ({ value, label: `${value} seconds` }));

export function PictureExport(): ReactElement {
  const diagram = useDiagram((state) => state.diagram);
  const { size } = diagram.nodes;
  const sheet = useMemo(() => (size > 0 && size <= MAX_NODES ? sheetOf(diagram) : null), [diagram, size]);
  useEffect(() => holdClock(), []);
  if (sheet) return <Pictures sheet={sheet} />;
  return size === 0 ? (
    <EmptyState title="Nothing to draw">Add a node to the canvas first.</EmptyState>
  ) : (
    <EmptyState title="Too large for a picture">
      A picture holds up to {MAX_NODES} nodes. Select a node and press F to focus on its part of the design.
    </EmptyState>
  );
}

function Pictures({ sheet }: { readonly sheet: Sheet }): ReactElement {
  const scenario = useDocument((state) => state.scenario);
  const run = useRun();
  const { timeMs, speed } = run;
  const [seconds, setSeconds] = useState('6');
  const [from, setFrom] = useState<'now' | 'start'>('now');
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState<string>();
  const job = useRef<AbortController>(null);
  useEffect(() => () => job.current?.abort(), []);

  async function save(extension: string, make: (signal: AbortSignal) => Promise<Blob>): Promise<void> {
    const { signal } = (job.current = new AbortController());
    setFailure(undefined);
    try {
      const picture = await make(signal);
      if (!signal.aborted) download(`${fileStem(scenario.title)}.${extension}`, picture, picture.type);
    } catch (error) {
      if (!signal.aborted) setFailure(`The picture could not be made. ${String(error)}`);
    }
    if (!signal.aborted) endJob();
  }

  async function film(signal: AbortSignal): Promise<Blob> {
    setProgress(0);
    const { animatedPicture } = await import('./animatedPicture');
    const fromMs = from === 'now' ? timeMs : 0;
    return animatedPicture(sheet, scenario, {
      fromMs,
      seconds: Number(seconds),
      speed,
      signal,
      onProgress: setProgress,
    });
  }

  function endJob(): void {
    job.current?.abort();
    setProgress(null);
  }

  const starts = [
    { value: 'now', label: `from ${clockText(timeMs)}` },
    { value: 'start', label: 'from the start' },
  ] as const;
  return (
    <div className="pictures stack">
      <div className="pictures-preview" role="img" aria-label="Preview of the picture">
        <SheetSvg sheet={sheet}>
          <RunContents sheet={sheet} run={run} />
        </SheetSvg>
      </div>
      {progress === null ? (
        <div className="pictures-controls row">
          <Button icon={Download} onClick={() => void save('svg', () => svgPicture(sheet, run))}>
            SVG
          </Button>
          <Button icon={Download} onClick={() => void save('png', () => pngPicture(sheet, run))}>
            PNG
          </Button>
          <span className="grow" />
          <Select aria-label="Length of the animation" value={seconds} options={LENGTHS} onChange={setSeconds} />
          <Select aria-label="Start of the animation" value={from} options={starts} onChange={setFrom} />
          <Button icon={Clapperboard} onClick={() => void save('gif', film)}>
            Animated GIF
          </Button>
        </div>
      ) : (
        <div className="row">
          Recording
          <progress className="grow" aria-label="Making the animation" value={progress} />
          <Button autoFocus onClick={endJob}>
            Cancel
          </Button>
        </div>
      )}
      <p className="field-help">
        Pictures use the present theme. The animation plays at the clock’s speed, {speed}×, so it covers{' '}
        {formatDuration(Math.round(Number(seconds) * 1000 * speed))} of the run.
      </p>
      {failure && (
        <Notice tone="bad" role="alert">
          {failure}
        </Notice>
      )}
    </div>
  );
}
