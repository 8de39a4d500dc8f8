import { useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';

/** In percent of the window's height, so that the canvas keeps its share when the window changes. */
export const PANEL_HEIGHT = { least: 16, usual: 29, tall: 50, most: 60 };

const KEY_STEPS = new Map([
  ['ArrowUp', 4],
  ['ArrowDown', -4],
  ['Home', -Infinity],
  ['End', Infinity],
]);

interface DockResizerProps {
  readonly height: number;
  readonly onChange: (height: number) => void;
}

export function DockResizer({ height, onChange }: DockResizerProps): ReactElement {
  const grabbed = useRef({ y: 0, height });
  const resize = (to: number): void => onChange(Math.min(Math.max(to, PANEL_HEIGHT.least), PANEL_HEIGHT.most));

  function grab({ currentTarget, pointerId, clientY }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    grabbed.current = { y: clientY, height };
  }

  function drag({ currentTarget, pointerId, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    resize(grabbed.current.height + (100 * (grabbed.current.y - clientY)) / innerHeight);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    resize(height + step);
  }

  return (
    <div
      className="dock-resizer"
      role="separator"
      tabIndex={0}
      title="Drag to resize the panel"
      aria-label="Height of the panel"
      aria-valuemin={PANEL_HEIGHT.least}
      aria-valuemax={PANEL_HEIGHT.most}
      aria-valuenow={Math.round(height)}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={onKeyDown}
    />
  );
}
