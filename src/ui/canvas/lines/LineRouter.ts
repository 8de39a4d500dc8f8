import type { EdgeId, NodeId } from '../../../scenario/graphIds';
import type { Diagram } from '../diagram/diagram';
import { isFlow, type Label, type Link, type PlacedNode } from '../diagram/graph';
import { centreOf, inflate, rectAround, rectBetween, type Point, type Rect } from '../diagram/rect';
import { findDetour, middlesOf, portAt, portsOf, type Port } from './detour';
import { BEND_WIDTH, LANE_PITCH, lanesInto } from './lanes';
import { Obstacles } from './Obstacles';
import { distance, PathBuilder, type Path } from './path';
import { placeLabel, pointsAround } from './placeLabel';
import { Trunks } from './Trunks';

/** A link as drawn: plain data, shared by the SVG lines, the dots that travel them, and exported pictures. */
export interface Line {
  readonly link: Link;
  readonly path: Path;
  readonly labelBox: Rect | null;
}

/** By the id of every edge that a line stands for. */
export function byEdge(lines: readonly Line[]): Map<EdgeId, Line> {
  return new Map(lines.flatMap((line) => [line.link.id, ...line.link.folded].map((id) => [id, line])));
}

interface Lane {
  readonly y: number;
  readonly entryY: number;
  readonly tail: number;
}

const MIN_BEND = 20;
const ARROW_RUN = 10;
const LABEL_LEAD = 76;

/** Routes lines when they are first asked for, so that a large design pays only for what is in view. */
export class LineRouter {
  private readonly lines = new Map<EdgeId, Line>();
  private readonly lanes = new Map<NodeId, Map<Link, Lane>>();
  private readonly obstacles: Obstacles;
  private readonly trunks: Trunks;

  constructor(private readonly diagram: Diagram) {
    this.obstacles = new Obstacles(diagram.index);
    this.trunks = new Trunks(diagram, this.obstacles);
  }

  /** A router for the same graph with some nodes moved. It keeps every other line as it is, even if now in the way. */
  afterMoving(diagram: Diagram, moved: ReadonlyMap<NodeId, unknown>): LineRouter {
    const router = new LineRouter(diagram);
    for (const [id, line] of this.lines) {
      if (moved.has(line.link.edge.from) || moved.has(line.link.edge.to)) continue;
      router.lines.set(id, line);
      if (line.labelBox) router.obstacles.addLabel(line.labelBox);
    }
    return router;
  }

  /** The main flow goes first, since detours give way to it. */
  route(links: readonly Link[]): Line[] {
    const fresh = links.filter((link) => !this.lines.has(link.id));
    for (const link of fresh) if (this.isForward(link)) this.routeForward(link);
    for (const link of fresh) if (!this.lines.has(link.id)) this.routeDetour(link);
    return links.map((link) => this.lines.get(link.id)!);
  }

  private endsOf({ edge }: Link): [PlacedNode, PlacedNode] {
    return [this.diagram.nodes.get(edge.from)!, this.diagram.nodes.get(edge.to)!];
  }

  private isForward(link: Link): boolean {
    const [source, target] = this.endsOf(link);
    return isFlow(link) && target.x - source.x - source.width >= MIN_BEND + ARROW_RUN;
  }

  private routeForward(link: Link): void {
    const [source, target] = this.endsOf(link);
    const start = { x: source.x + source.width, y: centreOf(source).y };
    const lane = this.laneOf(link, target);
    const laneEnd = { x: Math.max(start.x + MIN_BEND, target.x - lane.tail), y: lane.y };
    const labelWidth = link.label?.width ?? 0;
    const laneStart = { x: Math.max(start.x + MIN_BEND, laneEnd.x - labelWidth), y: lane.y };

    const builder = this.swerve(link, start, laneStart) ?? this.goRound(link, start, laneStart);
    builder.lineTo(laneEnd);
    if (lane.entryY !== lane.y) builder.swerveTo({ x: target.x - ARROW_RUN, y: lane.entryY });
    const path = builder.lineTo({ x: target.x, y: lane.entryY }).build();
    this.obstacles.addTrack(link.edge, laneStart, { x: target.x, y: lane.y });
    const inLane = { x: laneEnd.x - labelWidth / 2, y: lane.y };
    const isLaneFree = !link.label || !this.obstacles.underLabel(rectAround(inLane, link.label));
    this.keep(link, path, isLaneFree ? [inLane] : [inLane, ...pointsAround(path, path.length - labelWidth)]);
  }

