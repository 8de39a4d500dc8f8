import { ArrowRight, Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BindingExplanation } from '../../analysis/routing/explanation';
import { ProseText } from './ProseText';

export function Verdict({ matched }: { readonly matched: boolean }): ReactElement {
  return (
    <span className={`verdict ${matched ? 'hit' : 'miss'}`} role="img" aria-label={matched ? 'Match' : 'No match'}>
      {matched ? <Check aria-hidden /> : <X aria-hidden />}
    </span>
  );
}

export function Destination({ binding }: Pick<BindingExplanation, 'binding'>): ReactElement {
  const title = `${binding.destinationType} ${binding.destination}`;
  return (
    <span className="binding-destination" title={title}>
      <ArrowRight aria-hidden />
      <span className="visually-hidden">to {binding.destinationType} </span>
      <span className="truncate">{binding.destination}</span>
    </span>
  );
}

/** A hit can be seen at a glance, so its reason is only read aloud, unless headers leave room for doubt. */
export function BindingReason({ explanation }: { readonly explanation: BindingExplanation }): ReactElement {
  const { matched, reason, comparison } = explanation;
  const doubtful = comparison?.kind === 'headers' && !comparison.rows.some((row) => row.outcome === 'match');
  return (
    <p className={matched && !doubtful ? 'visually-hidden' : 'binding-reason'}>
      <ProseText text={reason} />
    </p>
  );
}
