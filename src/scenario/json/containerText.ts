import { createScanner } from 'jsonc-parser';
import type { JsonNode } from './parseJson';

/** A field or an item, with the spaces and comments around it. */
export interface Member {
  /** Everything since the previous member's line ended, or since its comma if they share a line. */
  before: string;
  /** Null once removed. */
  text: string | null;
  /** The rest of its line, such as a comment. */
  after: string;
}

/** An object or a list taken apart, without its commas, so that members can come and go while comments stay. */
export interface ContainerText {
  readonly open: string;
  members: Member[];
  beforeClose: string;
  readonly close: string;
  readonly trailingComma: boolean;
}

export function splitContainer(node: JsonNode, text: string): ContainerText {
  const end = node.offset + node.length - 1;
  const children = node.children ?? [];
  const first = splitGap(text.slice(node.offset + 1, children[0]?.offset ?? end));
  let gap = first;
  const members = children.map((child, index) => {
    const before = gap.next;
    gap = splitGap(text.slice(child.offset + child.length, children[index + 1]?.offset ?? end));
    return { before, text: text.slice(child.offset, child.offset + child.length), after: gap.sameLine };
  });
  const open = text.charAt(node.offset) + first.sameLine;
  return { open, members, beforeClose: gap.next, close: text.charAt(end), trailingComma: gap.comma };
}

/** A removed member takes the comment on its own line with it. Comments above it stay. */
export function joinContainer({ open, members, beforeClose, close, trailingComma }: ContainerText): string {
  const last = members.findLast(({ text }) => text !== null);
  const pieces = [open];
  let orphaned: string | null = null;
  for (const member of members) {
    const before: string = orphaned === null ? member.before : mergeGaps(orphaned, member.before);
    orphaned = member.text === null ? before : null;
    if (member.text !== null)
      pieces.push(before, member.text, member !== last || trailingComma ? ',' : '', member.after);
  }
  // A comment may run to the end of its line, so the line break after it has to stay.
  const keepsGap = orphaned !== null && (orphaned + (last ? last.after : open.slice(1))).trim() !== '';
  const ending = keepsGap ? mergeGaps(orphaned ?? '', beforeClose) : beforeClose;
  return !last && (open + ending).trim().length === 1 ? open.trim() + close : pieces.join('') + ending + close;
}

/** The spaces that start the last line of a gap, or null if the gap has no line break. */
export function indentAfter(gap: string): string | null {
  const lineStart = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
  return lineStart === 0 ? null : (/^[ \t]*/.exec(gap.slice(lineStart))?.[0] ?? '');
}

function mergeGaps(orphaned: string, next: string): string {
  return /^[\r\n]/.test(next) ? orphaned.trimEnd() + next : orphaned + next.trimStart();
}

function splitGap(gap: string): { sameLine: string; next: string; comma: boolean } {
  const scanner = createScanner(gap);
  let withoutComma = '';
  let commaAt: number | undefined;
  let lineBreakAt: number | undefined;
  for (scanner.scan(); scanner.getTokenOffset() < gap.length; scanner.scan()) {
    const token = gap.slice(scanner.getTokenOffset(), scanner.getPosition());
    if (/^[\r\n]/.test(token)) lineBreakAt ??= withoutComma.length;
    if (token === ',') commaAt = withoutComma.length;
    else withoutComma += token;
  }
  const cut = lineBreakAt ?? commaAt ?? 0;
  return { sameLine: withoutComma.slice(0, cut), next: withoutComma.slice(cut), comma: commaAt !== undefined };
}
