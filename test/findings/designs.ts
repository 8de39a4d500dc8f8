import { readScenario } from '../../src/scenario/readScenario';

export function scenarioOf(design: object | string) {
  const { scenario, problems } = readScenario(typeof design === 'string' ? design : JSON.stringify(design));
  if (!scenario || problems.some(({ message }) => !message.includes('is used twice')))
    throw new Error(JSON.stringify(problems));
  return scenario;
}

export const exchange = (name: string, type: string, table = {}) => ({ name, type, arguments: table });
export const queue = (name: string, table = {}) => ({ name, arguments: table });

export function bind(source: string, destination: string, routing_key = '', table = {}) {
  return { source, destination, routing_key, arguments: table };
}

export function bindExchange(source: string, destination: string, routing_key = '') {
  return { ...bind(source, destination, routing_key), destination_type: 'exchange' };
}

export function policy(name: string, pattern: string, definition: object, priority = 0, applyTo = 'queues') {
  return { name, pattern, definition, priority, 'apply-to': applyTo };
}

export function deadLetterTo(name: string, key?: string) {
  return { 'x-dead-letter-exchange': name, 'x-dead-letter-routing-key': key };
}

/** One topic exchange, `x`, with each pattern bound to a queue. */
export function topicDesign(bindings: readonly (readonly [pattern: string, queue: string | number])[]) {
  return {
    exchanges: [exchange('x', 'topic')],
    queues: [...new Set(bindings.map(([, name]) => `${name}`))].map((name) => queue(name)),
    bindings: bindings.map(([pattern, name]) => bind('x', `${name}`, pattern)),
  };
}
