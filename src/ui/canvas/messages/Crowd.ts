import type { Point, Rect } from '../diagram/rect';
import type { Brush } from './Brush';

const RADIUS = 4;
/** In screen pixels. A dot smaller than this looks the same as a square, which is far cheaper to paint. */
const SPECK_RADIUS = 2;
const LEAST_RADIUS = 1.3;

/** Thousands of dots, painted small and plain, and without those that others would hide or that are out of view. */
export class Crowd {
  private readonly radius: number;
  private readonly cell: number;
  private readonly columns: number;
  private readonly taken: Uint8Array;
  private readonly byColour = new Map<string, Point[]>();

  constructor(
    private readonly view: Rect,
    private readonly zoom: number,
  ) {
    this.radius = Math.max(RADIUS, LEAST_RADIUS / zoom);
    this.cell = 2 * this.radius;
    this.columns = Math.ceil(view.width / this.cell);
    this.taken = new Uint8Array(this.columns * Math.ceil(view.height / this.cell));
  }

  /** Claims a spot for a dot. False if it would not be seen there. */
  admits({ x, y }: Point): boolean {
    const column = Math.floor((x - this.view.x) / this.cell);
    const index = Math.floor((y - this.view.y) / this.cell) * this.columns + column;
    if (column < 0 || column >= this.columns || this.taken[index] !== 0) return false;
    this.taken[index] = 1;
    return true;
  }

  add(at: Point, colour: string): void {
    this.byColour.getOrInsertComputed(colour, () => []).push(at);
  }

  paint(brush: Brush): void {
    const { radius } = this;
    for (const [colour, points] of this.byColour) {
      if (radius * this.zoom < SPECK_RADIUS) brush.specks(points, colour, radius);
      else for (const at of points) brush.disc(at, colour, radius);
    }
  }
}
