import type { ReactElement, ReactNode } from 'react';
import type { PlacedNode } from '../canvas/diagram/graph';
import { centreOf } from '../canvas/diagram/rect';
import { trackOf } from '../canvas/diagram/sizes';
import { cellsOf, PROSE_CELL, shorten } from '../canvas/diagram/text';
import type { Line } from '../canvas/lines/LineRouter';
import { arrowhead } from '../canvas/lines/path';
import { GLYPHS } from '../canvas/nodes/glyphs';
import type { Sheet } from './sheet';

const TEXT_LEFT = 47;
const ICON = { box: 27, glyph: 16 };

const isDetour = ({ link }: Line): boolean => link.edge.kind === 'dead-letter' || link.edge.kind === 'alternate';

function Stroke({ line }: { readonly line: Line }): ReactElement {
  const colour = isDetour(line) ? 'var(--warn)' : 'var(--edge)';
  const dashes = isDetour(line) && { strokeDasharray: '5 4.5', strokeDashoffset: -line.path.length };
  return (
    <g stroke={colour}>
      <path d={line.path.d} fill="none" strokeWidth={1.5} {...dashes} />
      <path d={arrowhead(line.path)} fill={colour} />
    </g>
  );
}

function Label({ line }: { readonly line: Line }): ReactElement | null {
  const { labelBox, link } = line;
  if (!labelBox || !link.label) return null;
  const { x, y } = centreOf(labelBox);
  const ink = isDetour(line) ? 'warn' : link.label.isKey ? 'ink' : 'muted';
  return (
    <g>
      <rect
        {...labelBox}
        x={labelBox.x + 7}
        width={labelBox.width - 14}
        rx={6}
        fill={isDetour(line) ? 'var(--warn-soft)' : 'var(--surface)'}
        stroke="var(--border-strong)"
      />
      <text
        x={x}
        y={y + 4}
        textAnchor="middle"
        fill={`var(--${ink})`}
        fontFamily={link.label.isKey ? 'var(--mono)' : undefined}
      >
        {link.label.text}
      </text>
    </g>
  );
}

function wrap(text: string, maxCells: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.match(new RegExp(`\\S{1,${maxCells}} *`, 'gu')) ?? []) {
      if (lines.at(-1) && cellsOf(lines.at(-1) + word.trimEnd()) > maxCells) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    return lines;
  });
}

function Note({ node: { width, height, caption } }: { readonly node: PlacedNode }): ReactElement {
  const lines = wrap(caption, 34).slice(0, Math.floor((height - 12) / 18));
  return (
    <>
      <rect width={width} height={height} rx={4} fill="var(--note-soft)" />
      {lines.map((line, row) => (
        <text key={row} x={12} y={26 + 18 * row} fontSize={12.5} fill="var(--note)">
          {line}
        </text>
      ))}
    </>
  );
}

function Card({ node }: { readonly node: PlacedNode }): ReactElement {
  const { kind, width, height } = node;
  const Glyph = GLYPHS[node.glyph];
  const isRound = kind === 'exchange';
  return (
    <>
      <rect
        width={width}
        height={height}
        rx={isRound ? height / 2 : 10}
        fill="var(--surface)"
        stroke="var(--border-strong)"
        strokeDasharray={node.origin === 'undeclared' ? '4 3' : undefined}
      />
      <rect
        x={11}
        y={12}
        width={ICON.box}
        height={ICON.box}
        rx={isRound ? ICON.box / 2 : 6}
        fill={`var(--${kind}-soft)`}
      />
      <Glyph x={16.5} y={17.5} size={ICON.glyph} fontSize={14} color={`var(--${kind})`} />
      <text x={TEXT_LEFT} y={23} fontFamily="var(--mono)" fontSize={13} fontWeight={650} fill="var(--ink)">
        {node.title}
      </text>
      <text x={TEXT_LEFT} y={38} fill="var(--muted)">
        {shorten(node.caption, (width - TEXT_LEFT - 6) / PROSE_CELL)}
      </text>
      {kind === 'queue' && <rect {...trackOf({ x: 0, y: 0, width, height })} rx={6} fill="var(--sunken)" />}
    </>
  );
}

/** The diagram in plain SVG shapes, which any drawing program can open. Children are drawn on top. */
export function SheetSvg({ sheet, children }: { readonly sheet: Sheet; readonly children?: ReactNode }): ReactElement {
  const { diagram, lines, bounds } = sheet;
  return (
    <svg
      viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
      width="100%"
      height="100%"
      fontFamily="var(--font)"
      fontSize={11.5}
      strokeLinejoin="round"
      xmlSpace="preserve"
      style={{ fontVariantLigatures: 'none' }}
    >
      <rect {...bounds} fill="var(--canvas)" />
      {lines.map((line) => (
        <Stroke key={line.link.id} line={line} />
      ))}
      {lines.map((line) => (
        <Label key={line.link.id} line={line} />
      ))}
      {Array.from(diagram.nodes.values(), (node) => (
        <g key={node.id} transform={`translate(${node.x} ${node.y})`}>
          {node.kind === 'note' ? <Note node={node} /> : <Card node={node} />}
        </g>
      ))}
      {children}
    </svg>
  );
}
