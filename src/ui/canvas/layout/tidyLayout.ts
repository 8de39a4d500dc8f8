import type { NodeId } from '../../../scenario/graphIds';
import { linksTo, type Graph } from '../diagram/graph';
import type { Point } from '../diagram/rect';
import { lanesInto, widthOfLanes } from '../lines/lanes';
import { assignColumns, QUEUE_COLUMN } from './columns';
import { partsOf } from './parts';
import { arrangeRows, type Row } from './rows';

export const COLUMN_GAP = 72;
const PART_GAP = 24;
const STRIP_GAP = 96;
const SCREEN_ASPECT = 1.6;
/** Strips are a multiple of this tall, so that one more node seldom moves the cuts. */
const STRIP_STEP = 400;
/** A part is cut only when taller than this, because lines across a cut are hard to follow, above all in a mesh. */
const UNCUT_HEIGHT = { tree: 6000, mesh: 40_000 };

interface Block {
  readonly rows: readonly Row[];
  readonly top: number;
  readonly height: number;
}

/** Left to right in columns, and wrapped into strips like a newspaper when one strip would be a tower. */
export function tidyLayout(graph: Graph): Map<NodeId, Point> {
  const columns = assignColumns(graph);
  const parts = partsOf(graph).map((part) => blockOf(arrangeRows(graph, part, columns)));
  const area = parts.reduce((sum, { rows, height }) => sum + height * (measure(graph, rows).width + STRIP_GAP), 0);
  const stripHeight = Math.max(3, Math.ceil(Math.sqrt(area / SCREEN_ASPECT) / STRIP_STEP)) * STRIP_STEP;
  const blocks = parts.flatMap((part) => cut(graph, part, stripHeight));

  const positions = new Map<NodeId, Point>();
  let left = 0;
  for (const rows of stack(blocks, stripHeight)) {
    const { spans, width } = measure(graph, rows);
    for (const { node, column, middle } of rows) {
      const span = spans.get(column)!;
      // Senders line up on the right and receivers on the left, so lines between them bend in free space.
      const x = left + span.left + (column < QUEUE_COLUMN ? span.width - node.width : 0);
      positions.set(node.id, { x: Math.round(x), y: Math.round(middle - node.height / 2) });
    }
    left += width + STRIP_GAP;
  }
  return positions;
}

function blockOf(rows: readonly Row[]): Block {
  const top = rows.reduce((least, row) => Math.min(least, row.middle - row.above), Infinity);
  const bottom = rows.reduce((most, row) => Math.max(most, row.middle + row.below), -Infinity);
  return { rows, top, height: bottom - top + PART_GAP };
}

function cut(graph: Graph, part: Block, stripHeight: number): Block[] {
  const senders = part.rows.map(({ node }) => new Set(linksTo(graph, node.id).map(({ edge }) => edge.from)).size);
  const isMesh = senders.reduce((sum, count) => sum + count) > 2 * part.rows.length;
  if (part.height <= Math.max(stripHeight, isMesh ? UNCUT_HEIGHT.mesh : UNCUT_HEIGHT.tree)) return [part];
  const downwards = part.rows.toSorted((a, b) => a.middle - b.middle);
  const pieces = Map.groupBy(downwards, ({ middle }) => Math.floor((middle - part.top) / stripHeight));
  return Array.from(pieces.values(), blockOf);
}

function stack(blocks: readonly Block[], stripHeight: number): Row[][] {
  const strips: Row[][] = [];
  let bottom = Infinity;
  for (const block of blocks) {
    if (bottom + block.height / 2 > stripHeight) {
      strips.push([]);
      bottom = 0;
    }
    for (const row of block.rows) strips.at(-1)!.push({ ...row, middle: row.middle - block.top + bottom });
    bottom += block.height;
  }
  return strips;
}

interface Span {
  left: number;
  width: number;
  /** The room that labels need before the column. */
  lanes: number;
}

function measure(graph: Graph, rows: readonly Row[]): { spans: Map<number, Span>; width: number } {
  const spans = new Map<number, Span>();
  for (const { node, column } of rows) {
    const span = spans.getOrInsert(column, { left: 0, width: 0, lanes: 0 });
    span.width = Math.max(span.width, node.width);
    span.lanes = Math.max(span.lanes, widthOfLanes(lanesInto(graph, node.id)));
  }
  let width = 0;
  for (const [, span] of [...spans].sort(([a], [b]) => a - b)) {
    span.left = width + Math.max(span.lanes, width > 0 ? COLUMN_GAP : 0);
    width = span.left + span.width;
  }
  return { spans, width };
}
