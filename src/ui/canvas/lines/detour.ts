import type { Edge } from '../../../scenario/graphIds';
import type { PlacedNode } from '../diagram/graph';
import { boundsOf, inflate, rectAround, rectBetween, type Point, type Rect, type Size } from '../diagram/rect';
import { COST, type Obstacles } from './Obstacles';
import { mix } from './path';

/** Where a line touches a node, and the point a little way out where it may first turn. */
export interface Port {
  readonly at: Point;
  readonly out: Point;
  readonly cost: number;
}

const STUB = 13;
const CHANNEL_OFFSETS = [26, 14, 38];
const CORNER_COST = 45;
const MAX_BLOCKERS = 6;
const MAX_RETRIES = 2;

export function portAt(at: Point, dx: number, dy: number, cost: number = 0): Port {
  return { at, out: { x: at.x + dx * STUB, y: at.y + dy * STUB }, cost };
}

/** The middles of the left and right sides belong to the main flow, so detours prefer the top and bottom. */
export function portsOf(node: PlacedNode, role: 'source' | 'target'): Port[] {
  const { x, y, width, height } = node;
  const shares = node.kind === 'queue' ? [0.24, 0.76] : [0.5, 0.3, 0.7];
  const ports = shares.flatMap((share) => {
    const cost = node.kind !== 'queue' && share !== 0.5 ? 40 : 0;
    const across = Math.round(x + width * share);
    return [portAt({ x: across, y: y + height }, 0, 1, cost), portAt({ x: across, y }, 0, -1, cost + 10)];
  });
  const side = y + (node.kind === 'queue' ? height - 16 : height / 2);
  if (node.kind === 'queue') ports.push(portAt({ x, y: y + 24 }, -1, 0, 70));
  if (node.kind === 'queue' || role === 'target') ports.push(portAt({ x, y: side }, -1, 0, 60));
  if (node.kind === 'queue' || role === 'source') ports.push(portAt({ x: x + width, y: side }, 1, 0, 60));
  return ports;
}

interface Search {
  readonly edge: Edge;
  /** The label that the route must have room for. */
  readonly label?: Size | null;
  readonly starts: readonly Port[];
  readonly ends: readonly Port[];
  readonly obstacles: Obstacles;
  /** Rectangles to pass round: the two ends, and the whole design as a last resort. */
  readonly around: readonly Rect[];
}

interface Route {
  readonly corners: Point[];
  readonly cost: number;
}

/** Offers the stops of each way from one port to another that is worth pricing. */
type Ways = (from: Point, to: Point, offer: (...stops: Point[]) => void) => void;

/**
 * The corners of the cheapest right-angled route. It tries every pair of ports through the channels that run beside
 * both ends and beside whatever stands between them, which keeps the work the same in a design of any size.
 */
export function findDetour(search: Search): Point[] {
  const { starts, ends, obstacles, around } = search;
  const direct = { corners: [starts[0]!.at, ends[0]!.at], cost: Infinity };
  let best = cheapest(search, byOneChannel([...around, ...blockers(starts[0]!.out, ends[0]!.out, obstacles)]), direct);
  const inTheWay = [...around];
  for (let retries = 0; retries < MAX_RETRIES && best.cost >= COST.node; retries++) {
    const { corners } = best;
    inTheWay.push(...corners.slice(1).flatMap((to, i) => obstacles.nodes.find(rectBetween(corners[i]!, to)) ?? []));
    best = cheapest(search, byTwoChannels(inTheWay), best);
  }
  return best.corners;
}

function byOneChannel(rects: readonly Rect[]): Ways {
  const { xs, ys } = channelsBeside(rects, CHANNEL_OFFSETS);
  return (a, b, offer) => {
    for (const y of [Math.round((a.y + b.y) / 2), ...ys, a.y, b.y]) offer(a, { x: a.x, y }, { x: b.x, y }, b);
    for (const x of [...xs, Math.round((a.x + b.x) / 2)]) offer(a, { x, y: a.y }, { x, y: b.y }, b);
  };
}

