import type { Setting } from '../../broker/policies/types';
import type { QueueView } from '../../broker/views';
import type { Budget } from '../search/Budget';
import { Arrivals, asDeadLetter, conditionsAfterDeath, type Arrival } from './Arrivals';
import type { Design } from './Design';

/** The settings by which a queue ends a message's stay without any consumer rejecting it. */
export function automaticDeaths({ type, settings }: QueueView): Setting<number>[] {
  if (type === 'stream') return [];
  const { messageTtl, maxLength, maxLengthBytes, deliveryLimit, overflow } = settings;
  const limits = overflow?.value === 'reject-publish' ? [] : [maxLength, maxLengthBytes];
  return [messageTtl, ...limits, deliveryLimit].filter((it): it is Setting<number> => it !== null && it.value >= 0);
}

/** One class of the messages that reach a queue, and the queues that it goes to when it dies there. */
export interface DeadLetterRoute {
  readonly arrival: Arrival;
  readonly targets: readonly string[];
}

export function* deadLetterRoutes(design: Design, queue: QueueView, budget: Budget): Generator<DeadLetterRoute> {
  const exchange = queue.settings.deadLetterExchange!.value;
  const conditions = conditionsAfterDeath(queue, design.conditionsOnward(exchange));
  for (const arrival of new Arrivals(design, budget).intoQueue(queue.name, conditions)) {
    yield { arrival, targets: design.route(exchange, asDeadLetter(queue, arrival.message), budget).queues };
  }
}
