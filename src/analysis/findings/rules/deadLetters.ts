import type { QueueView } from '../../../broker/views';
import { quoted } from '../../../scenario/problem';
import type { Budget } from '../../diff/Budget';
import { isUnconditional } from '../../diff/Conditions';
import { exchangeLabel } from '../../diff/diffDeadLetters';
import { Arrivals, asDeadLetter, conditionsAfterDeath, type Arrival } from '../Arrivals';
import { anyArrival, deliverAndReject, undisturbed } from '../demonstrations';
import type { Design } from '../Design';
import type { Demonstration, Mistake } from '../finding';
import { catchAllFix, deadLetterQueueFix } from '../fixes';
import { originOf, traitsOf } from '../wording';

const DEATH_HEADER = /^x-(first-|last-)?death/;

/** One class of the messages that reach a queue, and the queues that it goes to when it dies there. */
export interface Fate {
  readonly arrival: Arrival;
  readonly targets: readonly string[];
}

export function* fatesIn(design: Design, queue: QueueView, budget: Budget): Generator<Fate> {
  const exchange = queue.settings.deadLetterExchange!.value;
  const conditions = conditionsAfterDeath(queue, design.conditionsOnward(exchange));
  for (const arrival of new Arrivals(design, budget).intoQueue(queue.name, conditions)) {
    yield { arrival, targets: design.route(exchange, asDeadLetter(queue, arrival.message), budget).queues };
  }
}

export function rejection(design: Design, queue: string, arrival: Arrival): Demonstration {
  return undisturbed(design, [...arrival.via, queue], deliverAndReject(arrival, queue));
}

export function* unroutableDeadLetters(design: Design): Generator<Mistake> {
  for (const [exchange, queues] of design.deadLetteringTo.lists) {
    if (isBeyondDoubt(design, exchange)) continue;
    for (const queue of queues) {
      const lost = design.graph.exchanges.has(exchange) ? firstLost(design, queue) : anyArrival(design, queue.name);
      if (lost) yield describe(design, queue, lost);
    }
  }
}

/** It takes everything, or its routing cannot be foreseen, as when it goes by how a message died. */
function isBeyondDoubt(design: Design, exchange: string): boolean {
  const tests = design.conditionsOnward(exchange).flatMap(({ headers }) => headers);
  return (
    design.graph.linksFrom(exchange).some((link) => link.destinationType === 'queue' && isUnconditional(link)) ||
    tests.some(({ pairs }) => pairs.some(([name]) => DEATH_HEADER.test(name))) ||
    design.unpredictable.has(exchange)
  );
}

function firstLost(design: Design, queue: QueueView): Arrival | undefined {
  return design.search(queue.name, (budget) => {
    for (const { arrival, targets } of fatesIn(design, queue, budget)) if (targets.length === 0) return arrival;
    return undefined;
  });
}

function describe(design: Design, queue: QueueView, arrival: Arrival): Mistake {
  const { deadLetterExchange, deadLetterRoutingKey, deadLetterStrategy } = queue.settings;
  const exchange = deadLetterExchange!.value;
  const exists = design.graph.exchanges.has(exchange);
  const target = `${quoted(queue.name)} dead-letters to ${exchangeLabel(exchange)}${originOf(deadLetterExchange!)}`;
  const cause = exists
    ? `where a message with ${traitsOf(asDeadLetter(queue, arrival.message))} reaches no queue`
    : 'which is not declared';
  const result =
    deadLetterStrategy?.value === 'at-least-once'
      ? 'Such dead letters stay in the queue, taking up its room'
      : 'Such dead letters are dropped without an error';
  const ownKeyAdvice =
    'A dead letter keeps its own key. Make the dead-letter exchange a fanout, or set a dead-letter routing key that is bound.';
  return {
    rule: 'dead-letter-unroutable',
    ...design.at('queue', queue.name),
    path: design.settingPath('queue', queue.name, deadLetterExchange!),
    message: `${target}, ${cause}. ${result}.`,
    advice: !exists
      ? 'Declare the exchange and bind a queue to it, or correct its name.'
      : deadLetterRoutingKey
        ? `Bind a queue for ${quoted(deadLetterRoutingKey.value)}, or correct the dead-letter routing key.`
        : ownKeyAdvice,
    demonstration: rejection(design, queue.name, arrival),
    fix: catchAllFix(design, exchange) ?? deadLetterQueueFix(design, queue.name),
  };
}
