import type { ReactElement } from 'react';
import { edgeId, splitNodeId, type BindingEdge } from '../../../scenario/graphIds';
import { useRun } from '../../store/runState';
import { ActionButton, RunningBroker } from './RunningBroker';

export function BindingActions({ edge }: { readonly edge: BindingEdge }): ReactElement {
  const edges = useRun((run) => run.topology?.edges);
  const id = edgeId(edge);
  const bound = edges?.some((other) => other.to === edge.to && edgeId(other) === id);
  const { kind, name: destination } = splitNodeId(edge.to);
  const binding = {
    source: splitNodeId(edge.from).name,
    destination,
    destination_type: kind === 'exchange' ? kind : undefined,
    routing_key: edge.routingKey,
    arguments: edge.arguments.size > 0 ? edge.arguments : undefined,
  };
  return (
    <RunningBroker status={bound ? 'bound' : 'not bound'}>
      <ActionButton action={bound ? { unbind: binding } : { bind: binding }} done={bound ? 'Unbound' : 'Bound'}>
        {bound ? 'Unbind now' : 'Bind now'}
      </ActionButton>
    </RunningBroker>
  );
}
