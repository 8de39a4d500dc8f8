import type { Broker } from '../../broker/Broker';
import type { Binding } from '../../broker/topology/types';
import type { PublishInput } from '../../scenario/schema/publish';
import type { Scenario } from '../../scenario/schema/scenario';
import { declareDesign } from '../../simulation/declareDesign';
import { Approaches } from './Approaches';

export interface SampleTraffic {
  readonly publishes: readonly PublishInput[];
  /** Bindings that none of them passes through, such as those of an internal exchange that nothing leads to. */
  readonly unreached: number;
}

/** Messages that between them pass through every binding and reach every queue. The broker confirms each one's path. */
export function sampleTraffic(scenario: Scenario): SampleTraffic {
  const { broker } = declareDesign(scenario);
  const approaches = new Approaches(broker);
  const bindings = [...broker.exchanges()].flatMap((exchange) => [...exchange.bindings.values()]);
  const passed = new Set<Binding>();
  const publishes: PublishInput[] = [];
  for (const binding of bindings) {
    if (passed.has(binding)) continue;
    for (const candidate of approaches.to(binding)) {
      const path = bindingsPassed(broker, candidate);
      if (!path.includes(binding)) continue;
      publishes.push(candidate);
      for (const each of path) passed.add(each);
      break;
    }
  }
  // A message expires only at the head of its queue, so those that must expire go first.
  publishes.sort((a, b) => Number(a.expiration === undefined) - Number(b.expiration === undefined));
  const reached = new Set(
    [...passed].flatMap((binding) => (binding.destinationType === 'queue' ? binding.destination : [])),
  );
  const direct = [...broker.queues()].flatMap(({ name }) => (reached.has(name) ? [] : { routing_key: name }));
  return { publishes: [...publishes, ...direct], unreached: bindings.filter((binding) => !passed.has(binding)).length };
}

/** A message with an expiration goes on to the dead-letter exchanges of the queues that it reaches. */
function bindingsPassed(
  broker: Broker,
  { exchange = '', routing_key = '', headers, expiration }: PublishInput,
): Binding[] {
  const route = broker.route(exchange, [routing_key], headers);
  const afterDeath = (expiration === undefined ? [] : route.queues).flatMap((name) => {
    const { deadLetterExchange, deadLetterRoutingKey } = broker.queue(name)?.settings ?? {};
    if (!deadLetterExchange) return [];
    return broker.route(deadLetterExchange.value, [deadLetterRoutingKey?.value ?? routing_key], headers).steps;
  });
  return [...route.steps, ...afterDeath].flatMap((step) => step.bindings);
}
