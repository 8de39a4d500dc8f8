import { ReactFlowProvider, useReactFlow, useReactFlowStoreApi, useViewportStore } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useDocument } from '../store/document';
import './canvas.css';
import { Banner, BlankState } from './controls/Guidance';
import { Minimap } from './controls/Minimap';
import { Prompts } from './controls/Prompts';
import { Palette, ViewTools } from './controls/Toolbars';
import { isUnconnected } from './diagram/graph';
import { endGesture } from './gestures/gestureStore';
import { listenForKeys } from './gestures/listenForKeys';
import { MessageOverlay } from './messages/MessageOverlay';
import { Camera, FAR_ZOOM } from './view/Camera';
import { CanvasContext } from './view/canvasContext';
import { useDiagram } from './view/diagramStore';
import { DotGrid } from './view/DotGrid';
import { Flow } from './view/Flow';
import { steerCamera } from './view/steerCamera';

interface CanvasProps {
  /** For embeds and presenting: nothing can be edited, and the wheel and one finger are left to the host page. */
  readonly readOnly?: boolean;
}

/** The design and its run. It fills its parent. */
export function Canvas({ readOnly = false }: CanvasProps): ReactElement {
  return (
    <ReactFlowProvider key={String(readOnly)}>
      <Surface readOnly={readOnly} />
    </ReactFlowProvider>
  );
}

function Surface({ readOnly }: Required<CanvasProps>): ReactElement {
  const flow = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const [camera] = useState(() => new Camera(flow, viewportStore, readOnly));
  const surface = useRef<HTMLDivElement>(null);
  const isValid = useDocument((document) => document.valid);
  const showsHandles = useDiagram((state) => isUnconnected(state.graph));
  const isFar = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
  const services = useMemo(() => ({ camera, readOnly, isFar }), [camera, readOnly, isFar]);

  useEffect(() => steerCamera(camera), [camera]);
  useEffect(() => listenForKeys(surface.current!, camera, readOnly), [camera, readOnly]);
  useLayoutEffect(() => endGesture, []);

  return (
    <CanvasContext value={services}>
      <div
        ref={surface}
        className="canvas-surface"
        data-read-only={readOnly || undefined}
        data-stale={!isValid || undefined}
        data-unconnected={showsHandles || undefined}
        data-far={isFar || undefined}
        tabIndex={-1}
        onTouchStartCapture={(event) => readOnly && event.touches.length === 1 && event.stopPropagation()}
      >
        {!readOnly && <Palette />}
        <ViewTools />
        <DotGrid />
        <Flow />
        <MessageOverlay />
        {!readOnly && <Minimap />}
        <Banner />
        <BlankState />
        <Prompts />
      </div>
    </CanvasContext>
  );
}
