import { appliedPolicies } from '../../broker/policies/matching';
import type { Policy } from '../../broker/policies/types';
import { nodeId } from '../graphIds';
import type { JsonPath } from '../problem';
import type { Scenario } from '../schema/scenario';
import { type Reference, within } from './references';

/** Dead-letter keys that name a queue only once a queue's arguments and its policy are read together. */
export function splitDeadLetterKeys(scenario: Scenario): Reference[] {
  const inSections = (sections: Partial<Scenario> | undefined, ...at: JsonPath): Reference[] =>
    sections
      ? within(
          at,
          inDesign({ ...scenario, ...sections }).filter(({ path }) => path[0]! in sections),
        )
      : [];
  return [
    ...inDesign(scenario),
    ...(scenario.lesson?.steps ?? []).flatMap(({ scene, challenge }, index) => [
      ...inSections(scene, 'lesson', 'steps', index, 'scene'),
      ...inSections(challenge?.solution, 'lesson', 'steps', index, 'challenge', 'solution'),
    ]),
  ];
}

function inDesign(scenario: Scenario): Reference[] {
  const uses = keyUses(scenario);
  const naming = uses.filter(({ exchange }) => exchange === '');
  const followed = new Set(naming.map(({ path }) => path.join()));
  return [
    ...naming.map(({ key, path }) => ({ node: nodeId('queue', key), path })),
    // A queue that takes the same policy's key to another exchange keeps the old key, as an argument.
    ...uses.flatMap(({ exchange, key, path, argument, policy }) => {
      const changes = followed.has(path.join()) || policy.definition.get('dead-letter-exchange') === '';
      const keeps = exchange && path !== argument && changes;
      return keeps ? { node: nodeId('queue', key), path: argument, spell: () => key } : [];
    }),
  ];
}

/** Each queue's dead-letter key under each policy that it can come under, and where that key is written. */
function keyUses({ queues, policies, script }: Scenario) {
  const paths = new Map<Policy, JsonPath>();
  const read = (written: Scenario['policies'][number], ...path: JsonPath): Policy => {
    const policy = { ...written, applyTo: written['apply-to'], operator: false };
    paths.set(policy, [...path, 'definition', 'dead-letter-routing-key']);
    return policy;
  };
  const declarations = queues.map((queue, index) => ({ queue, at: ['queues', index] }));
  const stages = [policies.map((policy, index) => read(policy, 'policies', index))];
  const allBut = (name: string): Policy[] => stages.at(-1)!.filter((policy) => policy.name !== name);
  for (const [index, action] of script.entries()) {
    const at = ['script', index, action.kind];
    if (action.kind === 'declare_queue') declarations.push({ queue: action.declare_queue, at });
    if (action.kind === 'set_policy') stages.push([...allBut(action.set_policy.name), read(action.set_policy, ...at)]);
    if (action.kind === 'clear_policy') stages.push(allBut(action.clear_policy));
  }
  return declarations.flatMap(({ queue: { name, arguments: table }, at }) => {
    const [ownExchange, ownKey] = [table.get('x-dead-letter-exchange'), table.get('x-dead-letter-routing-key')];
    if ((ownExchange === undefined) === (ownKey === undefined)) return [];
    const type = (['quorum', 'stream'] as const).find((known) => known === table.get('x-queue-type')) ?? 'classic';
    const argument = [...at, 'arguments', 'x-dead-letter-routing-key'];
    return [...new Set(stages.flatMap((stage) => appliedPolicies({ name, type }, stage).policy ?? []))].flatMap(
      (policy) => {
        const exchange = ownExchange ?? policy.definition.get('dead-letter-exchange');
        const key = ownKey ?? policy.definition.get('dead-letter-routing-key');
        const path = ownKey === undefined ? paths.get(policy)! : argument;
        return typeof key === 'string' ? { exchange, key, path, argument, policy } : [];
      },
    );
  });
}
