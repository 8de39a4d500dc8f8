import type { ReactElement } from 'react';
import { nodeId } from '../../../scenario/graphIds';
import { Fold } from '../controls/Fold';
import { EffectsView } from './EffectsView';
import { useEffects } from './useEffects';

/** Shows nothing until a policy matches the exchange. */
export function ExchangeEffects({ name }: { readonly name: string }): ReactElement | null {
  const effects = useEffects(nodeId('exchange', name));
  if (!effects?.policies.length) return null;
  return (
    <Fold title="In effect" gist={effects.policies.map(({ outcome, policy }) => outcome === 'won' && policy.name)}>
      <EffectsView effects={effects} />
    </Fold>
  );
}
