import type { PointerEvent as ReactPointerEvent } from 'react';
import { endGesture } from './gestureStore';

const DRAG_THRESHOLD = 4;

interface DragHandlers {
  readonly move: (event: PointerEvent) => void;
  /** Not called when the drag ends off the canvas, over a toolbar or by Escape. */
  readonly drop: (event: PointerEvent) => void;
}

/** Follows a press on a button. A press that goes nowhere stays a click; after a drag there is no click. */
export function trackDrag(start: ReactPointerEvent<HTMLElement>, { move, drop }: DragHandlers): void {
  if (start.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let state: 'pressed' | 'dragging' | 'cancelled' = 'pressed';

  function onMove(event: PointerEvent): void {
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (state === 'pressed' && distance > DRAG_THRESHOLD) state = 'dragging';
    if (state === 'dragging') move(event);
  }

  function onEnd(event: PointerEvent): void {
    // The click that the browser may make of this press comes before any timer.
    setTimeout(() => listening.abort());
    if (state === 'pressed') return;
    addEventListener('click', (click) => click.stopPropagation(), options);
    const isOnCanvas = document.elementFromPoint(event.clientX, event.clientY)?.closest('.react-flow');
    const isDrop = state === 'dragging' && event.type === 'pointerup' && isOnCanvas;
    state = 'cancelled';
    endGesture();
    if (isDrop) drop(event);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    state = 'cancelled';
    endGesture();
  }

  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onEnd, options);
  addEventListener('pointercancel', onEnd, options);
  addEventListener('keydown', onKey, options);
}
