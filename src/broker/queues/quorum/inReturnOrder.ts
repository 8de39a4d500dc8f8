import type { Delivery } from '../../events';
import type { Consumer } from '../Consumer';

/** Consumer by consumer, oldest first, and then each `basic.get`, whose delivery tags RabbitMQ sorts as text. */
export function inReturnOrder(deliveries: readonly Delivery[], consumers: readonly Consumer[]): Delivery[] {
  const ranks = new Map(consumers.map(({ key, tag }, index) => [key, tag === null ? consumers.length : index]));
  return deliveries.toSorted((a, b) => {
    if (a.consumerKey === b.consumerKey) return a.deliveryTag - b.deliveryTag;
    return ranks.get(a.consumerKey)! - ranks.get(b.consumerKey)! || (a.consumerKey < b.consumerKey ? -1 : 1);
  });
}