function byTwoChannels(rects: readonly Rect[]): Ways {
  const { xs, ys } = channelsBeside(rects, [STUB]);
  return (a, b, offer) => {
    for (const x of xs) {
      for (const y of ys) {
        offer(a, { x, y: a.y }, { x, y }, { x: b.x, y }, b);
        offer(a, { x: a.x, y }, { x, y }, { x, y: b.y }, b);
      }
    }
  };
}

function cheapest({ edge, label, starts, ends, obstacles }: Search, ways: Ways, toBeat: Route): Route {
  const isOpen = ({ out }: Port): boolean => !obstacles.nodes.find(rectBetween(out, out));
  const priced = (port: Port): Port => ({
    ...port,
    cost: port.cost + obstacles.costOfSharing(edge, port.at, port.out),
  });
  const [from, to] = [starts.filter(isOpen).map(priced), ends.filter(isOpen).map(priced)];
  const pairs = from.flatMap((start) => to.map((end) => ({ start, end, least: leastCost(start, end) })));
  let best = toBeat;
  for (const { start, end, least } of pairs.sort((a, b) => a.least - b.least)) {
    if (least >= best.cost) break;
    ways(start.out, end.out, (...stops) => {
      let cost = start.cost + end.cost;
      for (let i = 1; i < stops.length; i++) cost += steps(stops[i - 1]!, stops[i]!);
      const corners = cost < best.cost && cornersOf([start.at, ...stops, end.at]);
      if (!corners) return;
      cost += (corners.length - 2) * CORNER_COST;
      for (let i = 1; i < stops.length && cost < best.cost; i++)
        cost += obstacles.costOf(edge, stops[i - 1]!, stops[i]!);
      if (cost < best.cost && label && !hasRoomFor(label, corners, obstacles)) cost += COST.noRoomForLabel;
      if (cost < best.cost) best = { corners, cost };
    });
  }
  return best;
}

function hasRoomFor(label: Size, corners: readonly Point[], obstacles: Obstacles): boolean {
  return middlesOf(corners).some((middle) => !obstacles.underLabel(inflate(rectAround(middle, label), 4)));
}

/** The middle of each straight stretch. */
export function middlesOf(corners: readonly Point[]): Point[] {
  return corners.slice(1).map((to, index) => mix(corners[index]!, to, 0.5));
}

function leastCost(start: Port, end: Port): number {
  return start.cost + end.cost + steps(start.out, end.out);
}

function steps(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function blockers(from: Point, to: Point, obstacles: Obstacles): Rect[] {
  const found = new Set<Rect>();
  obstacles.nodes.find(inflate(rectBetween(from, to), 2 * STUB), (node) => found.add(node).size >= MAX_BLOCKERS);
  return found.size > 0 ? [...found, boundsOf(found)] : [];
}

function channelsBeside(rects: readonly Rect[], offsets: readonly number[]): { xs: Set<number>; ys: Set<number> } {
  const channels = { xs: new Set<number>(), ys: new Set<number>() };
  for (const offset of offsets) {
    for (const { x, y, width, height } of rects) {
      channels.xs.add(x + width + offset).add(x - offset);
      channels.ys.add(y + height + offset).add(y - offset);
    }
  }
  return channels;
}

/** Drops the points that a route passes straight through. Null when it doubles back on itself. */
export function cornersOf(points: readonly Point[]): Point[] | null {
  const corners = [points[0]!];
  let [dx, dy] = [0, 0];
  for (const point of points) {
    const last = corners.at(-1)!;
    const [nextDx, nextDy] = [Math.sign(point.x - last.x), Math.sign(point.y - last.y)];
    if (nextDx === 0 && nextDy === 0) continue;
    if (nextDx === -dx && nextDy === -dy) return null;
    if (nextDx === dx && nextDy === dy) corners.pop();
    corners.push(point);
    [dx, dy] = [nextDx, nextDy];
  }
  return corners;
}
