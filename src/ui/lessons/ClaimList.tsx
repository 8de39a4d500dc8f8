import { Circle, CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Claim } from '../../scenario/schema/lesson';
import type { Verdict } from '../../simulation/judge/judge';
import { Sentence } from '../findings/Sentence';
import { InlineMarkdown } from './Markdown';

interface Props {
  readonly label: string;
  /** A claim without a verdict has yet to be judged. */
  readonly rows: readonly { readonly claim: Claim; readonly verdict?: Verdict }[];
}

function Mark({ verdict }: { readonly verdict?: Verdict }): ReactElement {
  if (!verdict) return <Circle aria-hidden />;
  return verdict.holds ? (
    <CircleCheck className="is-right" role="img" aria-label="Met:" />
  ) : (
    <CircleX className="is-wrong" role="img" aria-label="Not met:" />
  );
}

export function ClaimList({ label, rows }: Props): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <ul className="claims" aria-label={label}>
      {rows.map(({ claim, verdict }, index) => (
        <li key={index}>
          <Mark verdict={verdict} />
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
