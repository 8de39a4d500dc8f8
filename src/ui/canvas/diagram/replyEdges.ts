import { nodeId, type Edge, type NodeId } from '../../../scenario/graphIds';
import type { Scenario } from '../../../scenario/schema/scenario';

/** From each consumer that replies, to the declared queues that requests able to reach it name in `reply_to`. */
export function replyEdges(scenario: Scenario, edges: readonly Edge[]): Edge[] {
  const repliers = scenario.consumers.filter(({ rules }) => rules.some((rule) => rule.do === 'reply'));
  if (repliers.length === 0) return [];
  const isReplier = new Set(repliers.map(({ name }) => nodeId('consumer', name)));
  const declared = new Set(scenario.queues.map(({ name }) => name));
  const leaving = Map.groupBy(edges, ({ from }) => from);

  return [...requestersByReplyQueue(scenario)].flatMap(([queue, requesters]) => {
    const reached = new Set(declared.has(queue) ? requesters : []);
    for (const id of reached) for (const { to } of leaving.get(id) ?? []) reached.add(to);
    const to = nodeId('queue', queue);
    return [...reached].filter((id) => isReplier.has(id)).map((from): Edge => ({ kind: 'publish', from, to }));
  });
}

/** A request from the script counts as starting where it is published. */
function requestersByReplyQueue({ producers, script }: Scenario): Map<string, NodeId[]> {
  const requesters = new Map<string, NodeId[]>();
  for (const { name, reply_to: queue } of producers)
    if (queue) requesters.getOrInsert(queue, []).push(nodeId('producer', name));
  for (const action of script) {
    if (action.kind !== 'publish' || !action.publish.reply_to) continue;
    const { exchange, routing_key: key } = action.publish;
    requesters
      .getOrInsert(action.publish.reply_to, [])
      .push(exchange ? nodeId('exchange', exchange) : nodeId('queue', key));
  }
  return requesters;
}
