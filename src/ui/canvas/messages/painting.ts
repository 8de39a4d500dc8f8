import type { RunState } from '../../store/runState';
import type { Diagram } from '../diagram/diagram';
import type { Point, Rect } from '../diagram/rect';
import type { Scene } from '../view/sceneStore';
import { DOT_RADIUS, type Brush } from './Brush';
import type { Traffic } from './Traffic';

/** Somewhere that a click selects a message. */
export interface Target {
  readonly message: number;
  readonly at: Point;
  /** How far it extends to each side. */
  readonly reach: number;
}

/** What goes into one frame of the overlay, and the targets that come out of it. */
export interface Painting {
  readonly brush: Brush;
  readonly traffic: Traffic;
  readonly scene: Scene;
  readonly diagram: Diagram;
  readonly run: RunState;
  readonly nowMs: number;
  readonly zoom: number;
  readonly view: Rect;
  readonly selectedMessage: number | null;
  /** With reduced motion, dots appear at each step of their way and do not slide. */
  readonly isCalm: boolean;
  readonly targets: Target[];
}

export const DOT_REACH = DOT_RADIUS + 3;

/** Makes a dot clickable, and rings it if it is the selected message. */
export function markMessage({ brush, selectedMessage, targets }: Painting, message: number, at: Point): void {
  targets.push({ message, at, reach: DOT_REACH });
  if (message === selectedMessage) brush.ring(at, brush.colours.ink, DOT_RADIUS + 4);
}
