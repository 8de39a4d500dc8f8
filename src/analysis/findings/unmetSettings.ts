import type { FieldValue } from '../../broker/fieldValue';
import type { RouteStep } from '../../broker/topology/types';
import { messageClasses } from '../search/messageClasses';
import { byName, deliver, MAX_REPEATS, repeated, sending, undisturbed, rejection } from './demonstrations';
import type { Design } from './Design';
import type { Demonstration } from './finding';

/** Shows a message doing without one of these settings, which are spelt as in a policy and were meant to apply. */
export function showUnmet(
  design: Design,
  kind: 'queue' | 'exchange',
  name: string,
  meant: Iterable<readonly [key: string, value: FieldValue]>,
): Demonstration | undefined {
  const settings = new Map(meant);
  if (kind === 'queue') return onQueue(design, name, settings);
  return settings.has('alternate-exchange') ? unroutable(design, name) : undefined;
}

/** Only where the queue has no such setting from elsewhere, and no other that would take the message away first. */
function onQueue(design: Design, name: string, meant: ReadonlyMap<string, FieldValue>): Demonstration | undefined {
  const { type, settings } = design.queues.get(name)!;
  const { deadLetterExchange, messageTtl, maxLength, expires } = settings;
  if (type === 'stream' || messageTtl?.value === 0 || maxLength?.value === 0) return undefined;
  const arrival = byName(name);
  if (meant.has('dead-letter-exchange') && !deadLetterExchange) {
    return rejection(design, name, arrival);
  }
  const [ttlMs, length] = [meant.get('message-ttl'), meant.get('max-length')];
  if (typeof ttlMs === 'number' && ttlMs >= 0 && !messageTtl && !expires) {
    return undisturbed(design, [name], deliver(arrival), ttlMs + 1);
  }
  if (typeof length !== 'number' || length < 0 || length > MAX_REPEATS || maxLength) return undefined;
  return undisturbed(design, [name], repeated(length + 1, deliver(arrival)));
}

function unroutable(design: Design, exchange: string): Demonstration | undefined {
  const missed = design.search(exchange, (budget) =>
    messageClasses([design.graph.conditionsOf(exchange)], undefined, budget).find((message) => {
      const [{ bindings, alternate }] = design.route(exchange, message, budget).steps as [RouteStep];
      return bindings.length === 0 && alternate === null;
    }),
  );
  return missed && sending(design, exchange, missed);
}
