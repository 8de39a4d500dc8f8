import type { Scenario } from '../../scenario/schema/scenario';
import { templateExample } from '../../scenario/template';
import type { TopologyView } from '../../worker/frame';

const PREDECLARED = ['', 'amq.direct', 'amq.fanout', 'amq.topic', 'amq.headers'];

/** The design's own exchanges first, so that the bar starts on one that leads somewhere. */
export function exchangesToOffer(scenario: Scenario, topology: TopologyView | null): string[] {
  const running = [...(topology?.exchanges.keys() ?? [])].filter((name) => !name.startsWith('amq.'));
  const bound = scenario.bindings.map(({ source }) => source).filter((name) => name.startsWith('amq.'));
  return [...new Set([...scenario.exchanges.map(({ name }) => name), ...bound, '', ...running, ...PREDECLARED])];
}

/** A key that is worth trying: one that a producer sends there, or one that a binding would match. */
export function keyToOffer({ producers, bindings, queues }: Scenario, exchange: string): string {
  if (exchange === '') return queues[0]?.name ?? '';
  const producer = producers.find(({ exchanges }) => exchanges.includes(exchange));
  if (producer) return templateExample(producer.routing_key);
  const words = bindings.find(({ source }) => source === exchange)?.routing_key.split('.') ?? [];
  return words.map((word) => (word === '*' || word === '#' ? 'test' : word)).join('.');
}

/** A publish that names no node goes to the first, so while that one is down it must name another. */
export function nodeToUse({ nodes }: Scenario, topology: TopologyView | null, chosen?: string): string | undefined {
  if (chosen !== undefined && nodes.includes(chosen)) return chosen;
  const running = topology?.runningNodes[0];
  return running === nodes[0] ? undefined : running;
}
