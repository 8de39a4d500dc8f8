import type { NodeId } from '../../../scenario/graphIds';
import { append, isFlow, linksFrom, linksTo, type Graph, type GraphNode } from '../diagram/graph';
import { LANE_PITCH, lanesInto } from '../lines/lanes';
import { QUEUE_COLUMN } from './columns';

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
  const rows = new Map(part.map((node) => [node.id, rowOf(graph, node, columns.get(node.id)!)]));
  const byColumn = new Map<number, Row[]>();
  let bottom = 0;
  for (const row of rows.values()) {
    append(byColumn, row.column, row);
    row.middle = bottom + row.above;
    if (row.column === QUEUE_COLUMN || anchorsOf(graph, row.node).length === 0) bottom = row.middle + row.below;
  }
  for (const column of [...byColumn.keys()].sort((a, b) => b - a)) {
    if (column === QUEUE_COLUMN) continue;
    for (const row of byColumn.get(column)!) row.middle = levelWith(anchorsOf(graph, row.node), rows) ?? row.middle;
    spreadOut(byColumn.get(column)!);
  }
  return [...rows.values()];
}

function rowOf(graph: Graph, node: GraphNode, column: number): Row {
  const leaving = linksFrom(graph, node.id);
  const lanes = lanesInto(graph, node.id).links.length * LANE_PITCH;
  const consumers = leaving
    .filter(({ edge }) => edge.kind === 'consume')
    .map(({ edge }) => (graph.nodes.get(edge.to)!.height + ROW_GAP) / linksTo(graph, edge.to).length)
    .reduce((sum, height) => sum + height, 0);
  const half = Math.max(node.height + ROW_GAP, lanes + ROW_GAP, consumers) / 2;
  const below = leaving.every(isFlow) ? half : Math.max(half, (node.height + ROW_GAP) / 2 + DETOUR_GAP);
  return { node, column, above: half, below, middle: 0 };
}

function anchorsOf(graph: Graph, node: GraphNode): NodeId[] {
  if (node.kind === 'consumer') return linksTo(graph, node.id).map(({ edge }) => edge.from);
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
