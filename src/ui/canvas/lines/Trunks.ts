import type { Diagram } from '../diagram/diagram';
import { linksTo, type Link, type PlacedNode } from '../diagram/graph';
import { boundsOf, type Point } from '../diagram/rect';
import { cornersOf, findDetour, portAt, portsOf } from './detour';
import { COST, type Obstacles } from './Obstacles';

export const MIN_TRUNK_SOURCES = 3;
const OFFSETS = [24, 36, 48, 12];
const BRANCH = { inset: 28, drop: 26 };

/**
 * Many queues in a column that dead-letter to one place share a trunk down their right side, where it crosses no
 * binding. Each joins it by a branch from underneath, which carries its label.
 */
export class Trunks {
  /** By target, column and side of the target: the corners from the last branch to the target. */
  private readonly tails = new Map<string, Point[] | null>();

  constructor(
    private readonly diagram: Diagram,
    private readonly obstacles: Obstacles,
  ) {}

  /** Null when the link has no trunk to join, or no clear way to it. */
  cornersFor(link: Link, source: PlacedNode, target: PlacedNode): Point[] | null {
    if (link.edge.kind !== 'dead-letter') return null;
    const key = `${source.x} ${source.y < target.y} ${target.id}`;
    const tail = this.tails.getOrInsertComputed(key, () => this.tailFor(link, source, target));
    if (!tail) return null;
    const [x, y] = [source.x + BRANCH.inset, branchY(source)];
    const branch = [{ x, y }, { x: tail[0]!.x, y }, tail[0]!];
    const isBlocked = branch.slice(1).some((to, i) => this.obstacles.costOf(link.edge, branch[i]!, to) >= COST.node);
    return isBlocked ? null : cornersOf([{ x, y: source.y + source.height }, ...branch, ...tail]);
  }

  private tailFor({ edge }: Link, source: PlacedNode, target: PlacedNode): Point[] | null {
    const { graph, nodes, bounds, index } = this.diagram;
    const column = linksTo(graph, target.id)
      .flatMap((other) => (other.edge.kind === 'dead-letter' ? nodes.get(other.edge.from)! : []))
      .filter(({ x }) => x === source.x);
    if (column.length < MIN_TRUNK_SOURCES) return null;

    const isAbove = source.y < target.y;
    const sources = column
      .filter(({ y }) => y < target.y === isAbove)
      .sort((a, b) => (isAbove ? a.y - b.y : b.y - a.y));
    if (sources.length < 2) return null;
    const span = boundsOf(index.within({ ...boundsOf([...sources, { ...target, x: source.x }]), width: 1 }));
    const [farY, nearY] = [branchY(sources[0]!), branchY(sources.at(-1)!)];
    const costAt = (x: number): number => this.obstacles.costOf(edge, { x, y: farY }, { x, y: nearY });
    const x = OFFSETS.map((offset) => span.x + span.width + offset).sort((a, b) => costAt(a) - costAt(b))[0]!;
    const starts = [portAt({ x, y: nearY }, 0, isAbove ? 1 : -1)];
    const [ends, around] = [portsOf(target, 'target'), [target, ...index.within({ ...target, x: source.x }), bounds]];
    return findDetour({ edge, starts, ends, obstacles: this.obstacles, around });
  }
}

function branchY(source: PlacedNode): number {
  return source.y + source.height + BRANCH.drop;
}
