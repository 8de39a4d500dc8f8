import type { NodeId } from '../../../scenario/graphIds';
import { isFlow, linksFrom, linksTo, type Graph, type GraphNode } from '../diagram/graph';
import { LEAST_SIZE } from '../diagram/sizes';
import { LANE_PITCH, lanesInto } from '../lines/lanes';
import { MIN_TRUNK_SOURCES } from '../lines/Trunks';
import { QUEUE_COLUMN, sidingOf } from './columns';

const ROW_GAP = 20;
/** Room under a node for a dashed line and its label. */
const DETOUR_GAP = 40;
/** A node joined to a long column stays near its top, where reading starts. */
const MAX_DROP = 300;

/** A node with the room that it needs above and below its middle. */
export interface Row {
  readonly node: GraphNode;
  readonly column: number;
  readonly above: number;
  readonly below: number;
  middle: number;
}

/** Stacks the queues of one connected part, then puts every other node level with what it is joined to. */
export function arrangeRows(graph: Graph, part: readonly GraphNode[], columns: ReadonlyMap<NodeId, number>): Row[] {
  const passed = passedByTrunks(graph, part);
  const rows = new Map(part.map((node) => [node.id, rowOf(graph, node, columns.get(node.id)!, passed.has(node.id))]));
  const byColumn = Map.groupBy(rows.values(), ({ column }) => column);
  let bottom = 0;
  for (const row of rows.values()) {
    row.middle = bottom + row.above;
    if (row.column === QUEUE_COLUMN || anchorsOf(graph, row.node).length === 0) bottom = row.middle + row.below;
  }
  for (const column of [...byColumn.keys()].sort((a, b) => b - a)) {
    if (column === QUEUE_COLUMN) continue;
    for (const row of byColumn.get(column)!) {
      const mainLine = sidingOf(graph, row.node.id);
      row.middle = levelWith(anchorsOf(graph, row.node), rows) ?? row.middle;
      if (mainLine) row.middle += sidingDrop(graph, mainLine);
    }
    spreadOut(byColumn.get(column)!);
  }
  return [...rows.values()];
}

/** A trunk of dead letters returns to its exchange between the queues that this exchange feeds. */
function passedByTrunks(graph: Graph, part: readonly GraphNode[]): Set<NodeId> {
  const endsTrunk = ({ id }: GraphNode): boolean =>
    linksTo(graph, id).filter(({ edge }) => edge.kind === 'dead-letter').length >= MIN_TRUNK_SOURCES;
  return new Set(part.filter(endsTrunk).flatMap(({ id }) => linksFrom(graph, id).map(({ edge }) => edge.to)));
}

function rowOf(graph: Graph, node: GraphNode, column: number, isPassed: boolean): Row {
  const leaving = linksFrom(graph, node.id);
  const lanes = lanesInto(graph, node.id).links.length * LANE_PITCH;
  const above = Math.max(node.height + ROW_GAP, lanes + ROW_GAP, heightOfConsumers(graph, node.id)) / 2;
  const hasSiding = leaving.some(({ edge }) => sidingOf(graph, edge.to) === node.id);
  const detours = (leaving.every(isFlow) && !isPassed) || sidingOf(graph, node.id) ? 0 : DETOUR_GAP;
  const own = (node.height + ROW_GAP) / 2 + (hasSiding ? sidingDrop(graph, node.id) : detours);
  return { node, column, above, below: Math.max(above, own), middle: 0 };
}

/** A consumer of several queues counts for a share in each. */
function heightOfConsumers(graph: Graph, id: NodeId): number {
  return linksFrom(graph, id)
    .filter(({ edge }) => edge.kind === 'consume')
    .reduce((sum, { edge }) => sum + (graph.nodes.get(edge.to)!.height + ROW_GAP) / linksTo(graph, edge.to).length, 0);
}

/** From the middle of a queue down to the middle of its siding, which lies under its consumers. */
function sidingDrop(graph: Graph, id: NodeId): number {
  const consumers = Math.max(heightOfConsumers(graph, id), LEAST_SIZE.consumer.height + ROW_GAP);
  return (consumers + LEAST_SIZE.queue.height + ROW_GAP) / 2;
}

function anchorsOf(graph: Graph, node: GraphNode): NodeId[] {
  if (node.kind === 'consumer' || sidingOf(graph, node.id)) return linksTo(graph, node.id).map(({ edge }) => edge.from);
  return linksFrom(graph, node.id)
    .filter(isFlow)
    .map(({ edge }) => edge.to);
}

function levelWith(anchors: readonly NodeId[], rows: ReadonlyMap<NodeId, Row>): number | undefined {
  const distinct = [...new Set(anchors)];
  if (distinct.length === 0) return undefined;
  const middles = distinct.map((id) => rows.get(id)!.middle);
  const mean = middles.reduce((sum, middle) => sum + middle) / middles.length;
  return Math.min(mean, middles.reduce((a, b) => Math.min(a, b)) + MAX_DROP);
}

/** Moves rows as little as possible until none overlap, by pooling neighbours that collide and centring each pool. */
function spreadOut(rows: Row[]): void {
  rows.sort((a, b) => a.middle - b.middle);
  const pools: { count: number; height: number; top: number }[] = [];
  for (const row of rows) {
    let pool = { count: 1, height: row.above + row.below, top: row.middle - row.above };
    for (let last = pools.at(-1); last && last.top + last.height > pool.top; last = pools.at(-1)) {
      const count = last.count + pool.count;
      const top = (last.top * last.count + (pool.top - last.height) * pool.count) / count;
      pool = { count, height: last.height + pool.height, top };
      pools.pop();
    }
    pools.push(pool);
  }
  let next = 0;
  for (let { count, top } of pools) {
    for (const row of rows.slice(next, (next += count))) {
      row.middle = top + row.above;
      top = row.middle + row.below;
    }
  }
}
