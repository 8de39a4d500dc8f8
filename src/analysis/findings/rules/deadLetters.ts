import { routingHeaders, type DeathReason } from '../../../broker/message';
import type { Setting } from '../../../broker/policies/types';
import type { QueueView } from '../../../broker/views';
import { quoted } from '../../../scenario/problem';
import { exchangeLabel } from '../../prose';
import { isUnconditional } from '../../search/Conditions';
import type { Example } from '../../search/messageClasses';
import { asDeadLetter, type Arrival } from '../Arrivals';
import { automaticDeaths, deadLetterRoutes } from '../deaths';
import { anyArrival, rejection, deathBy } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { catchAllFix, deadLetterQueueFix } from '../fixes';
import { canDo } from '../reactions';
import { originOf, traitsOf } from '../wording';

const DEATH_HEADER = /^x-(first-|last-)?death/;

interface Loss {
  readonly arrival: Arrival;
  /** The limit that ends its stay, where the route depends on that. Otherwise a rejection shows the loss. */
  readonly limit?: Setting<number>;
}

export function* unroutableDeadLetters(design: Design): Generator<Mistake> {
  for (const [exchange, queues] of design.deadLetteringTo.lists) {
    if (isBeyondDoubt(design, exchange)) continue;
    const find = goesByDeath(design, exchange) ? firstLostByDeath : firstLost;
    for (const queue of queues) {
      const lost = design.graph.exchanges.has(exchange)
        ? find(design, queue)
        : { arrival: anyArrival(design, queue.name) };
      if (lost) yield describe(design, queue, lost);
    }
  }
}

/** It takes everything, or its routing cannot be foreseen. */
function isBeyondDoubt(design: Design, exchange: string): boolean {
  return (
    design.graph.linksFrom(exchange).some((link) => link.destinationType === 'queue' && isUnconditional(link)) ||
    design.unpredictable.has(exchange)
  );
}

function goesByDeath(design: Design, exchange: string): boolean {
  const tests = design.conditionsOnward(exchange).flatMap(({ headers }) => headers);
  return tests.some(({ pairs }) => pairs.some(([name]) => DEATH_HEADER.test(name)));
}

function firstLost(design: Design, queue: QueueView): Loss | undefined {
  return design.search(queue.name, (budget) =>
    deadLetterRoutes(design, queue, budget).find(({ targets }) => targets.length === 0),
  );
}

/** Tries each way of dying that the design gives the queue. How a message died before it got here is not known. */
function firstLostByDeath(design: Design, queue: QueueView): Loss | undefined {
  const exchange = queue.settings.deadLetterExchange!.value;
  const limits = automaticDeaths(queue);
  const rejects = limits.length === 0 || design.consumersOf.get(queue.name).some((it) => canDo(it, 'reject'));
  const causes = rejects ? [undefined, ...limits] : limits;
  return design.search(queue.name, (budget) => {
    for (const { arrival } of deadLetterRoutes(design, queue, budget)) {
      for (const limit of arrival.via.length === 0 ? causes : []) {
        const loss = { arrival, limit };
        if (design.route(exchange, withDeathHeaders(queue, loss), budget).queues.length === 0) return loss;
      }
    }
    return undefined;
  });
}

function reasonOf({ limit }: Loss): DeathReason {
  if (!limit) return 'rejected';
  return limit.key === 'message-ttl' ? 'expired' : limit.key === 'delivery-limit' ? 'delivery_limit' : 'maxlen';
}

function withDeathHeaders(queue: QueueView, loss: Loss): Example {
  const { message, publish } = loss.arrival;
  const death = {
    queue: queue.name,
    reason: reasonOf(loss),
    exchange: publish.exchange,
    lastExchange: publish.exchange,
    routingKeys: [message.key],
    count: 1,
    first: true,
    timeMs: 0,
    originalExpirationMs: null,
  };
  return asDeadLetter(queue, { ...message, headers: routingHeaders({ headers: message.headers, deaths: [death] }) });
}

function describe(design: Design, queue: QueueView, loss: Loss): Mistake {
  const { arrival, limit } = loss;
  const { deadLetterExchange, deadLetterRoutingKey, deadLetterStrategy } = queue.settings;
  const exchange = deadLetterExchange!.value;
  const exists = design.graph.exchanges.has(exchange);
  const target = `${quoted(queue.name)} dead-letters to ${exchangeLabel(exchange)}${originOf(deadLetterExchange!)}`;
  const byDeath = goesByDeath(design, exchange);
  const death = byDeath ? ` that died there as ${quoted(reasonOf(loss))}` : '';
  const cause = exists
    ? `where a message with ${traitsOf(asDeadLetter(queue, arrival.message))}${death} reaches no queue`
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
      : byDeath
        ? 'Add a binding for this queue and this reason, or give the exchange an alternate exchange.'
        : deadLetterRoutingKey
          ? `Bind a queue for ${quoted(deadLetterRoutingKey.value)}, or correct the dead-letter routing key.`
          : ownKeyAdvice,
    demonstration: limit ? deathBy(design, queue.name, limit, arrival) : rejection(design, queue.name, arrival),
    fix: catchAllFix(design, exchange) ?? deadLetterQueueFix(design, queue.name),
  };
}
