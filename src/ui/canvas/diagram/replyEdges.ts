import { nodeId, type Edge, type NodeId } from '../../../scenario/graphIds';
import type { Scenario } from '../../../scenario/schema/scenario';
import { append } from './graph';

/** From each consumer that replies, to the declared queues that requests able to reach it name in `reply_to`. */
export function replyEdges(scenario: Scenario, edges: readonly Edge[]): Edge[] {
  const repliers = scenario.consumers.filter(({ rules }) => rules.some((rule) => rule.do === 'reply'));
  if (repliers.length === 0) return [];
  const isReplier = new Set(repliers.map(({ name }) => nodeId('consumer', name)));
  const declared = new Set(scenario.queues.map(({ name }) => name));
  const next = new Map<NodeId, NodeId[]>();
  for (const { from, to } of edges) append(next, from, to);

  return [...requestersByReplyQueue(scenario)].flatMap(([queue, requesters]) => {
    const reached = new Set(declared.has(queue) ? requesters : []);
    for (const id of reached) for (const to of next.get(id) ?? []) reached.add(to);
    const to = nodeId('queue', queue);
    return [...reached].filter((id) => isReplier.has(id)).map((from): Edge => ({ kind: 'publish', from, to }));
  });
}

/** A request from the script counts as starting where it is published. */
function requestersByReplyQueue({ producers, script }: Scenario): Map<string, NodeId[]> {
  const requesters = new Map<string, NodeId[]>();
  for (const { name, reply_to: queue } of producers) if (queue) append(requesters, queue, nodeId('producer', name));
  for (const action of script) {
    if (action.kind !== 'publish' || !action.publish.reply_to) continue;
    const { exchange, routing_key: key } = action.publish;
    append(requesters, action.publish.reply_to, exchange ? nodeId('exchange', exchange) : nodeId('queue', key));
  }
  return requesters;
}
