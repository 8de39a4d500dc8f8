import { useViewportStore } from '@xyflow/react';
import type { ReactElement } from 'react';
import { FAR_ZOOM } from './Camera';

const GAP = 22;

/** The dotted paper. Unlike React Flow's own, it is painted once and then only shifted as the view pans. */
export function DotGrid(): ReactElement | null {
  const [x, y, zoom] = useViewportStore((state) => state.transform);
  if (zoom < FAR_ZOOM) return null;
  const gap = GAP * zoom;
  const style = { inset: -gap, backgroundSize: `${gap}px ${gap}px`, translate: `${x % gap}px ${y % gap}px` };
  return <div className="canvas-dots" style={style} />;
}
