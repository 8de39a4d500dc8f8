import type { ReactElement } from 'react';
import { writtenBinding } from '../../../scenario/edits/writtenBinding';
import { edgeId, type BindingEdge } from '../../../scenario/graphIds';
import { useRun } from '../../store/runState';
import { ActionButton, RunningBroker } from './RunningBroker';

export function BindingActions({ edge }: { readonly edge: BindingEdge }): ReactElement {
  const edges = useRun((run) => run.topology?.edges);
  const id = edgeId(edge);
  const bound = edges?.some((other) => other.to === edge.to && edgeId(other) === id);
  const binding = writtenBinding(edge);
  return (
    <RunningBroker status={bound ? 'bound' : 'not bound'}>
      <ActionButton action={bound ? { unbind: binding } : { bind: binding }} done={bound ? 'Unbound' : 'Bound'}>
        {bound ? 'Unbind now' : 'Bind now'}
      </ActionButton>
    </RunningBroker>
  );
}
