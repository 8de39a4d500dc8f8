import type { Broker } from '../../broker/Broker';
import type { QueueView } from '../../broker/views';
import { quoted } from '../../scenario/problem';
import { exchangeLabel } from '../prose';
import type { DeadLetterChange, DeadLetterTarget } from './diff';

/** Queues in both designs whose dead letters are sent elsewhere, whether an argument or a policy says so. */
export function diffDeadLetters(oldBroker: Broker, newBroker: Broker): DeadLetterChange[] {
  return Array.from(newBroker.queues()).flatMap((queue) => {
    const old = oldBroker.queue(queue.name);
    if (!old) return [];
    const [before, after] = [deadLetterTarget(old), deadLetterTarget(queue)];
    if (before?.exchange === after?.exchange && before?.routingKey === after?.routingKey) return [];
    const message = `Dead letters of ${quoted(queue.name)} went ${describe(before)} and now go ${describe(after)}.`;
    return [{ queue: queue.name, before, after, message }];
  });
}

function deadLetterTarget({ settings }: QueueView): DeadLetterTarget | null {
  if (!settings.deadLetterExchange) return null;
  return { exchange: settings.deadLetterExchange.value, routingKey: settings.deadLetterRoutingKey?.value };
}

function describe(target: DeadLetterTarget | null): string {
  if (!target) return 'nowhere';
  const key = target.routingKey === undefined ? 'their own key' : `key ${quoted(target.routingKey)}`;
  return `to ${exchangeLabel(target.exchange)} with ${key}`;
}
