import { splitNodeId, type NodeId } from '../../../scenario/graphIds';
import type { Hop } from '../../../worker/frame';

const MAX_OUTCOMES = 6;

function outcomeOf({ kind, to, copy, label }: Hop): string | null {
  const nameOf = (id: NodeId): string => splitNodeId(id).name;
  switch (kind) {
    case 'deliver':
      return `delivered to ${nameOf(to)}`;
    case 'ack':
      return `acked by ${nameOf(to)}`;
    case 'expire':
      return `expired in ${nameOf(to)}`;
    case 'requeue':
      return label ?? `requeued in ${nameOf(to)}`;
    case 'dead-letter':
      return `dead-lettered to ${nameOf(to)}`;
    case 'drop':
      return `dropped at ${nameOf(to)} (${label})`;
    case 'return':
      return `returned to ${nameOf(to)}`;
    default:
      return copy === null ? null : `reached ${nameOf(to)}`;
  }
}

/** What the dots show, in a sentence for a screen reader. Empty when nothing came of it. */
export function describeJourney(hops: readonly Hop[]): string {
  const outcomes = hops.flatMap((hop) => {
    const outcome = outcomeOf(hop);
    return outcome === null ? [] : [{ message: hop.message, outcome }];
  });
  const told = outcomes.slice(0, MAX_OUTCOMES).map(({ message, outcome }, index) => {
    return message === outcomes[index - 1]?.message ? outcome : `Message ${message} ${outcome}`;
  });
  const rest = outcomes.length > MAX_OUTCOMES ? `, and ${outcomes.length - MAX_OUTCOMES} more` : '';
  return told.length > 0 ? `${told.join(', ')}${rest}.` : '';
}
