import type { ReactElement } from 'react';
import { nodeId } from '../../../scenario/graphIds';
import { EffectsView } from './EffectsView';
import { useEffects } from './useEffects';

export function QueueEffects({ name }: { readonly name: string }): ReactElement | undefined {
  const effects = useEffects(nodeId('queue', name));
  if (effects === null) return <p className="muted">The running broker does not have this queue.</p>;
  return effects && <EffectsView effects={effects} />;
}
