import type { NodeId } from '../../../scenario/graphIds';
import { isFlow, linksFrom, linksTo, subgraph, type Graph, type GraphNode, type PlacedNode } from '../diagram/graph';
import { boundsOf, centreOf, inflate, type Point, type Rect } from '../diagram/rect';
import { RectIndex } from '../diagram/RectIndex';
import { lanesInto, widthOfLanes } from '../lines/lanes';
import { COLUMN_GAP, tidyLayout } from './tidyLayout';

const CLEARANCE = 16;
const DETOUR_DROP = 52;
/** A node that would have to go further than this from its neighbour is laid out with the leftovers. */
const MAX_SLIDE = 900;
/** With fewer of its nodes placed, a design is still in its automatic layout, give or take a few moves. */
const ARRANGED_SHARE = 0.25;

/** Keeps every position that the document gives, and finds one for each node without. */
export function placeNodes(graph: Graph, pinned: ReadonlyMap<NodeId, Point>): Map<NodeId, PlacedNode> {
  const placed = new Map<NodeId, PlacedNode>();
  const taken = new RectIndex<Rect>();
  const put = (node: GraphNode, { x, y }: Point): void => {
    placed.set(node.id, { ...node, x, y });
    if (pinned.size > 0) taken.add(placed.get(node.id)!);
  };
  const loose = (): GraphNode[] => [...graph.nodes.values()].filter(({ id }) => !placed.has(id));

  for (const node of graph.nodes.values()) if (pinned.has(node.id)) put(node, pinned.get(node.id)!);

  if (placed.size < graph.nodes.size * ARRANGED_SHARE) {
    const tidy = tidyLayout(graph);
    for (const node of loose()) {
      const { x, y } = tidy.get(node.id)!;
      if (!taken.find(inflate({ x, y, width: node.width, height: node.height }, CLEARANCE))) put(node, { x, y });
    }
  }

  const tried = new Set<NodeId>();
  // The map grows as it is read, so placing spreads outwards from what is placed.
  for (const id of placed.size < graph.nodes.size ? placed.keys() : []) {
    for (const node of neighboursOf(graph, id)) {
      if (placed.has(node.id) || tried.has(node.id)) continue;
      tried.add(node.id);
      const wanted = besideNeighbour(graph, node, placed);
      const spot = freeSpot({ ...node, ...wanted }, taken, wanted.y + MAX_SLIDE);
      if (spot.y <= wanted.y + MAX_SLIDE) put(node, spot);
    }
  }

  const { x: left, y: top, height } = boundsOf(placed.values());
  for (const [id, { x, y }] of tidyLayout(subgraph(graph, new Set(loose().map((node) => node.id))))) {
    put(graph.nodes.get(id)!, { x: left + x, y: top + height + DETOUR_DROP + y });
  }
  return new Map(Array.from(graph.nodes.keys(), (id) => [id, placed.get(id)!]));
}

function neighboursOf(graph: Graph, id: NodeId): GraphNode[] {
  const ids = [...linksFrom(graph, id).map(({ edge }) => edge.to), ...linksTo(graph, id).map(({ edge }) => edge.from)];
  return ids.map((other) => graph.nodes.get(other)!);
}

/** The first place at or below the wanted one where nothing is in the way, or the first past `maxY`. */
export function freeSpot(wanted: Rect, taken: Pick<RectIndex<Rect>, 'find'>, maxY: number = Infinity): Point {
  let spot = wanted;
  for (let other; spot.y <= maxY && (other = taken.find(inflate(spot, CLEARANCE)));) {
    // The second term keeps this moving at coordinates too large for a small step to count.
    spot = { ...spot, y: Math.max(other.y + other.height + CLEARANCE + 4, spot.y + Math.abs(spot.y) * 1e-9) };
  }
  return { x: Math.round(spot.x), y: Math.round(spot.y) };
}

function besideNeighbour(graph: Graph, node: GraphNode, placed: ReadonlyMap<NodeId, Rect>): Point {
  const gapBefore = (id: NodeId): number => Math.max(COLUMN_GAP, widthOfLanes(lanesInto(graph, id)));
  const arriving = linksTo(graph, node.id).filter(({ edge }) => placed.has(edge.from));
  const leaving = linksFrom(graph, node.id).filter(({ edge }) => placed.has(edge.to));
  const feeder = arriving.find(isFlow);
  if (feeder) {
    const source = placed.get(feeder.edge.from)!;
    return { x: source.x + source.width + gapBefore(node.id), y: centreOf(source).y - node.height / 2 };
  }
  const fed = leaving.find(isFlow);
  if (fed) {
    const target = placed.get(fed.edge.to)!;
    return { x: target.x - gapBefore(fed.edge.to) - node.width, y: centreOf(target).y - node.height / 2 };
  }
  const other = placed.get(arriving[0]?.edge.from ?? leaving[0]!.edge.to)!;
  return { x: other.x, y: other.y + other.height + DETOUR_DROP };
}
