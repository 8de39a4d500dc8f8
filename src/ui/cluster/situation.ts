import type { NodeView } from '../../broker/views';

export function isPartitioned(nodes: readonly NodeView[]): boolean {
  return nodes.some(({ side }) => side !== nodes[0]!.side);
}

/** What matters most about the nodes right now, in a sentence; undefined while all is well. */
export function situationOf(nodes: readonly NodeView[]): string | undefined {
  const running = nodes.filter(({ state }) => state === 'running');
  const stranded = running.filter(({ hasMajority }) => !hasMajority).map(({ name }) => name);
  if (nodes.some(({ state }) => state === 'booting')) {
    return 'A starting node refuses connections until a majority is up, and gives up after 5 minutes.';
  }
  if (running.length === 0) return 'Every connection is refused. TTLs go on running meanwhile.';
  if (stranded.length > 0) {
    return `No majority on ${stranded.join(', ')}: local classic queues work, but declaring and binding wait.`;
  }
  if (running.some(({ memoryAlarm }) => memoryAlarm)) {
    return 'Low on memory: a connection that publishes is blocked. The others go on consuming.';
  }
  if (running.length < nodes.length) return `${running.length} of ${nodes.length} nodes run, which is a majority.`;
  return undefined;
}
