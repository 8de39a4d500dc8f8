import type { ReactElement } from 'react';
import type { Fate } from '../../simulation/ledger/Fates';
import { FATES } from '../ledger/fates';
import { Badge } from '../widgets/Badge';

export function FateBadges({ fates }: { readonly fates: readonly Fate[] }): ReactElement | null {
  if (fates.length === 0) return null;
  return (
    <p className="story-fates">
      {fates.map((fate) => (
        <Badge key={fate} tone={FATES[fate].tone}>
          {FATES[fate].label}
        </Badge>
      ))}
    </p>
  );
}
