import type { ConsumerView, ProducerView } from '../../../worker/frame';
import type { RunState } from '../../store/runState';
import type { GraphNode } from '../diagram/graph';
import type { Counts } from '../messages/awaited';
import { useReadings } from './readings';

/** A queue's counters as its dots have them so far. Each node watches only its own figures. */
export function useCounts({ kind, name }: GraphNode): Counts {
  const isQueue = kind === 'queue';
  const ready = useReadings(({ run }) => (isQueue && run.queues.get(name)?.ready) || 0);
  const unacked = useReadings(({ run }) => (isQueue && run.queues.get(name)?.unacked) || 0);
  const awaited = useReadings((state) => (isQueue ? state.awaited.get(name) : undefined));
  return { ready: Math.max(0, ready - (awaited?.ready ?? 0)), unacked: Math.max(0, unacked - (awaited?.unacked ?? 0)) };
}

const USUAL_STATES = new Set([undefined, 'idle', 'busy', 'sending', 'done']);

export function clientView(run: RunState, { kind, name }: GraphNode): ProducerView | ConsumerView | undefined {
  return kind === 'producer' || kind === 'consumer' ? run[`${kind}s`].get(name) : undefined;
}

/** A word for a node that is not working as usual, or null. */
export function unusualState(run: RunState, node: GraphNode): string | null {
  if (node.kind === 'queue') return run.queues.get(node.name)?.available === false ? 'unavailable' : null;
  const state = clientView(run, node)?.state;
  return USUAL_STATES.has(state) ? null : state!;
}
