import { Broker } from '../../../src/broker/Broker';
import type { Delivery } from '../../../src/broker/events';
import { EMPTY_TABLE } from '../../../src/broker/fieldValue';
import { EXCHANGE, keysOf, queuesOf, type Flow } from '../workloads/flows';

/** Sets a flow up, and returns the work of playing it, which gives the number of deliveries. */
export function throughBroker(flow: Flow, publishes: number): () => number {
  const inbox: Delivery[] = [];
  const broker = new Broker((event) => {
    if (event.type === 'delivered') inbox.push(event);
  });
  const publisher = declare(broker, flow);
  const keys = keysOf(flow, publishes);
  return () => {
    let deliveries = 0;
    for (const routingKey of keys) {
      broker.publish(publisher, { exchange: EXCHANGE, routingKey, body: 'body' });
      for (let delivery = inbox.pop(); delivery; delivery = inbox.pop(), deliveries++) {
        if ((delivery.copy.message.deaths[0]?.count ?? 0) < flow.rejections)
          broker.nack(delivery.channel, delivery.deliveryTag, false);
        else broker.ack(delivery.channel, delivery.deliveryTag);
      }
    }
    return deliveries;
  };
}

function declare(broker: Broker, flow: Flow): number {
  const connection = broker.openConnection('bench')!;
  const publisher = broker.openChannel(connection)!;
  broker.declareExchange(publisher, { name: EXCHANGE, type: flow.type });
  for (const queue of queuesOf(flow)) {
    const args = new Map(flow.rejections > 0 ? [['x-dead-letter-exchange', EXCHANGE]] : []);
    broker.declareQueue(publisher, { name: queue, durable: true, arguments: args });
    for (let consumer = 0; consumer < flow.consumersPerQueue; consumer++) {
      const channel = broker.openChannel(connection)!;
      broker.qos(channel, flow.prefetch);
      broker.consume(channel, { queue, consumerTag: 'bench' });
    }
  }
  for (const [routingKey, destination] of flow.bindings) {
    broker.bind(publisher, {
      source: EXCHANGE,
      destination,
      destinationType: 'queue',
      routingKey,
      arguments: EMPTY_TABLE,
    });
  }
  return publisher;
}
