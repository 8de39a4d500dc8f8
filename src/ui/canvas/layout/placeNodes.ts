import type { NodeId } from '../../../scenario/graphIds';
import { isFlow, linksFrom, linksTo, type Graph, type GraphNode, type PlacedNode } from '../diagram/graph';
import { boundsOf, centreOf, inflate, type Point, type Rect } from '../diagram/rect';
import { RectIndex } from '../diagram/RectIndex';
import { lanesInto, widthOfLanes } from '../lines/lanes';
import { COLUMN_GAP, tidyLayout } from './tidyLayout';

const CLEARANCE = 16;
const DETOUR_DROP = 52;

/** Keeps every position that the document gives, and finds one for each node without. */
export function placeNodes(graph: Graph, pinned: ReadonlyMap<NodeId, Point>): Map<NodeId, PlacedNode> {
  const placed = new Map<NodeId, PlacedNode>();
  const loose: GraphNode[] = [];
  for (const node of graph.nodes.values()) {
    const position = pinned.get(node.id);
    if (position) placed.set(node.id, { ...node, x: position.x, y: position.y });
    else loose.push(node);
  }
  if (loose.length === 0) return placed;

  const tidy = tidyLayout(graph);
  const taken = new RectIndex<Rect>(placed.values());
  const isArranged = placed.size >= loose.length;
  const bounds = boundsOf(placed.values());
  const underAll = { x: bounds.x, y: bounds.y + bounds.height + DETOUR_DROP };
  // Those that fit where they belong go first, so that a node pushed aside does not push the next in turn.
  const displaced = loose.filter((node) => {
    const inPlace = { ...node, ...tidy.get(node.id)! };
    if (isArranged || taken.find(inflate(inPlace, CLEARANCE))) return true;
    placed.set(node.id, inPlace);
    taken.add(inPlace);
    return false;
  });
  for (const node of displaced) {
    const wanted = isArranged ? (besideNeighbour(graph, node, placed) ?? underAll) : tidy.get(node.id)!;
    const free = { ...node, ...freeSpot({ ...node, ...wanted }, taken) };
    if (wanted === underAll) underAll.y = free.y;
    placed.set(node.id, free);
    taken.add(free);
  }
  return new Map(Array.from(graph.nodes.keys(), (id) => [id, placed.get(id)!]));
}

/** The first place at or below the wanted one where nothing is in the way. */
export function freeSpot(wanted: Rect, taken: Pick<RectIndex<Rect>, 'find'>): Point {
  let spot = wanted;
  for (let other; (other = taken.find(inflate(spot, CLEARANCE)));) {
    // The second term keeps this moving at coordinates too large for a small step to count.
    spot = { ...spot, y: Math.max(other.y + other.height + CLEARANCE + 4, spot.y + Math.abs(spot.y) * 1e-9) };
  }
  return { x: Math.round(spot.x), y: Math.round(spot.y) };
}

function besideNeighbour(graph: Graph, node: GraphNode, placed: ReadonlyMap<NodeId, Rect>): Point | undefined {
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
  const otherEnd = arriving[0]?.edge.from ?? leaving[0]?.edge.to;
  const other = otherEnd && placed.get(otherEnd);
  return other && { x: other.x, y: other.y + other.height + DETOUR_DROP };
}
