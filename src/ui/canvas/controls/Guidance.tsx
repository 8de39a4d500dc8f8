import { Crosshair, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { NodeKind } from '../../../scenario/graphIds';
import { useDocument } from '../../store/document';
import { openDialog, setMode, useView } from '../../store/view';
import { Button } from '../../widgets/Button';
import { KindIcon } from '../../widgets/KindIcon';
import { isUnconnected } from '../diagram/graph';
import { addFromPalette } from '../gestures/adding';
import { useGesture } from '../gestures/gestureStore';
import { useCanvas } from '../view/canvasContext';
import { focusOn, useDiagram } from '../view/diagramStore';

const ROLES: readonly [NodeKind, string][] = [
  ['producer', 'sends'],
  ['exchange', 'routes'],
  ['queue', 'holds'],
  ['consumer', 'receives'],
];

/** A line over the diagram, when it is not simply the design as written or the next step is not obvious. */
export function Banner(): ReactElement | null {
  const { readOnly } = useCanvas();
  const isValid = useDocument((document) => document.valid);
  const isCodeHidden = useView((view) => view.mode === 'canvas');
  const { graph, diagram, focus } = useDiagram();
  if (!isValid) {
    return (
      <div className="canvas-banner floating is-stale" role="status">
        <TriangleAlert aria-hidden />
        <span>The code has an error. This is the last good version.</span>
        {isCodeHidden && !readOnly && (
          <Button small onClick={() => setMode('split')}>
            Show the code
          </Button>
        )}
      </div>
    );
  }
  if (focus) {
    return (
      <div className="canvas-banner floating" role="status">
        <Crosshair aria-hidden />
        <span className="truncate">
          Upstream and downstream of <b className="mono">{graph.nodes.get(focus)!.title}</b>: {diagram.nodes.size} of{' '}
          {graph.nodes.size} nodes
        </span>
        <Button small onClick={() => focusOn(null)}>
          Show all
        </Button>
      </div>
    );
  }
  if (readOnly || !isUnconnected(graph)) return null;
  return <p className="canvas-banner muted">Drag from a node’s + to another node, or to empty space, to connect it.</p>;
}

export function BlankState(): ReactElement | null {
  const { camera, readOnly } = useCanvas();
  const isBlank = useDiagram((state) => state.graph.nodes.size === 0);
  const isPlacing = useGesture((state) => state.gesture.kind === 'placing');
  if (!isBlank || isPlacing || readOnly) return null;
  return (
    <div className="canvas-blank">
      <h2>Where should a message go?</h2>
      <p className="muted">Add an exchange and a queue, connect them, and send a message.</p>
      <div className="canvas-blank-flow">
        {ROLES.map(([kind, role]) => (
          <button key={kind} type="button" onClick={() => addFromPalette(camera, kind)}>
            <KindIcon kind={kind} />
            <b className="canvas-word">{kind}</b> <span className="muted">{role}</span>
          </button>
        ))}
      </div>
      <div className="row">
        <Button onClick={() => openDialog('examples')}>Open an example</Button>
        <Button onClick={() => openDialog('import')}>Use a broker’s definitions</Button>
      </div>
    </div>
  );
}
