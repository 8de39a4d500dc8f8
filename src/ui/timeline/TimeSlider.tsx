import type { KeyboardEvent, ReactElement } from 'react';
import { clockText } from '../clock/clockText';
import { holdClock, seek, step } from '../store/run';
import { useRun } from '../store/runState';
import { useShownRun } from '../store/shownRun';
import { percentAt } from './scale';

/** The share of the timeline that each key moves by. */
const KEY_SHARES = new Map([
  ['ArrowRight', 0.02],
  ['ArrowUp', 0.02],
  ['ArrowLeft', -0.02],
  ['ArrowDown', -0.02],
  ['PageUp', 0.2],
  ['PageDown', -0.2],
]);

interface TimeSliderProps {
  readonly spanMs: number;
  readonly onDrag: (dragging: boolean) => void;
}

export function TimeSlider({ spanMs, onDrag }: TimeSliderProps): ReactElement {
  const timeMs = useShownRun((run) => run.timeMs);

  function startDrag(): void {
    const release = holdClock();
    const drag = new AbortController();
    const finish = (): void => {
      drag.abort();
      release();
      onDrag(false);
    };
    onDrag(true);
    for (const type of ['pointerup', 'pointercancel', 'contextmenu']) addEventListener(type, finish, drag);
  }

  function moveByKey(event: KeyboardEvent): void {
    const share = KEY_SHARES.get(event.key);
    if (event.key === 'End') seek(useRun.getState().horizonMs);
    else if (share === undefined) return;
    else if (event.shiftKey) step(share > 0 ? 1 : -1);
    else seek(timeMs + share * spanMs);
    event.preventDefault();
  }

  return (
    <>
      <input
        type="range"
        className="timeline-slider"
        aria-label="Time"
        aria-valuetext={clockText(timeMs)}
        max={spanMs}
        value={timeMs}
        onChange={(event) => seek(event.target.valueAsNumber)}
        onPointerDown={startDrag}
        onKeyDown={moveByKey}
      />
      <span className="timeline-playhead" style={{ translate: percentAt(Math.min(timeMs, spanMs), spanMs) }} />
    </>
  );
}
