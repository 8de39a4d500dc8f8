import { splitNodeId, type Edge } from '../../../scenario/graphIds';

/** A line in words, for those who cannot see it. */
export function describeEdge(edge: Edge): string {
  const [from, to] = [splitNodeId(edge.from).name, splitNodeId(edge.to).name];
  const way = edge.to.startsWith('queue:') ? ' through the default exchange' : '';
  switch (edge.kind) {
    case 'binding':
      return `Binding from ${from} to ${to}${edge.routingKey === '' ? '' : ` with key ${edge.routingKey}`}`;
    case 'publish':
      return `${from} sends to ${to}${way}`;
    case 'consume':
      return `${from} delivers to ${to}`;
    case 'dead-letter':
      return `${from} sends dead letters to ${to}${way}`;
    case 'alternate':
      return `${from} passes what it cannot route to ${to}`;
  }
}
