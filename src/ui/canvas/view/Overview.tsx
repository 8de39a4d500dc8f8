import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { useHighlight } from '../../store/highlight';
import { useView } from '../../store/view';
import type { Rect } from '../diagram/rect';
import { useDiagram } from './diagramStore';
import { paintOverview } from './paintOverview';

interface OverviewProps {
  readonly area: Rect;
  readonly zoom: number;
  readonly label: string;
  readonly style: CSSProperties;
}

/** A design from afar, as one picture that costs nothing to pan. */
export function Overview({ area, zoom, label, style }: OverviewProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const diagram = useDiagram((state) => state.diagram);
  const highlight = useHighlight((state) => state.highlight);
  const theme = useView((state) => state.theme);
  useEffect(
    () => paintOverview(canvas.current!, diagram, area, zoom, highlight),
    [diagram, area, zoom, highlight, theme],
  );
  return <canvas ref={canvas} className="canvas-overview" role="img" aria-label={label} style={style} />;
}
