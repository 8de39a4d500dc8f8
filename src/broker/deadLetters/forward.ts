import type { Core } from '../Core';
import { isDelayed, offerFrom, routeMessage } from '../distribution';
import type { DeadLetterLoss } from '../events';
import type { Copy, Message } from '../message';
import type { Publisher } from '../queues/Queue';
import { isDeathCycle } from './deadLetterOf';

const NO_QUEUES: readonly string[] = [];

/** By default a dead letter is sent once, and nobody confirms it. */
export function sendAtMostOnce(core: Core, copy: Copy, message: Message, node: string): void {
  const { taken, failure } = forwardDeadLetter(core, copy, message, node, null, NO_QUEUES);
  if (failure && taken.length === 0) core.lose(copy, failure, 'dead');
  else core.emit({ type: 'dead-lettered', copy });
}

/** Offers a dead letter to each target that has not `alreadyTaken` it. A cycle is cut for that target only. */
export function forwardDeadLetter(
  core: Core,
  copy: Copy,
  message: Message,
  node: string,
  publisher: Publisher | null,
  alreadyTaken: readonly string[],
): { taken: readonly string[]; failure: DeadLetterLoss | null } {
  const exchange = core.topology.exchanges.get(message.exchange);
  if (!exchange) return { taken: alreadyTaken, failure: 'dead-letter-exchange-missing' };
  const parent = copy.id;
  const route = routeMessage(core, exchange, message, parent, node);
  const taken = alreadyTaken.slice();
  let refused = false;
  for (const queue of route.queues) {
    if (alreadyTaken.includes(queue)) continue;
    if (isDeathCycle(message, queue)) {
      core.emit({ type: 'refused', message, parent, queue, reason: 'cycle', setting: null });
    } else if (offerFrom(core, node, core.editQueue(queue)!, message, parent, publisher)) taken.push(queue);
    else refused = true;
  }
  if (refused) return { taken, failure: 'dead-letter-refused' };
  if (taken.length > 0 || isDelayed(route)) return { taken, failure: null };
  return { taken, failure: route.queues.length > 0 ? 'dead-letter-cycle' : 'dead-letter-unroutable' };
}
