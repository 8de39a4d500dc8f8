import type { Refused } from '../../scenario/edits/refused';
import { setField } from '../../scenario/edits/setField';
import type { Patch } from '../../scenario/patch';
import { quoted } from '../../scenario/problem';
import type { Scenario } from '../../scenario/schema/scenario';
import { sectionOf, type PolicyId } from './chosenPolicy';

/** Renames a policy in the design, and in the script's actions that set or clear it. */
export function renamePolicy(scenario: Scenario, from: PolicyId, name: string): { patches: Patch[] } | Refused {
  const section = sectionOf(from.operator);
  if (name === '') return { refused: 'A name cannot be empty.' };
  if (scenario[section].some((other) => other.name === name)) {
    return { refused: `Another policy is already named ${quoted(name)}.` };
  }
  const [set, clear] = from.operator
    ? (['set_operator_policy', 'clear_operator_policy'] as const)
    : (['set_policy', 'clear_policy'] as const);
  const inDesign = scenario[section].flatMap((policy, index) =>
    policy.name === from.name ? [[section, index, 'name']] : [],
  );
  const inScript = scenario.script.flatMap((action, index) => {
    const step = action as { [Kind in typeof set]?: { name: string } } & { [Kind in typeof clear]?: string };
    if (step[set]?.name === from.name) return [['script', index, set, 'name']];
    return step[clear] === from.name ? [['script', index, clear]] : [];
  });
  return { patches: [...inDesign, ...inScript].flatMap((path) => setField(path, name)) };
}
