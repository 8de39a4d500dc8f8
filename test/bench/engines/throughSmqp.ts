import { Broker } from 'smqp';
import { EXCHANGE, keysOf, queuesOf, type Flow } from '../workloads/flows';

/** Sets a flow up, and returns the work of playing it, which gives the number of deliveries. */
export function throughSmqp(flow: Flow, publishes: number): () => number {
  const broker = new Broker();
  let deliveries = 0;
  // smqp has no fanout type, and keeps no count of a message's deaths.
  broker.assertExchange(EXCHANGE, flow.type === 'direct' ? 'direct' : 'topic');
  for (const queue of queuesOf(flow)) {
    broker.assertQueue(queue, { autoDelete: false, ...(flow.rejections > 0 && { deadLetterExchange: EXCHANGE }) });
    for (let consumer = 0; consumer < flow.consumersPerQueue; consumer++) {
      broker.consume(
        queue,
        (_, message) => (++deliveries % (flow.rejections + 1) === 0 ? message.ack() : message.nack(false, false)),
        { prefetch: flow.prefetch },
      );
    }
  }
  for (const [key, queue] of flow.bindings) broker.bindQueue(queue, EXCHANGE, key);
  const keys = keysOf(flow, publishes);
  return () => {
    for (const key of keys) broker.publish(EXCHANGE, key, 'body');
    return deliveries;
  };
}
