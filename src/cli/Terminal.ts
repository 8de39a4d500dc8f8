import { escapeUnsafe } from '../formats/unsafeCharacters';
import { printDocument } from '../scenario/json/printJson';
import type { JsonValue } from '../scenario/patch';

export interface Streams {
  readonly stdin: () => NodeJS.ReadableStream;
  readonly writeStdout: (output: string) => void;
  readonly writeStderr: (output: string) => void;
}

/** All output passes through here, so that a name in a stranger's file cannot command the terminal or forge a line. */
export class Terminal {
  constructor(readonly streams: Streams) {}

  print(lines: readonly string[]): void {
    this.streams.writeStdout(asText(lines));
  }

  /** Only strings can hold unsafe characters, and there the escapes are JSON's own. */
  printJson(value: JsonValue): void {
    this.print(printDocument(value).trimEnd().split('\n'));
  }

  warn(lines: readonly string[]): void {
    this.streams.writeStderr(asText(lines));
  }
}

function asText(lines: readonly string[]): string {
  return lines.map((line) => `${escapeUnsafe(line)}\n`).join('');
}

/** Rows with their columns lined up. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, i) => rows.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), 0));
  return rows.map((row) => row.map((cell, i) => (i < row.length - 1 ? cell.padEnd(widths[i] ?? 0) : cell)).join('  '));
}
