import type { Binding } from '../../broker/topology/types';
import { nodeId, type BindingEdge } from '../../scenario/graphIds';

export function edgeOf({ source, destination, destinationType, routingKey, arguments: table }: Binding): BindingEdge {
  const to = nodeId(destinationType, destination);
  return { kind: 'binding', from: nodeId('exchange', source), to, routingKey, arguments: table };
}
