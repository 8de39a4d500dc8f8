import type { Core } from '../Core';
import { amqpError } from '../errors';
import { DEFAULT_CONSUMER_TIMEOUT } from '../policies/settings';
import { closeChannels } from './closing';

/** Only the oldest delivery is looked at, against the timeout of its own queue. */
export function checkConsumerTimeout(core: Core, id: number): void {
  const channel = core.channels.edit(id);
  if (!channel) return;
  channel.timeoutCheckSet = false;
  const oldest = channel.unacked.oldest();
  if (!oldest) return;
  const timeoutMs = (core.readQueue(oldest.copy.queue)?.settings.consumerTimeout ?? DEFAULT_CONSUMER_TIMEOUT).value;
  if (core.nowMs - oldest.timeMs <= timeoutMs) return channel.setTimeoutCheck(core);
  const error = amqpError(
    'PRECONDITION_FAILED',
    `delivery acknowledgement on channel ${channel.number} timed out. Timeout value used: ${timeoutMs} ms. ` +
      'This timeout value can be configured, see consumers doc guide to learn more',
  );
  closeChannels(core, [channel], 'consumer-timeout', error);
}
