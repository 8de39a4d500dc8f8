import { argumentWins, type SettingSources } from '../policies/SettingSources';
import type { QueueSettings } from '../policies/types';

/** The settings that classic and quorum queues settle in the same way. */
export function commonSettings(sources: SettingSources): Partial<QueueSettings> {
  return {
    messageTtl: sources.number('message-ttl'),
    expires: sources.number('expires'),
    maxLength: sources.number('max-length'),
    maxLengthBytes: sources.number('max-length-bytes'),
    deadLetterExchange: sources.text('dead-letter-exchange', argumentWins),
    deadLetterRoutingKey: sources.text('dead-letter-routing-key', argumentWins),
    singleActiveConsumer: sources.flag('single-active-consumer'),
  };
}
