import { splitNodeId, type NodeId } from '../../../scenario/graphIds';
import type { Look } from './captions';
import type { GraphNode, Label, Origin } from './graph';
import type { Rect, Size } from './rect';
import { cellsOf, KEY_CELL, NAME_CELL, PROSE_CELL, shorten } from './text';

// The style sheets draw to these measures.
const MAX_NAME_CELLS = 64;
const MAX_CAPTION_CELLS = 38;
const MAX_LABEL_CELLS = 44;
const ICON_AND_PADDING = 62;
/** Coarse, so that the nodes of a column tend to be equally wide. */
const WIDTH_STEP = 16;
const LABEL = { height: 20, padding: 35 };
const NOTE = { width: 232, padding: 26, lineHeight: 18, cellsPerLine: 30, maxLines: 24 };
const TRACK = { inset: 10, top: 45, height: 20 };

export const LEAST_SIZE = {
  producer: { width: 144, height: 52 },
  exchange: { width: 128, height: 52 },
  queue: { width: 208, height: 92 },
  consumer: { width: 192, height: 52 },
  note: { width: NOTE.width, height: 62 },
} as const;

export function sizedNode(id: NodeId, origin: Origin, { caption, glyph }: Look): GraphNode {
  const { kind, name } = splitNodeId(id);
  const title = shorten(name, MAX_NAME_CELLS);
  const text = Math.max(cellsOf(title) * NAME_CELL, Math.min(cellsOf(caption), MAX_CAPTION_CELLS) * PROSE_CELL);
  const width = Math.max(LEAST_SIZE[kind].width, Math.ceil((text + ICON_AND_PADDING) / WIDTH_STEP) * WIDTH_STEP);
  const size = kind === 'note' ? noteSize(caption) : { width, height: LEAST_SIZE[kind].height };
  return { id, kind, name, title, caption, glyph, origin, ...size };
}

/** Wraps as a browser does: a word that does not fit starts a new line, and only then is it broken. */
function linesIn(paragraph: string): number {
  let [lines, used] = [1, -1];
  for (const word of paragraph.split(' ')) {
    const cells = cellsOf(word);
    if (used > 0 && used + 1 + cells > NOTE.cellsPerLine) [lines, used] = [lines + 1, -1];
    for (used += 1 + cells; used > NOTE.cellsPerLine; used -= NOTE.cellsPerLine) lines++;
  }
  return lines;
}

function noteSize(text: string): Size {
  const lines = text.split('\n').reduce((sum, paragraph) => sum + linesIn(paragraph), 0);
  const height = NOTE.padding + Math.min(lines, NOTE.maxLines) * NOTE.lineHeight;
  return { width: NOTE.width, height: Math.max(LEAST_SIZE.note.height, height) };
}

/** Leaves room for the tick or cross that a highlight adds. */
export function sizedLabel(fullText: string, isKey: boolean): Label {
  const text = shorten(fullText, MAX_LABEL_CELLS);
  const width = Math.ceil(cellsOf(text) * (isKey ? KEY_CELL : PROSE_CELL)) + LABEL.padding;
  return { text, fullText, isKey, width, height: LABEL.height };
}

/** The groove in a queue's node where its messages wait, the head at the right. */
export function trackOf(queue: Rect): Rect {
  return {
    x: queue.x + TRACK.inset,
    y: queue.y + TRACK.top,
    width: queue.width - 2 * TRACK.inset,
    height: TRACK.height,
  };
}
