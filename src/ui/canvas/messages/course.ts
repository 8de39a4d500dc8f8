import type { Hop } from '../../../worker/frame';
import type { Diagram } from '../diagram/diagram';
import type { PlacedNode } from '../diagram/graph';
import { centreOf, type Point } from '../diagram/rect';
import { trackOf } from '../diagram/sizes';
import { PathBuilder, type Path } from '../lines/path';
import type { Scene } from '../view/sceneStore';
import { isInPlace } from './Traffic';

export const SLOT_PITCH = 18;
const FIRST_SLOT = 13;

/** Where a queue's waiting message sits, counting from the head. */
export function slotOf(queue: PlacedNode, place: number): Point {
  const track = trackOf(queue);
  return { x: track.x + track.width - FIRST_SLOT - place * SLOT_PITCH, y: centreOf(track).y };
}

export function slotCount(queue: PlacedNode): number {
  return Math.floor((trackOf(queue).width - 8) / SLOT_PITCH);
}

/** Where a consumer holds what it has not yet acked: on its lower edge. */
export function handOf(consumer: PlacedNode, place: number): Point {
  return { x: consumer.x + 24 + place * 13, y: consumer.y + consumer.height };
}

function restingPlace(node: PlacedNode): Point {
  if (node.kind === 'queue') return slotOf(node, 0);
  if (node.kind === 'consumer') return handOf(node, 0);
  return { x: node.x + node.width, y: centreOf(node).y };
}

// Many flights share a line, and a line is the same object for as long as it does not move.
const courses = new WeakMap<Path, Map<number, Path>>();

/** The way that a hop's dot takes, or null when it is out of view. */
export function courseOf(hop: Hop, scene: Scene, diagram: Diagram, publishBar: Point): Path | null {
  const [from, to] = [hop.from && diagram.nodes.get(hop.from), diagram.nodes.get(hop.to)];
  if (!to || from === undefined || !(scene.nodes.has(to.id) || (from && scene.nodes.has(from.id)))) return null;
  if (isInPlace(hop)) return new PathBuilder(restingPlace(to)).build();

  const line = hop.edge === null ? undefined : scene.lines.get(hop.edge);
  if (!line || !from) {
    const start = from ? restingPlace(from) : publishBar;
    return new PathBuilder(start)
      .lineTo({ x: to.x + 24, y: to.kind === 'queue' ? slotOf(to, 0).y : centreOf(to).y })
      .build();
  }
  const isBackwards = hop.kind === 'requeue' || hop.kind === 'return';
  const passesThrough = hop.kind === 'deliver' && hop.stage > 0;
  const variant = Number(isBackwards) + 2 * Number(passesThrough);
  const known = courses.getOrInsertComputed(line.path, () => new Map());
  return known.getOrInsertComputed(variant, () => {
    const points = isBackwards ? line.path.points.toReversed() : line.path.points;
    const lead =
      from.kind === 'queue' ? [slotOf(from, slotCount(from) - 1), slotOf(from, 0)].slice(passesThrough ? 0 : 1) : [];
    const [start, ...rest] = [...lead, ...points];
    return rest.reduce((builder, point) => builder.lineTo(point), new PathBuilder(start!)).build();
  });
}
