import type { ConfirmChannel, ConsumeMessage, Message } from 'amqplib';
import type { ChannelStep, Observation, SeenMessage } from '../../caseFormat';
import { tableToWire } from './wireValues';

export interface Receiver {
  readonly describe: (message: Message) => SeenMessage;
  /** Null when the broker cancels the consumer. */
  readonly receive: (consumer: string, message: ConsumeMessage | null) => void;
}

/** Sends a step's AMQP method, and gives the step's own observation. Rejects if the broker refuses it. */
export async function callMethod(channel: ConfirmChannel, step: ChannelStep, receiver: Receiver): Promise<Observation> {
  switch (step.op) {
    case 'queue.declare':
      return declareQueue(channel, step);
    case 'queue.delete':
      return { messages: (await channel.deleteQueue(step.queue, step)).messageCount };
    case 'queue.purge':
      return { messages: (await channel.purgeQueue(step.queue)).messageCount };
    case 'publish':
      return publish(channel, step);
    case 'get': {
      const message = await channel.get(step.queue, step);
      return { message: message ? receiver.describe(message) : null };
    }
    default:
      await callSilentMethod(channel, step, receiver);
      return {};
  }
}

function callSilentMethod(channel: ConfirmChannel, step: ChannelStep, { receive }: Receiver): unknown {
  const args = tableToWire('args' in step ? step.args : undefined);
  const delivery = { fields: { deliveryTag: 'tag' in step ? step.tag : 0 } } as Message;
  switch (step.op) {
    case 'exchange.declare':
      if (step.passive) return channel.checkExchange(step.exchange);
      return channel.assertExchange(step.exchange, step.type!, { durable: false, ...step, arguments: args });
    case 'exchange.delete':
      return channel.deleteExchange(step.exchange, step);
    case 'exchange.bind':
      return channel.bindExchange(step.destination, step.source, step.key, args);
    case 'exchange.unbind':
      return channel.unbindExchange(step.destination, step.source, step.key, args);
    case 'queue.bind':
      return channel.bindQueue(step.queue, step.exchange, step.key, args);
    case 'queue.unbind':
      return channel.unbindQueue(step.queue, step.exchange, step.key, args);
    case 'qos':
      return channel.prefetch(step.prefetch, step.global);
    case 'consume': {
      const options = { ...step, consumerTag: step.consumer, arguments: args };
      return channel.consume(step.queue, (message) => receive(step.consumer, message), options);
    }
    case 'cancel':
      return channel.cancel(step.consumer);
    case 'ack':
      return channel.ack(delivery, step.multiple);
    case 'nack':
      return channel.nack(delivery, step.multiple, step.requeue ?? false);
    case 'reject':
      return channel.reject(delivery, step.requeue ?? false);
    case 'channel.close':
      return channel.close();
    default:
      throw new Error(`Unknown step: ${step.op}`);
  }
}

async function declareQueue(
  channel: ConfirmChannel,
  step: ChannelStep & { op: 'queue.declare' },
): Promise<Observation> {
  const { queue, messageCount, consumerCount } = await (step.passive
    ? channel.checkQueue(step.queue)
    : channel.assertQueue(step.queue, { durable: false, ...step, arguments: tableToWire(step.args) }));
  return { messages: messageCount, consumers: consumerCount, ...(step.queue === '' && { queue }) };
}

function publish(channel: ConfirmChannel, step: ChannelStep & { op: 'publish' }): Promise<Observation> {
  const saw: Observation = {};
  const onReturn = ({ fields }: { fields: { replyCode: number; replyText: string } }) => {
    saw.returned = { code: fields.replyCode, text: fields.replyText };
  };
  channel.on('return', onReturn);
  return new Promise((resolve, reject) => {
    const options = { ...step, headers: tableToWire(step.headers) };
    channel.publish(step.exchange, step.key, Buffer.from(step.body), options, (error: Error | null) => {
      channel.off('return', onReturn);
      if (error && error.message !== 'message nacked') reject(error);
      else resolve({ confirm: error ? 'nack' : 'ack', ...saw });
    });
  });
}
