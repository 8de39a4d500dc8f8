import type { Edge } from '../../../scenario/graphIds';
import { inflate, rectBetween, type Point, type Rect } from '../diagram/rect';
import { RectIndex } from '../diagram/RectIndex';

const CLEARANCE = 6;
const TRACK_HALF_WIDTH = 4;
/** Among more stretches than this no line can be kept apart from the rest, and trying would take seconds. */
const MAX_TRACKS = 1600;

/** In pixels of detour that it is worth taking to avoid each. */
export const COST = { node: 100_000, label: 900, sharedTrack: 400, noRoomForLabel: 2500 };

interface Track extends Rect {
  readonly edge: Edge;
  readonly isVertical: boolean;
}

/** What a new line or label should keep clear of: nodes, and the labels and lines drawn so far. */
export class Obstacles {
  private readonly labels = new RectIndex<Rect>();
  private readonly tracks = new RectIndex<Track>();

  private trackCount = 0;

  constructor(readonly nodes: Pick<RectIndex<Rect>, 'find'>) {}

  get isCrowded(): boolean {
    return this.trackCount > MAX_TRACKS;
  }

  addLabel(label: Rect): void {
    this.labels.add(label);
  }

  addTrack(edge: Edge, from: Point, to: Point): void {
    const rect = rectBetween(from, to);
    const track = { ...inflate(rect, TRACK_HALF_WIDTH), edge, isVertical: rect.height > rect.width };
    if (this.trackCount++ < MAX_TRACKS) this.tracks.add(track);
  }

  /** The node or label that a label here would overprint. */
  underLabel(label: Rect): Rect | undefined {
    return this.nodes.find(inflate(label, 2)) ?? this.labels.find(inflate(label, 1));
  }

  hidesLine(label: Rect, edge: Edge): boolean {
    return !this.isCrowded && this.tracks.find(label, (track) => track.edge !== edge) !== undefined;
  }

  costOf(edge: Edge, from: Point, to: Point): number {
    const stretch = rectBetween(from, to);
    const area = inflate(stretch, CLEARANCE);
    if (this.nodes.find(area)) return COST.node;
    if (this.isCrowded) return 0;
    return (this.labels.find(area) ? COST.label : 0) + this.costOfSharing(edge, from, to);
  }

  costOfSharing(edge: Edge, from: Point, to: Point): number {
    if (this.isCrowded) return 0;
    const stretch = rectBetween(from, to);
    const isVertical = stretch.height > stretch.width;
    const runsAlong = (track: Track): boolean => track.isVertical === isVertical && !mayMerge(track.edge, edge);
    return this.tracks.find(inflate(stretch, 1), runsAlong) ? COST.sharedTrack : 0;
  }
}

/** Lines with an end in common can share a trunk and still be read. */
function mayMerge(a: Edge, b: Edge): boolean {
  return a.kind === b.kind && (a.to === b.to) !== (a.from === b.from);
}
