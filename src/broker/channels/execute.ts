import type { Core } from '../Core';
import { bind, unbind } from '../topology/bindingMethods';
import { declareExchange, deleteExchange } from '../topology/exchangeMethods';
import { declareQueue, deleteQueue, purgeQueue } from '../topology/queueMethods';
import type { Channel } from './Channel';
import type { Command, CommandResult } from './commands';
import { cancel, consume, get, qos } from './consuming';
import { publish } from './publishing';
import { settle } from './settling';

/** Throws a `Refusal`, or `MustWait` before it has changed anything, so that it can be tried again. */
export function execute(core: Core, channel: Channel, command: Command): CommandResult {
  switch (command.method) {
    case 'basic.publish':
      return publish(core, channel, command);
    case 'settle':
      return settle(core, channel, command.tag, command.multiple, command.settlement);
    case 'basic.get':
      return get(core, channel, command.queue, command.noAck);
    case 'basic.consume':
      return consume(core, channel, command.subscription);
    case 'basic.cancel':
      return cancel(core, channel, command.consumerTag);
    case 'basic.qos':
      return qos(core, channel, command.prefetch, command.global);
    case 'exchange.declare':
      return declareExchange(core, channel, command.declaration);
    case 'exchange.delete':
      return deleteExchange(core, channel, command.exchange, command.ifUnused);
    case 'queue.declare':
      return declareQueue(core, channel, command.declaration);
    case 'queue.delete':
      return deleteQueue(core, channel, command.queue, command.conditions);
    case 'queue.purge':
      return purgeQueue(core, channel, command.queue);
    case 'bind':
      return bind(core, channel, command.binding);
    case 'unbind':
      return unbind(core, channel, command.binding);
  }
}
