import { rectAround, type Point, type Rect } from '../diagram/rect';
import type { Colours } from '../view/colours';

export const DOT_RADIUS = 6;
const TURN = 2 * Math.PI;
const RIM = 1.5;

/** The marks that messages make, in diagram coordinates. Each fate has its own shape, not only its own colour. */
export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly colours: Colours,
  ) {}

  dot(at: Point, colour: string, radius: number = DOT_RADIUS): void {
    this.disc(at, this.colours.surface, radius + RIM);
    this.disc(at, colour, radius);
  }

  disc({ x, y }: Point, colour: string, radius: number): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TURN);
    this.context.fill();
  }

  /** Squares on whole pixels, which need no smoothing and so cost a fraction of a disc. */
  specks(points: readonly Point[], colour: string, radius: number): void {
    const { context } = this;
    const { a: scale, e: left, f: top } = context.getTransform();
    const side = Math.round(2 * radius * scale);
    context.save();
    context.resetTransform();
    context.fillStyle = colour;
    for (const { x, y } of points) {
      context.fillRect(Math.round((x - radius) * scale + left), Math.round((y - radius) * scale + top), side, side);
    }
    context.restore();
  }

  /** A message that has been to a consumer and come back. */
  hollowDot(at: Point, colour: string, radius: number = DOT_RADIUS): void {
    this.dot(at, colour, radius);
    this.disc(at, this.colours.surface, radius * 0.5);
  }

  /** Clockwise from the top, for the given share of a turn. */
  ring({ x, y }: Point, colour: string, radius: number, share: number = 1): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, -TURN / 4, TURN * (share - 0.25));
    this.stroke(colour, 1.8);
  }

  /** A dead letter. */
  diamond(at: Point, colour: string): void {
    this.trace(at, [0, -8, 8, 0, 0, 8, -8, 0]);
    this.context.closePath();
    this.context.fillStyle = colour;
    this.context.fill();
    this.stroke(this.colours.warn, 1.8);
  }

  tick(at: Point): void {
    this.dot(at, this.colours.good, 7);
    this.trace(at, [-3.2, 0.2, -0.8, 2.6, 3.4, -2.2]);
    this.stroke(this.colours.surface, 1.8);
  }

  cross(at: Point): void {
    this.dot(at, this.colours.bad, 8);
    this.trace(at, [-3, -3, 3, 3, 0, 0, -3, 3, 3, -3]);
    this.stroke(this.colours.surface, 1.8);
  }

  /** Returns the room that it took. */
  caption(centre: Point, text: string, tone: 'bad' | 'warn', scale: number): Rect {
    const { context, colours } = this;
    context.font = `600 ${11.5 * scale}px ${colours.font}`;
    const box = rectAround(centre, { width: context.measureText(text).width + 16 * scale, height: 20 * scale });
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, box.height / 2);
    context.fillStyle = colours[`${tone}-soft`];
    context.fill();
    this.stroke(colours[tone], 1);
    context.fillStyle = colours[tone];
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(text, centre.x, centre.y + 0.5);
    return box;
  }

  private trace({ x, y }: Point, offsets: readonly number[]): void {
    this.context.beginPath();
    for (let i = 0; i < offsets.length; i += 2) this.context.lineTo(x + offsets[i]!, y + offsets[i + 1]!);
  }

  private stroke(colour: string, width: number): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    this.context.stroke();
  }
}
