/** Advance widths in pixels. Names and keys are monospaced, so sizes are known without a browser. */
export const NAME_CELL = 7.8;
export const KEY_CELL = 6.9;
export const PROSE_CELL = 5.7;

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\p{Extended_Pictographic}]/gu;
const graphemes = new Intl.Segmenter();

/** Hangul, CJK and emoji take two cells. */
export function cellsOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** Cuts the middle, because the names in one design tend to share a beginning and differ at the end. */
export function shorten(text: string, maxCells: number): string {
  if (cellsOf(text) <= maxCells) return text;
  const split = (part: string): string[] => Array.from(graphemes.segment(part), ({ segment }) => segment);
  const half = (maxCells - 1) / 2;
  const head = take(split(text.slice(0, maxCells)), Math.floor(half));
  const tail = take(split(text.slice(-maxCells)).reverse(), Math.ceil(half)).reverse();
  return `${head.join('')}…${tail.join('')}`;
}

function take(pieces: readonly string[], cells: number): string[] {
  let left = cells;
  return pieces.filter((piece) => (left -= cellsOf(piece)) >= 0);
}
