import { keyOf, shapeOf } from './keyShape';
import type { Scenario } from './schema/scenario';
import type { Exchange } from './schema/topology';

/** The exchanges that every vhost has without declaring them, with their types. */
export const BUILT_IN_EXCHANGES: ReadonlyMap<string, string> = new Map([
  ['amq.direct', 'direct'],
  ['amq.fanout', 'fanout'],
  ['amq.headers', 'headers'],
  ['amq.match', 'headers'],
  ['amq.rabbitmq.trace', 'topic'],
  ['amq.topic', 'topic'],
]);

/** How an exchange matches its bindings: a delayed exchange does so by another type's rules. */
export function routingType({ type, arguments: table }: Exchange): string {
  const delayedType = table.get('x-delayed-type');
  return type === 'x-delayed-message' && typeof delayedType === 'string' ? delayedType : type;
}

/** The routing type of every exchange that the design can use. Of two with one name, the first counts. */
export function routingTypes(scenario: Scenario): Map<string, string> {
  const declared = scenario.exchanges.toReversed().map((exchange) => [exchange.name, routingType(exchange)] as const);
  return new Map([...declared, ...BUILT_IN_EXCHANGES]);
}

/** A routing key that matches a binding key on an exchange of this type. */
export function exampleKey(type: string, bindingKey: string): string {
  return type === 'topic' ? keyOf(shapeOf(type, bindingKey)) : bindingKey;
}
