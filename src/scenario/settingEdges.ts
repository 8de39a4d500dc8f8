import type { ExchangeView, QueueView } from '../broker/views';
import { firstStop } from './designEdges';
import { type Edge, nodeId } from './graphIds';

// The paths in effect on a broker. Unlike those that the document draws, they include what policies add.

export function alternateEdge({ name, alternate }: ExchangeView): Edge[] {
  return firstStop(alternate?.value, undefined).map((to) => ({
    kind: 'alternate',
    from: nodeId('exchange', name),
    to,
  }));
}

export function deadLetterEdge({ name, settings }: QueueView): Edge[] {
  const from = nodeId('queue', name);
  return firstStop(settings.deadLetterExchange?.value, settings.deadLetterRoutingKey?.value).map((to) => ({
    kind: 'dead-letter',
    from,
    to,
  }));
}
