import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import type { PolicyMatches as Matches } from '../../worker/policyQueries';
import { OutcomeMark } from '../inspector/effects/OutcomeMark';
import { whyLost } from '../inspector/effects/outcomeWords';
import { NodeLink } from '../inspector/NodeLink';
import { useLighting } from '../store/highlight';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Notice } from '../widgets/Notice';
import { Unlisted } from '../widgets/Unlisted';
import type { PolicyEntry } from './policyEntries';
import '../inspector/effects/effects.css';

interface PolicyMatchesProps {
  readonly entry: PolicyEntry;
  /** What the pattern's box holds while it has the focus. */
  readonly typedPattern: string | undefined;
}

/** What a policy's pattern matches, and who wins there. Lit on the canvas while the pattern is being typed. */
export function PolicyMatches({ entry, typedPattern }: PolicyMatchesProps): ReactElement {
  const { operator, policy } = entry;
  const pattern = typedPattern ?? policy.pattern;
  const query = useCallback<RunQuery<Matches>>(
    (api) => api.policy.matches({ ...policy, pattern }, operator),
    [policy, pattern, operator],
  );
  const matches = useRunQuery(query, 'topology');
  const [pointedAt, setPointedAt] = useState(false);
  const lit = (pointedAt || typedPattern !== undefined) && matches;
  useLighting(useMemo(() => (lit ? { nodes: new Set(lit.nodes), edges: new Map() } : null), [lit]));

  const count = matches?.nodes.length ?? 0;
  return (
    <div
      className="policy-matches"
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <h2 aria-live="polite">Matches {matches && countOf(count, 'name')}</h2>
      {matches?.error && <Notice tone="bad">This pattern cannot be used: {matches.error}.</Notice>}
      {matches && count > 0 && (
        <ul className="effects" aria-label="Matches">
          {matches.listed.map(({ node, result }) => (
            <li key={node}>
              <div className="effect-line">
                <NodeLink id={node} />
                <OutcomeMark won={result.outcome === 'won'} />
              </div>
              <p className="field-help">{whyLost(result)}</p>
            </li>
          ))}
        </ul>
      )}
      {matches && <Unlisted count={count - matches.listed.length} />}
    </div>
  );
}