  /** One curve next to the source, or failing that next to the target. */
  private swerve(link: Link, start: Point, end: Point): PathBuilder | undefined {
    const room = end.x - start.x;
    const width = Math.min(room, link.label || Math.abs(end.y - start.y) > 200 ? BEND_WIDTH : 2 * BEND_WIDTH);
    const [source, target] = this.endsOf(link);
    const isBlocked = (a: Point, b: Point): boolean =>
      !!this.diagram.index.find(inflate(rectBetween(a, b), -1, 4), (node) => node !== source && node !== target);
    for (const x of [start.x, end.x - width]) {
      const [leave, join] = [
        { x, y: start.y },
        { x: x + width, y: end.y },
      ];
      if (isBlocked(start, leave) || isBlocked(leave, join) || isBlocked(join, end)) continue;
      this.addTracks(link, [start, leave, join, end]);
      return new PathBuilder(start).lineTo(leave).swerveTo(join);
    }
    return undefined;
  }

  private goRound(link: Link, start: Point, end: Point): PathBuilder {
    const corners = this.cornersFor(link, [portAt(start, 1, 0)], [portAt(end, -1, 0)]);
    this.addTracks(link, corners);
    return new PathBuilder(start).through(corners.slice(1));
  }

  private routeDetour(link: Link): void {
    const [source, target] = this.endsOf(link);
    const corners =
      this.trunks.cornersFor(link, source, target) ??
      this.cornersFor(link, portsOf(source, 'source'), portsOf(target, 'target'), link.label);
    this.addTracks(link, corners);
    const path = new PathBuilder(corners[0]!).through(corners.slice(1)).build();
    // Near the source, since further on the line may share a trunk with others.
    const firstTurn = distance(corners[0]!, corners[1]!);
    const start = Math.min(path.length / 2, firstTurn + LABEL_LEAD);
    this.keep(link, path, [...pointsAround(path, start), ...middlesOf(corners)]);
  }

  private cornersFor(link: Link, starts: readonly Port[], ends: readonly Port[], label?: Label | null): Point[] {
    const around = [...this.endsOf(link), this.diagram.bounds];
    return findDetour({ edge: link.edge, label, starts, ends, obstacles: this.obstacles, around });
  }

  private addTracks(link: Link, points: readonly Point[]): void {
    for (const [index, point] of points.slice(1).entries()) this.obstacles.addTrack(link.edge, points[index]!, point);
  }

  private keep(link: Link, path: Path, labelPlaces: readonly Point[]): void {
    const labelBox = link.label && placeLabel(link.label, labelPlaces, link.edge, this.obstacles);
    if (labelBox) this.obstacles.addLabel(labelBox);
    this.lines.set(link.id, { link, path, labelBox });
  }

  private laneOf(link: Link, target: PlacedNode): Lane {
    const middle = centreOf(target).y;
    const lanes = this.lanes.getOrInsertComputed(target.id, () => {
      const { links, entrySpread, tail } = lanesInto(this.diagram.graph, target.id, (other) => this.isForward(other));
      const ordered = links.toSorted((a, b) => this.endsOf(a)[0].y - this.endsOf(b)[0].y);
      const entries = ordered.map((other, index): [Link, Lane] => {
        const y = middle + (index - (links.length - 1) / 2) * LANE_PITCH;
        return [other, { y, entryY: entrySpread > 0 ? y : middle, tail }];
      });
      return new Map(entries);
    });
    return lanes.get(link) ?? { y: middle, entryY: middle, tail: ARROW_RUN };
  }
}
