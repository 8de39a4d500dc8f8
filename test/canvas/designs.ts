import * as fc from 'fast-check';
import { readScenario } from '../../src/scenario/readScenario';
import { buildGraph } from '../../src/ui/canvas/diagram/buildGraph';
import { layOut } from '../../src/ui/canvas/diagram/diagram';
import { LineRouter } from '../../src/ui/canvas/lines/LineRouter';

export function draw(design: object) {
  const scenario = readScenario(JSON.stringify(design)).scenario!;
  const diagram = layOut(buildGraph(scenario, null), scenario.layout);
  const lines = () => new LineRouter(diagram).route([...new Set(diagram.graph.links.values())]);
  return { diagram, lines, node: (id: string) => diagram.nodes.get(id as never)! };
}

export function range<Item>(count: number, item: (index: number) => Item) {
  return Array.from({ length: count }, (_, index) => item(index));
}

/** Services that each have a producer, an exchange, and four queues with a consumer: ten nodes. One queue in four dead-letters. */
export function services(count: number, producer: object = {}) {
  const queues = range(count * 4, (i) => `service-${i >> 2}.queue-${i % 4}`);
  return {
    producers: range(count, (i) => ({
      name: `producer-${i}`,
      exchanges: [`service-${i}`],
      routing_key: 'event.{0..3}',
      ...producer,
    })),
    exchanges: range(count, (i) => ({ name: `service-${i}`, type: 'topic' })),
    queues: queues.map((name, i) => ({
      name,
      arguments: i % 4 === 2 ? { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queues[i + 1] } : {},
    })),
    bindings: queues.map((destination, i) => ({ source: `service-${i >> 2}`, destination, routing_key: `*.${i % 4}` })),
    consumers: queues.map((name, i) => ({
      name: `consumer-${i}`,
      queues: [name],
      ack: 'auto',
      processing_time: '1ms',
    })),
  };
}

const exchange = fc.nat(4).map((i) => `x${i}${'-long'.repeat(i)}`);
const queue = fc.nat(7).map((i) => `q${i}${'.주문'.repeat(i % 4)}`);
const key = fc.constantFrom('', '#', 'order.*', 'a.rather.long.binding.key.#', 'k1', 'k2');

/** Tangles of chains, cycles, parallel bindings, detours and undeclared targets. */
export const tangledDesign = fc.record({
  exchanges: fc.array(
    fc.record({
      name: exchange,
      type: fc.constantFrom('topic', 'fanout'),
      arguments: fc.record({ 'alternate-exchange': exchange }, { requiredKeys: [] }),
    }),
    { maxLength: 3 },
  ),
  queues: fc.array(
    fc.record({
      name: queue,
      arguments: fc.oneof(
        fc.constant({}),
        fc.record({ 'x-dead-letter-exchange': exchange }),
        fc.record({ 'x-dead-letter-exchange': fc.constant(''), 'x-dead-letter-routing-key': queue }),
      ),
    }),
    { maxLength: 6 },
  ),
  bindings: fc.array(
    fc.oneof(
      { weight: 4, arbitrary: fc.record({ source: exchange, destination: queue, routing_key: key }) },
      {
        weight: 1,
        arbitrary: fc.record({
          source: exchange,
          destination: exchange,
          destination_type: fc.constant('exchange'),
          routing_key: key,
        }),
      },
    ),
    { maxLength: 12 },
  ),
  producers: fc
    .array(
      fc.record({
        exchanges: fc.uniqueArray(exchange, { maxLength: 2 }),
        queues: fc.uniqueArray(queue, { maxLength: 1 }),
      }),
      { maxLength: 2 },
    )
    .map((all) => all.map((producer, i) => ({ name: `p${i}`, ...producer }))),
  consumers: fc
    .array(
      fc.record({
        queues: fc.uniqueArray(queue, { maxLength: 2 }),
        rules: fc.array(fc.record({ do: fc.constant('republish'), exchange }), { maxLength: 1 }),
      }),
      { maxLength: 3 },
    )
    .map((all) => all.map((consumer, i) => ({ name: `c${i}`, ...consumer }))),
});
