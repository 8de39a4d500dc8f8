import type { Core } from './Core';
import type { Message } from './message';
import type { Publisher, Queue } from './queues/Queue';
import { delayMsOf, NO_ROUTE, route } from './routing/route';
import type { Exchange } from './topology/Exchange';
import type { Route } from './topology/types';

/** A message that an `x-delayed-message` exchange keeps, on the node where it arrived. */
export interface DelayedMessage {
  readonly kind: 'delayed';
  readonly exchange: string;
  readonly message: Message;
  readonly parent: number | null;
  readonly node: string;
}

/** Routes a message and says so. It is for the caller to offer it to the queues. */
export function routeMessage(
  core: Core,
  exchange: Exchange | undefined,
  message: Message,
  parent: number | null,
  node: string,
): Route {
  const found = exchange ? route(core.topology, exchange, message, true) : NO_ROUTE;
  core.emit({ type: 'routed', message, parent, route: found });
  for (const step of found.steps) {
    if (step.stopped !== 'delayed') continue;
    const dueMs = core.nowMs + delayMsOf(message);
    core.timers.add(dueMs, { kind: 'delayed', exchange: step.exchange, message, parent, node });
    core.emit({ type: 'delayed', message, exchange: step.exchange, dueMs });
  }
  return found;
}

export function isDelayed({ steps }: Route): boolean {
  return steps.some(({ stopped }) => stopped === 'delayed');
}

/** Returns whether the queue could be reached from the node and took the message. */
export function offerFrom(
  core: Core,
  node: string,
  queue: Queue,
  message: Message,
  parent: number | null,
  publisher: Publisher | null,
): boolean {
  const reachable = core.serves(queue, node) || (publisher === null && logsWithoutMajority(core, queue, node));
  if (reachable) return queue.offer(core, message, parent, publisher);
  refuseUnavailable(core, queue, message, parent);
  return false;
}

/** A quorum queue's last leader writes down what needs no answer, and commits it when its majority is back. */
function logsWithoutMajority(core: Core, { definition, leader, lastLeader, electionMs }: Queue, node: string): boolean {
  return (
    definition.type === 'quorum' && leader === null && electionMs === null && core.cluster.reaches(node, lastLeader)
  );
}

export function refuseUnavailable(core: Core, queue: Queue, message: Message, parent: number | null): void {
  core.emit({ type: 'refused', message, parent, queue: queue.definition.name, reason: 'unavailable', setting: null });
}

/** The plugin negates `x-delay` on the way out, so that the message is not delayed again. */
export function releaseDelayed(core: Core, delayed: DelayedMessage): void {
  const { parent, node } = delayed;
  if (!core.cluster.isRunning(node)) return core.cluster.overdue.push(delayed);
  const headers = new Map(delayed.message.headers).set('x-delay', -delayMsOf(delayed.message));
  const message = { ...delayed.message, headers };
  const found = routeMessage(core, core.topology.exchanges.get(delayed.exchange), message, parent, node);
  if (found.queues.length === 0) core.emit({ type: 'unroutable', message, returned: false });
  for (const queue of found.queues) offerFrom(core, node, core.editQueue(queue)!, message, parent, null);
  core.emit({ type: 'released', messageId: message.id });
}
