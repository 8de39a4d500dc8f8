import { CircleAlert, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement, type SyntheticEvent } from 'react';
import { countOf } from '../../../scenario/countOf';
import type { Refusal } from '../../../worker/frame';
import { showFindingsOf, useFindings } from '../../findings/store';
import { Notice } from '../../widgets/Notice';
import { Popover } from '../../widgets/Popover';
import type { GraphNode } from '../diagram/graph';
import { clientView } from './liveState';
import { useReadings } from './readings';

const MAX_LISTED = 5;

interface NodeBadgesProps {
  readonly node: GraphNode;
  readonly refusals: readonly Refusal[] | undefined;
}

interface BrokerError {
  readonly text: string;
  readonly advice?: string;
}

function keepFromNode(event: SyntheticEvent): void {
  event.stopPropagation();
}

/** What RabbitMQ refused here, and what the review found. Hints stay in the panel, to keep the canvas calm. */
export const NodeBadges = memo(function NodeBadges({ node, refusals }: NodeBadgesProps): ReactElement | null {
  const all = useFindings((state) => state.byNode.get(node.id));
  const findings = all?.filter(({ severity, rule }) => severity !== 'hint' && !(refusals && rule === 'broker-refuses'));
  const problem = useReadings(({ run }) => clientView(run, node)?.problem);
  const errors = problem === undefined ? refusals : [{ text: problem }];
  if (!errors && !findings?.length) return null;
  return (
    <div className="card-badges nodrag nopan" role="presentation" onClick={keepFromNode} onDoubleClick={keepFromNode}>
      {errors && <ErrorBadge name={node.name} errors={errors} />}
      {findings?.[0] && (
        <button
          type="button"
          className={`badge ${findings[0].severity === 'error' ? 'tone-bad' : 'tone-warn'}`}
          aria-label={`${countOf(findings.length, 'finding')} on ${node.name}`}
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

function ErrorBadge({
  name,
  errors,
}: {
  readonly name: string;
  readonly errors: readonly BrokerError[];
}): ReactElement {
  const { text } = errors[0]!;
  const reply = /\b[A-Z]+_[A-Z_]+\b/.exec(text)?.[0] ?? 'Error';
  const trigger = (
    <button type="button" className="badge tone-bad" aria-label={`${reply} on ${name}`} title={text}>
      <CircleAlert aria-hidden />
      {reply}
    </button>
  );
  return (
    <Popover label={`What RabbitMQ says about ${name}`} trigger={trigger} side="top" widthPx={400}>
      {errors.slice(0, MAX_LISTED).map((error, index) => (
        <Notice key={index} tone="bad">
          {error.advice ? <code>{error.text}</code> : error.text}
          <p>{error.advice}</p>
        </Notice>
      ))}
      {errors.length > MAX_LISTED && <p className="muted">Findings lists {errors.length - MAX_LISTED} more.</p>}
    </Popover>
  );
}
