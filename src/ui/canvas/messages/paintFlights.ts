import type { Hop } from '../../../worker/frame';
import { centreOf, type Point } from '../diagram/rect';
import { pointAt, type Path } from '../lines/path';
import { DOT_RADIUS } from './Brush';
import { courseOf } from './course';
import { Crowd } from './Crowd';
import { markMessage, type Painting } from './painting';
import { isInPlace, type Flight } from './Traffic';

const CROWD_FLIGHTS = 400;
const PUBLISH_BAR_HEIGHT = 70;
const FADE_MS = 400;

export function paintFlights(painting: Painting): void {
  const { traffic, scene, diagram, view, zoom, nowMs, brush, isCalm } = painting;
  const publishBar = { x: centreOf(view).x, y: view.y + view.height - PUBLISH_BAR_HEIGHT / zoom };
  const crowd = traffic.flights.length > CROWD_FLIGHTS ? new Crowd(view, zoom) : null;
  for (const flight of traffic.flights) {
    if (flight.startMs > nowMs) continue;
    if (flight.courseIn !== scene) {
      flight.course = courseOf(flight.hop, scene, diagram, publishBar);
      flight.courseIn = scene;
    }
    const path = flight.course;
    if (!path) continue;
    const progress = isCalm ? 0.5 : (nowMs - flight.startMs) / (flight.endMs - flight.startMs);
    const at = pointAt(path, path.length * ease(progress));
    const isInCrowd = crowd !== null && !flight.followed;
    if (isInCrowd && !crowd.admits(at)) continue;
    if (isInPlace(flight.hop)) paintEnd(painting, flight, at, progress);
    else if (isInCrowd && isPlain(flight.hop)) crowd.add(at, flight.colour);
    else paintTraveller(painting, flight, path, at, progress);
    markMessage(painting, flight.hop.message, at);
  }
  crowd?.paint(brush);
}

function isPlain({ kind }: Hop): boolean {
  return kind === 'publish' || kind === 'route' || kind === 'deliver';
}

/** Half eased, so that a stream of dots does not bunch at the ends of a line. */
function ease(progress: number): number {
  return (progress + progress * progress * (3 - 2 * progress)) / 2;
}

function paintTraveller({ brush }: Painting, flight: Flight, path: Path, at: Point, progress: number): void {
  const { hop, colour, followed, fansOut } = flight;
  const radius = followed ? DOT_RADIUS + 1.5 : DOT_RADIUS;
  if (fansOut) {
    brush.context.globalAlpha = Math.max(0, 0.8 - progress * 1.2);
    brush.ring(path.points[0]!, colour, DOT_RADIUS + progress * 28);
  }
  if (followed) {
    brush.context.globalAlpha = 0.22;
    brush.disc(at, colour, radius + 7);
  }
  brush.context.globalAlpha = 1;
  // A rejected message goes back to its queue only to die there, which its label says.
  if (hop.kind === 'dead-letter' || (hop.kind === 'requeue' && hop.label)) brush.diamond(at, colour);
  else if (isPlain(hop)) brush.dot(at, colour, radius);
  else brush.hollowDot(at, hop.kind === 'return' ? brush.colours.bad : colour, radius + 1);
}

function paintEnd({ brush }: Painting, { hop, colour }: Flight, at: Point, progress: number): void {
  brush.context.globalAlpha = Math.min(1, 2.5 * (1 - progress));
  if (hop.kind === 'ack') brush.tick(at);
  else if (hop.kind === 'expire') {
    brush.disc(at, colour, DOT_RADIUS * (1 - progress));
    brush.ring(at, brush.colours.warn, DOT_RADIUS + 2 + progress * 10);
  } else if (progress < 0.2) brush.dot(at, colour);
  else brush.cross({ x: at.x, y: at.y + 44 * (progress - 0.2) ** 2 });
  brush.context.globalAlpha = 1;
}

export function paintEpitaphs({ traffic, scene, nowMs, brush, zoom, targets }: Painting): void {
  const scale = Math.min(2, Math.max(1, 0.9 / zoom));
  const stacked = new Map<string, number>();
  for (const { node: id, kind, text, startMs, endMs, message } of traffic.epitaphs.values()) {
    const node = scene.nodes.get(id);
    if (!node || startMs > nowMs) continue;
    const row = stacked.get(id) ?? 0;
    stacked.set(id, row + 1);
    const isLoss = kind === 'drop' || kind === 'return';
    const centre = { x: centreOf(node).x, y: node.y + node.height + (10 + row * 22) * scale };
    brush.context.globalAlpha = Math.min(1, (endMs - nowMs) / FADE_MS);
    const box = brush.caption(centre, isLoss ? `✕ ${text}` : text, isLoss ? 'bad' : 'warn', scale);
    targets.push({ message, at: centre, reach: box.width / 2 });
  }
  brush.context.globalAlpha = 1;
}
