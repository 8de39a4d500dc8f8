import type { ExchangeDefinition } from '../topology/types';

export const STOCK_TYPES = ['direct', 'fanout', 'topic', 'headers'] as const;
export const DELAYED_TYPE = 'x-delayed-message';
const ROUTING_TYPES = [...STOCK_TYPES, 'x-consistent-hash'] as const;

export type RoutingType = (typeof ROUTING_TYPES)[number] | 'not-simulated';

/** How an exchange matches its bindings. An `x-delayed-message` exchange does so by its `x-delayed-type`. */
export function routingType(exchange: Pick<ExchangeDefinition, 'type' | 'arguments'>): RoutingType {
  const type = exchange.type === DELAYED_TYPE ? exchange.arguments.get('x-delayed-type') : exchange.type;
  return ROUTING_TYPES.find((known) => known === type) ?? 'not-simulated';
}

/** Plugins name their types `x-...`. One such type, `x-local-random`, is built in. */
export function isKnownType(type: string, plugins: boolean): boolean {
  return STOCK_TYPES.some((stock) => stock === type) || type === 'x-local-random' || (plugins && type.startsWith('x-'));
}
