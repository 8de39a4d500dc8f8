import { Circle, CircleCheck, CircleX, Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Claim } from '../../scenario/schema/lesson';
import type { Verdict } from '../../simulation/judge/judge';
import { Sentence } from '../findings/Sentence';
import { InlineMarkdown } from './Markdown';

interface Props {
  /** Outcomes are often losses, which a green tick would seem to praise. */
  readonly kind: 'goals' | 'outcomes';
  /** A claim without a verdict has yet to be judged. */
  readonly rows: readonly { readonly claim: Claim; readonly verdict?: Verdict }[];
}

function Mark({ kind, verdict }: Pick<Props, 'kind'> & { readonly verdict?: Verdict }): ReactElement {
  if (kind === 'outcomes' && verdict?.holds !== false) return <Eye aria-hidden />;
  if (!verdict) return <Circle aria-hidden />;
  return verdict.holds ? (
    <CircleCheck className="is-right" role="img" aria-label="Met:" />
  ) : (
    <CircleX className="is-wrong" role="img" aria-label="Not met:" />
  );
}

export function ClaimList({ kind, rows }: Props): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <ul className="claims" aria-label={kind === 'goals' ? 'Goals' : 'What happened'}>
      {rows.map(({ claim, verdict }, index) => (
        <li key={index}>
          <Mark kind={kind} verdict={verdict} />
          <div className="grow">
            <InlineMarkdown text={claim.text} />
            {verdict?.holds === false && (
              <p className="claim-found">
                <Sentence text={verdict.found} />
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
