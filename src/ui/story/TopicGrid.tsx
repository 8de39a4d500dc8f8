import type { ReactElement } from 'react';
import type { BindingExplanation } from '../../analysis/routing/explanation';
import type { TopicCell } from '../../analysis/routing/topicAlignment';
import { BindingReason, Destination, Verdict } from './BindingParts';
import { keyText } from './keyText';

interface TopicGridProps {
  readonly routingKey: string;
  /** Of these, the ones that were compared with this key are shown. */
  readonly bindings: readonly BindingExplanation[];
}

const LONGEST_KEY_BESIDE_NAMES = 21;

// After the verdict's column, gaps and words alternate. A gap is as wide as the pattern words that cover no key word.
const gapColumn = (wordsBefore: number): number => 2 + 2 * wordsBefore;

export function TopicGrid({ routingKey, bindings }: TopicGridProps): ReactElement {
  const rows = bindings.flatMap((explanation) => {
    const { comparison } = explanation;
    return comparison?.kind === 'topic' && comparison.key === routingKey ? { explanation, ...comparison } : [];
  });
  const words = rows[0]!.cells.flatMap((cell) => cell.words);
  const gridTemplateColumns = `max-content ${'max-content minmax(max-content, auto) '.repeat(words.length)}max-content fit-content(30%)`;
  return (
    <div
      className={`topic-grid ${routingKey.length > LONGEST_KEY_BESIDE_NAMES ? 'wide' : ''}`}
      tabIndex={0}
      style={{ gridTemplateColumns }}
      role="list"
      aria-label={`Bindings against ${routingKey}`}
    >
      <div className="topic-row" aria-hidden>
        {words.map((word, index) => (
          <code key={index} className="binding-cell key" style={{ gridColumn: gapColumn(index) + 1 }}>
            {keyText(word)}
          </code>
        ))}
      </div>
      {rows.map(({ explanation, cells }, index) => (
        <div key={index} className="topic-row" role="listitem">
          <Verdict matched={explanation.matched} />
          <span className="visually-hidden">{explanation.binding.routingKey}</span>
          {placed(cells).map(({ gridColumn, group }) => (
            <span key={gridColumn} className="topic-cells" style={{ gridColumn }} aria-hidden>
              {group.map((cell, at) => (
                <Cell key={at} cell={cell} matched={explanation.matched} />
              ))}
            </span>
          ))}
          <Destination binding={explanation.binding} />
          <BindingReason explanation={explanation} />
        </div>
      ))}
    </div>
  );
}

function placed(cells: readonly TopicCell[]): { gridColumn: string; group: TopicCell[] }[] {
  const groups = new Map<string, TopicCell[]>();
  let wordsBefore = 0;
  for (const cell of cells) {
    const gap = gapColumn(wordsBefore);
    wordsBefore += cell.words.length;
    const gridColumn = cell.words.length === 0 ? `${gap}` : `${gap + 1} / ${gapColumn(wordsBefore)}`;
    groups.getOrInsert(gridColumn, []).push(cell);
  }
  return Array.from(groups, ([gridColumn, group]) => ({ gridColumn, group }));
}

function Cell({ cell, matched }: { readonly cell: TopicCell; readonly matched: boolean }): ReactElement {
  if (cell.pattern === null) return <span className="binding-cell miss">left over</span>;
  const tone = cell.outcome !== 'match' ? 'miss' : matched ? 'hit' : '';
  return (
    <code className={`binding-cell ${tone} ${cell.words.length === 0 ? 'wordless' : ''}`}>{keyText(cell.pattern)}</code>
  );
}
