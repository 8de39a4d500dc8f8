import type { Copy } from '../../message';
import type { Consumer } from '../Consumer';
import type { Consumers } from '../Consumers';

export interface Handover {
  readonly copy: Copy;
  readonly consumer: Consumer;
}

/** Each consumer's share goes out in one piece, oldest consumer first. It shows in the tags of a shared channel. */
export function inSendingOrder(handovers: Handover[], consumers: Consumers): Handover[] {
  if (handovers.length < 2) return handovers;
  const lastOnChannel = new Map(handovers.map(({ consumer }) => [consumer.channel, consumer]));
  if (handovers.every(({ consumer }) => lastOnChannel.get(consumer.channel) === consumer)) return handovers;
  const ranks = new Map(Array.from(consumers.all.values(), (consumer, rank) => [consumer, rank]));
  return handovers.sort((a, b) => ranks.get(a.consumer)! - ranks.get(b.consumer)!);
}
