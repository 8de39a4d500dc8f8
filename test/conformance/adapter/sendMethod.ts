import type { Broker } from '../../../src/broker/Broker';
import type { CommandResult } from '../../../src/broker/channels/commands';
import type { Reply } from '../../../src/broker/errors';
import type { Binding } from '../../../src/broker/topology/types';
import type { ChannelStep, Observation } from '../caseFormat';
import { seenMessage, toTable } from './values';

/** Gives the reply of a method that has one. */
export function sendMethod(broker: Broker, channel: number, step: ChannelStep): Reply<CommandResult> | void {
  switch (step.op) {
    case 'channel.close':
      return broker.closeChannel(channel);
    case 'exchange.declare': {
      const { exchange: name, type = 'direct', args } = step;
      return broker.declareExchange(channel, { ...step, name, type, arguments: toTable(args) });
    }
    case 'exchange.delete':
      return broker.deleteExchange(channel, step.exchange, step.ifUnused);
    case 'queue.declare':
      return broker.declareQueue(channel, { ...step, name: step.queue, arguments: toTable(step.args) });
    case 'queue.delete':
      return broker.deleteQueue(channel, step.queue, step);
    case 'queue.purge':
      return broker.purge(channel, step.queue);
    case 'exchange.bind':
    case 'queue.bind':
      return broker.bind(channel, toBinding(step));
    case 'exchange.unbind':
    case 'queue.unbind':
      return broker.unbind(channel, toBinding(step));
    case 'publish':
      return void broker.publish(channel, { ...step, routingKey: step.key, headers: toTable(step.headers) });
    case 'get':
      return broker.get(channel, step.queue, step.noAck);
    case 'qos':
      return broker.qos(channel, step.prefetch, step.global);
    case 'consume':
      return broker.consume(channel, { ...step, consumerTag: step.consumer, arguments: toTable(step.args) });
    case 'cancel':
      return broker.cancel(channel, step.consumer);
    case 'ack':
      return broker.ack(channel, step.tag, step.multiple);
    case 'nack':
      return broker.nack(channel, step.tag, step.requeue ?? false, step.multiple);
    case 'reject':
      return broker.nack(channel, step.tag, step.requeue ?? false);
  }
}

/** A step's own observation, from the value that answered it. */
export function seenAnswer(step: ChannelStep, value: CommandResult): Observation {
  if (value === null) return step.op === 'get' ? { message: null } : {};
  if (typeof value === 'number') return { messages: value };
  if ('copy' in value) return { message: seenMessage(value.copy, value.deliveryTag) };
  const { queue, ...counts } = value;
  return 'queue' in step && step.queue === '' ? { queue, ...counts } : counts;
}

function toBinding(step: Extract<ChannelStep, { op: `${string}bind` }>): Binding {
  const rest = { routingKey: step.key, arguments: toTable(step.args) };
  return 'source' in step
    ? { source: step.source, destination: step.destination, destinationType: 'exchange', ...rest }
    : { source: step.exchange, destination: step.queue, destinationType: 'queue', ...rest };
}
