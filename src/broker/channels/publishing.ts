import { stallPublish } from '../cluster/stalled';
import type { Core } from '../Core';
import { isDelayed, offerFrom, routeMessage } from '../distribution';
import { refuse, refuseIf, resource } from '../errors';
import { requireExchange } from '../topology/lookup';
import type { Channel } from './Channel';
import type { PublishCommand } from './commands';

/** The ack comes when every queue has taken the message. The first refusal brings a nack, and nothing is rolled back. */
export function publish(core: Core, channel: Channel, command: PublishCommand): null {
  const { message, sequence, mandatory } = command;
  const exchange = requireExchange(core, message.exchange);
  if (exchange.definition.internal) {
    refuse('ACCESS_REFUSED', `cannot publish to internal ${resource('exchange', message.exchange)}`);
  }
  refuseIf(command.error);
  const route = routeMessage(core, exchange, message, null, channel.node);
  if (route.queues.length === 0) {
    if (!isDelayed(route)) core.emit({ type: 'unroutable', message, returned: mandatory });
    if (mandatory) core.emit({ type: 'returned', channel: channel.id, message });
  }
  let ack = true;
  let unanswered = 0;
  for (const name of route.queues) {
    const queue = core.editQueue(name)!;
    if (!core.serves(queue, channel.node) && queue.definition.type !== 'classic') {
      stallPublish(core, queue, channel, command);
      unanswered++;
    } else if (!offerFrom(core, channel.node, queue, message, null, channel)) ack = false;
  }
  if (sequence === 0) return null;
  if (ack && unanswered > 0) channel.unconfirmed.set(sequence, unanswered);
  else core.emit({ type: 'confirmed', channel: channel.id, sequence, message, ack });
  return null;
}
