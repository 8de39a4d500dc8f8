import { routingType } from '../broker/routing/exchangeTypes';
import { PREDECLARED_EXCHANGES } from '../broker/topology/predeclared';
import { type NodeId, splitNodeId } from './graphIds';
import { keyOf, shapeOf } from './keyShape';
import type { Scenario } from './schema/scenario';

/** The exchanges that every vhost has without declaring them, with their types. */
export const BUILT_IN_EXCHANGES: ReadonlyMap<string, string> = new Map(
  PREDECLARED_EXCHANGES.filter(({ name }) => name !== '').map(({ name, type }) => [name, type]),
);

export function isBuiltIn(node: NodeId): boolean {
  const { kind, name } = splitNodeId(node);
  return kind === 'exchange' && BUILT_IN_EXCHANGES.has(name);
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
