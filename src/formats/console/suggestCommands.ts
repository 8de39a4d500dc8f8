import { exampleKey, routingTypes } from '../../scenario/exchangeTypes';
import { exactPattern } from '../../scenario/namePattern';
import type { Scenario } from '../../scenario/schema/scenario';
import { shellWord } from '../shellWord';

/** A few commands that do something in this design. */
export function suggestCommands(scenario: Scenario): string[] {
  const list = 'rabbitmqctl list_queues name messages consumers';
  const declare = 'rabbitmqadmin queues declare --name inbox --type quorum';
  const binding = scenario.bindings.find(({ destination_type }) => destination_type === 'queue');
  const queue = binding?.destination ?? scenario.queues[0]?.name;
  if (queue === undefined) return [declare, 'rabbitmqadmin publish routing_key=inbox payload=hello', list];
  const key = binding ? exampleKey(routingTypes(scenario).get(binding.source) ?? '', binding.routing_key) : queue;
  return [
    list,
    `rabbitmqadmin publish exchange=${shellWord(binding?.source ?? 'amq.default')} routing_key=${shellWord(key)} payload=hello`,
    `rabbitmqadmin get queue=${shellWord(queue)} count=3`,
    `rabbitmqctl set_policy cap ${shellWord(exactPattern(queue))} '{"max-length":5}' --apply-to queues`,
    declare,
  ];
}
