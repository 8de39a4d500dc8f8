import { CircleAlert, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement, type SyntheticEvent } from 'react';
import type { Refusal } from '../../../worker/frame';
import { showFindingsOf, useFindings } from '../../findings/store';
import { Notice } from '../../widgets/Notice';
import { Popover } from '../../widgets/Popover';
import type { GraphNode } from '../diagram/graph';

const MAX_LISTED = 5;

interface NodeBadgesProps {
  readonly node: GraphNode;
  readonly refusals: readonly Refusal[] | undefined;
}

function keepFromNode(event: SyntheticEvent): void {
  event.stopPropagation();
}

/** What RabbitMQ refused here, and what the review found. Hints stay in the panel, to keep the canvas calm. */
export const NodeBadges = memo(function NodeBadges({ node, refusals }: NodeBadgesProps): ReactElement | null {
  const all = useFindings((state) => state.byNode.get(node.id));
  const findings = all?.filter(({ severity, rule }) => severity !== 'hint' && !(refusals && rule === 'broker-refuses'));
  if (!refusals && !findings?.length) return null;
  return (
    <div className="card-badges nodrag nopan" role="presentation" onClick={keepFromNode} onDoubleClick={keepFromNode}>
      {refusals && <RefusalBadge name={node.name} refusals={refusals} />}
      {findings?.[0] && (
        <button
          type="button"
          className={`badge ${findings[0].severity === 'error' ? 'tone-bad' : 'tone-warn'}`}
          aria-label={`${findings.length} ${findings.length === 1 ? 'finding' : 'findings'} on ${node.name}`}
          title={findings
            .map(({ message }) => message)
            .slice(0, MAX_LISTED)
            .join('\n')}
          onClick={() => showFindingsOf(node.id)}
        >
          <TriangleAlert aria-hidden />
          {findings.length}
        </button>
      )}
    </div>
  );
});

function RefusalBadge({
  name,
  refusals,
}: {
  readonly name: string;
  readonly refusals: readonly Refusal[];
}): ReactElement {
  const { code, text } = refusals[0]!;
  const trigger = (
    <button type="button" className="badge tone-bad" aria-label={`Error ${code} on ${name}`} title={text}>
      <CircleAlert aria-hidden />
      {text.split(' ', 1)[0]}
    </button>
  );
  return (
    <Popover label={`What RabbitMQ refuses about ${name}`} trigger={trigger} side="top" widthPx={400}>
      {refusals.slice(0, MAX_LISTED).map((refusal, index) => (
        <Notice key={index} tone="bad">
          <code>{refusal.text}</code>
          <p>{refusal.advice}</p>
        </Notice>
      ))}
      {refusals.length > MAX_LISTED && <p className="muted">Findings lists {refusals.length - MAX_LISTED} more.</p>}
    </Popover>
  );
}
