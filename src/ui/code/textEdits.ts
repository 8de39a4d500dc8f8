/** Replaces `length` characters at `offset` of the old text. */
export interface TextEdit {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

/**
 * Small edits, in order, that turn one text into the other, so that a cursor between two of them stays where it is.
 * Lines that occur once in both texts are the anchors, which keeps the cost linear.
 */
export function textEdits(before: string, after: string): TextEdit[] {
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const edits: TextEdit[] = [];
  let offset = 0;
  let [oldStart, newStart] = [0, 0];
  for (const [oldEnd, newEnd] of anchors(oldLines, newLines)) {
    const [removed, added] = [oldLines.slice(oldStart, oldEnd), newLines.slice(newStart, newEnd)];
    const lineByLine = removed.length === added.length;
    const [olds, news] = lineByLine ? [removed, added] : [[removed.join('')], [added.join('')]];
    for (const [index, old] of olds.entries()) {
      if (old !== news[index]) edits.push(trimmedEdit(offset, old, news[index]!));
      offset += old.length;
    }
    [oldStart, newStart] = [oldEnd, newEnd];
  }
  return edits;
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** Where each anchor is in the old and the new lines, ending with the end of both. */
function* anchors(oldLines: readonly string[], newLines: readonly string[]): Generator<[number, number]> {
  const newPlaces = placesOfUniqueLines(newLines);
  let reached = 0;
  for (const [line, oldPlace] of placesOfUniqueLines(oldLines)) {
    const newPlace = newPlaces.get(line) ?? -1;
    if (oldPlace < 0 || newPlace < reached) continue;
    yield [oldPlace, newPlace];
    yield [oldPlace + 1, newPlace + 1];
    reached = newPlace + 1;
  }
  yield [oldLines.length, newLines.length];
}

/** A repeated line has the place -1. */
function placesOfUniqueLines(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index));
  return places;
}

function trimmedEdit(offset: number, before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  if (splitsCharacter(before, head)) head--;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && splitsCharacter(before, before.length - tail)) tail--;
  return { offset: offset + head, length: before.length - head - tail, text: after.slice(head, after.length - tail) };
}

/** The editor widens an edit that would cut an emoji in two, which would garble it. */
function splitsCharacter(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}
