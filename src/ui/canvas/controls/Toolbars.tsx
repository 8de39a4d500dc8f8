import { Crosshair, Maximize, Network, Search } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import type { NodeKind } from '../../../scenario/graphIds';
import { NODE_KINDS } from '../../../scenario/sections';
import { useSelection } from '../../store/selection';
import { Button, IconButton } from '../../widgets/Button';
import { KindIcon } from '../../widgets/KindIcon';
import { addFromPalette } from '../gestures/adding';
import { tidy, toggleFocus } from '../gestures/arranging';
import { setGesture } from '../gestures/gestureStore';
import { trackDrag } from '../gestures/trackDrag';
import { useCanvas } from '../view/canvasContext';
import { useDiagram } from '../view/diagramStore';
import './controls.css';

const PURPOSES: Record<NodeKind, string> = {
  producer: 'Sends messages',
  exchange: 'Routes messages to queues',
  queue: 'Holds messages until they are consumed',
  consumer: 'Takes messages from queues',
  note: 'Explains the design to its readers',
};

export function Palette(): ReactElement {
  const { camera } = useCanvas();

  function startDrag(kind: NodeKind, start: PointerEvent<HTMLElement>): void {
    trackDrag(start, {
      move: (event) => setGesture({ kind: 'placing', node: kind, at: camera.pointOf(event) }),
      drop: (event) => addFromPalette(camera, kind, camera.pointOf(event)),
    });
  }

  return (
    <div className="canvas-palette floating" role="group" aria-label="Palette">
      {NODE_KINDS.map((kind) => (
        <Button
          key={kind}
          variant="ghost"
          aria-label={`Add ${kind}`}
          title={`${PURPOSES[kind]}. Click to add, or drag onto the canvas.`}
          onPointerDown={(event) => startDrag(kind, event)}
          onClick={() => addFromPalette(camera, kind)}
        >
          <KindIcon kind={kind} />
          <span className="canvas-word">{kind}</span>
        </Button>
      ))}
    </div>
  );
}

export function ViewTools(): ReactElement {
  const { camera, readOnly } = useCanvas();
  const isFocused = useDiagram((state) => state.focus !== null);
  const hasNode = useSelection(({ selection }) => selection.kind === 'nodes' && selection.ids.length === 1);
  return (
    <div className="canvas-tools floating" role="group" aria-label="View">
      <IconButton
        icon={Search}
        label="Search the canvas"
        shortcut="/"
        onClick={() => setGesture({ kind: 'searching' })}
      />
      <IconButton
        icon={Crosshair}
        label="Focus on the selected node’s upstream and downstream"
        shortcut="F"
        aria-pressed={isFocused}
        disabled={!hasNode && !isFocused}
        onClick={toggleFocus}
      />
      {!readOnly && (
        <Button
          variant="ghost"
          icon={Network}
          aria-label="Tidy"
          title="Lay everything out afresh (T)"
          onClick={() => tidy(camera)}
        >
          <span className="canvas-word">Tidy</span>
        </Button>
      )}
      <IconButton icon={Maximize} label="Fit to view" shortcut="0" onClick={() => camera.fit()} />
    </div>
  );
}
