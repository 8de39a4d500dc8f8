import { type FieldValue, isList, isTable } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';

type Cells = readonly (readonly string[])[];

/** The left, middle and right character of the top, inner and bottom rules, then the horizontal and the vertical line. */
interface BoxStyle {
  readonly rules: readonly [top: string, inner: string, bottom: string];
  readonly across: string;
  readonly down: string;
  readonly centresHeader: boolean;
}

export const ASCII_BOX: BoxStyle = { rules: ['+++', '+++', '+++'], across: '-', down: '|', centresHeader: true };
export const ROUNDED_BOX: BoxStyle = { rules: ['╭┬╮', '├┼┤', '╰┴╯'], across: '─', down: '│', centresHeader: false };

export function boxed(
  header: readonly string[],
  rows: Cells,
  { rules, across, down, centresHeader }: BoxStyle,
): string[] {
  const widths = header.map((name, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), name.length),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => across.repeat(width + 2)).join(middle) + right;
  const line = (cells: readonly string[]): string =>
    down + cells.map((cell, column) => ` ${cell.padEnd(widths[column]!)} `).join(down) + down;
  const centred = header.map((name, column) => name.padStart((widths[column]! + name.length) >> 1));
  return [rule(rules[0]), line(centresHeader ? centred : header), rule(rules[1]), ...rows.map(line), rule(rules[2])];
}

/** JSON on one line with sorted keys: as Erlang writes it or, with a `space`, as Python does. */
export function compactJson(value: FieldValue, space = ''): string {
  if (isList(value)) return `[${value.map((item) => compactJson(item, space)).join(`,${space}`)}]`;
  if (!isTable(value)) return printValue(value);
  const fields = Array.from(value, ([name, item]) => `${printValue(name)}:${space}${compactJson(item, space)}`);
  return `{${fields.sort().join(`,${space}`)}}`;
}
