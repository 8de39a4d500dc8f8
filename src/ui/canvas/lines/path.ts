import type { Point } from '../diagram/rect';

/** One line in two forms: for SVG to stroke, and as points for dots to follow. */
export interface Path {
  readonly d: string;
  readonly points: readonly Point[];
  /** How far along the path each point lies. */
  readonly distances: readonly number[];
  readonly length: number;
}

const CURVE_STEPS = 12;
const CORNER_RADIUS = 10;
const ARROW = { length: 8, halfWidth: 4 };

export class PathBuilder {
  private d: string;
  private readonly points: Point[];
  private readonly distances = [0];

  constructor(start: Point) {
    this.d = `M${coordinates(start)}`;
    this.points = [start];
  }

  lineTo(end: Point): this {
    this.d += `L${coordinates(end)}`;
    this.visit(end);
    return this;
  }

  /** Leaves and arrives horizontally. */
  swerveTo(end: Point): this {
    const start = this.points.at(-1)!;
    if (start.y === end.y) return this.lineTo(end);
    const reach = (end.x - start.x) * 0.7;
    return this.curveTo({ x: start.x + reach, y: start.y }, { x: end.x - reach, y: end.y }, end);
  }

  /** Straight stretches with rounded corners. */
  through(corners: readonly Point[]): this {
    let previous = this.points.at(-1)!;
    for (const [index, corner] of corners.entries()) {
      const next = corners[index + 1];
      if (!next) return this.lineTo(corner);
      const radius = Math.min(CORNER_RADIUS, distance(previous, corner) / 2, distance(corner, next) / 2);
      this.lineTo(towards(corner, previous, radius));
      const [enter, leave] = [towards(corner, previous, radius * 0.45), towards(corner, next, radius * 0.45)];
      this.curveTo(enter, leave, towards(corner, next, radius), 3);
      previous = corner;
    }
    return this;
  }

  build(): Path {
    return { d: this.d, points: this.points, distances: this.distances, length: this.distances.at(-1)! };
  }

  private curveTo(first: Point, second: Point, end: Point, steps: number = CURVE_STEPS): this {
    const start = this.points.at(-1)!;
    this.d += `C${coordinates(first)} ${coordinates(second)} ${coordinates(end)}`;
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const inner = mix(first, second, t);
      this.visit(mix(mix(mix(start, first, t), inner, t), mix(inner, mix(second, end, t), t), t));
    }
    return this;
  }

  private visit(point: Point): void {
    const step = distance(this.points.at(-1)!, point);
    if (step < 0.01) return;
    this.distances.push(this.distances.at(-1)! + step);
    this.points.push(point);
  }
}

export function pointAt({ points, distances }: Path, along: number): Point {
  let low = 0;
  let high = points.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (distances[middle]! <= along) low = middle;
    else high = middle;
  }
  const span = distances[high]! - distances[low]!;
  return mix(points[low]!, points[high]!, span > 0 ? (along - distances[low]!) / span : 0);
}

/** The arrowhead at a path's end, as SVG path data. */
export function arrowhead({ points }: Path): string {
  const tip = points.at(-1)!;
  const base = towards(tip, points.at(-2) ?? tip, ARROW.length);
  const scale = ARROW.halfWidth / ARROW.length;
  const [x, y] = [(tip.y - base.y) * scale, (base.x - tip.x) * scale];
  const wings = [coordinates({ x: base.x + x, y: base.y + y }), coordinates({ x: base.x - x, y: base.y - y })];
  return `M${coordinates(tip)}L${wings.join('L')}Z`;
}

export function mix(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function towards(from: Point, to: Point, by: number): Point {
  return mix(from, to, by / (distance(from, to) || 1));
}

function coordinates({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}
