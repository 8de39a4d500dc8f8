import { readScenario } from '../../../src/scenario/readScenario';
import { Run } from '../../../src/simulation/Run';
import { EXCHANGE, queuesOf, type Flow } from '../workloads/flows';

/** Sets a flow up as a scenario, and returns the work of running it, which gives the number of deliveries. */
export function throughSimulation(flow: Flow, publishes: number): () => number {
  const { keyChoices, rejections } = flow;
  const key = (keyChoices.length > 1 ? `{${keyChoices.join('|')}}` : keyChoices[0]!) + (flow.uniqueSuffix ? '{n}' : '');
  const document = {
    exchanges: [{ name: EXCHANGE, type: flow.type }],
    queues: queuesOf(flow).map((name) => ({
      name,
      arguments: rejections > 0 ? { 'x-dead-letter-exchange': EXCHANGE } : {},
    })),
    bindings: flow.bindings.map(([routing_key, destination]) => ({ source: EXCHANGE, destination, routing_key })),
    producers: [
      { name: 'producer', exchanges: [EXCHANGE], routing_key: key, body: 'body', rate: 1000, count: publishes },
    ],
    consumers: queuesOf(flow).map((queue) => ({
      name: queue,
      queues: [queue],
      instances: flow.consumersPerQueue,
      prefetch: flow.prefetch,
      processing_time: '0ms',
      rules: rejections > 0 ? [{ when: { max_deaths: rejections - 1 }, do: 'reject' }] : [],
    })),
  };
  const run = new Run(readScenario(JSON.stringify(document)).scenario!);
  return () => {
    run.seek(publishes + 1000);
    return run.world.ledger.counts.delivered;
  };
}
