import type { ReactElement } from 'react';
import type { Fate } from '../../simulation/ledger/Fates';
import { Badge } from '../widgets/Badge';
import type { Tone } from '../widgets/Notice';

const FATES: Record<Fate, { readonly label: string; readonly tone: Tone }> = {
  'confirmed-safe': { label: 'Confirmed and safe', tone: 'good' },
  'lost-unnoticed': { label: 'Lost without the producer knowing', tone: 'bad' },
  refused: { label: 'Refused, and the producer was told', tone: 'warn' },
  'processed-twice': { label: 'Processed twice', tone: 'warn' },
};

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
