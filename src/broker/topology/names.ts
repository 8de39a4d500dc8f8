import type { Channel } from '../channels/Channel';
import { refuse } from '../errors';

/** RabbitMQ drops line breaks from names that are declared, deleted or bound. */
export function withoutLineBreaks(name: string): string {
  return name.replace(/[\r\n]/g, '');
}

export function assertNotReserved(kind: 'exchange' | 'queue', name: string): void {
  if (name.startsWith('amq.')) refuse('ACCESS_REFUSED', `${kind} name '${name}' contains reserved prefix 'amq.*'`);
}

export function assertNotDefault(exchange: string): void {
  if (exchange === '') refuse('ACCESS_REFUSED', 'operation not permitted on the default exchange');
}

/** An empty queue name stands for the queue last declared on the channel. */
export function expandQueueName(channel: Channel, name: string): string {
  return name || channel.lastQueue || refuse('NOT_FOUND', 'no previously declared queue');
}
