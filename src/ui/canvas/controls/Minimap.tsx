import { useViewportStore } from '@xyflow/react';
import type { PointerEvent, ReactElement } from 'react';
import { encloses, inflate, type Rect } from '../diagram/rect';
import { useCanvas } from '../view/canvasContext';
import { useDiagram } from '../view/diagramStore';
import { Overview } from '../view/Overview';

const MAX_SIZE = { width: 150, height: 130 };
/** A smaller design is never far out of sight. */
const MIN_NODES = 16;

/** Shows where the view is, while part of a large design lies outside it. Press or drag to go somewhere. */
export function Minimap(): ReactElement | null {
  const { camera } = useCanvas();
  const { bounds, nodes } = useDiagram((state) => state.diagram);
  const isAllInView = useViewportStore(({ width }) => width === 0 || encloses(inflate(camera.view, 40), bounds));
  if (isAllInView || nodes.size < MIN_NODES) return null;
  const zoom = Math.min(MAX_SIZE.width / bounds.width, MAX_SIZE.height / bounds.height);

  function goTo({ buttons, clientX, clientY, currentTarget, pointerId }: PointerEvent): void {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, top } = currentTarget.firstElementChild!.getBoundingClientRect();
    camera.jumpTo({ x: bounds.x + (clientX - left) / zoom, y: bounds.y + (clientY - top) / zoom });
  }

  const size = { width: bounds.width * zoom, height: bounds.height * zoom };
  return (
    <div
      className="canvas-minimap floating"
      onPointerDown={goTo}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && goTo(event)}
    >
      <div style={size}>
        <Overview area={bounds} zoom={zoom} label="Map of the whole design" style={size} />
        <ViewFrame bounds={bounds} zoom={zoom} />
      </div>
    </div>
  );
}

function ViewFrame({ bounds, zoom }: { readonly bounds: Rect; readonly zoom: number }): ReactElement {
  const { width, height, transform } = useViewportStore((state) => state);
  const scale = zoom / transform[2];
  const translate = `${-transform[0] * scale - bounds.x * zoom}px ${-transform[1] * scale - bounds.y * zoom}px`;
  return <div className="canvas-minimap-view" style={{ translate, width: width * scale, height: height * scale }} />;
}
