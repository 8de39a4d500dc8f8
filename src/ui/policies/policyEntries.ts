import { canonicalText } from '../../scenario/fieldValue';
import type { Scenario } from '../../scenario/schema/scenario';
import type { Policy } from '../../scenario/schema/topology';
import type { RunningPolicy } from '../../worker/policyQueries';
import { policyKey, sectionOf, type PolicyId } from './chosenPolicy';

/** A policy as the design has it, as the running broker has it, or both. */
export interface PolicyEntry extends PolicyId {
  readonly designed?: Policy;
  readonly running?: RunningPolicy;
  /** The design's, or else the broker's. */
  readonly policy: Policy;
}

export function policyEntries(scenario: Scenario, running: readonly RunningPolicy[]): PolicyEntry[] {
  const entries = new Map<string, PolicyEntry>();
  for (const operator of [false, true]) {
    for (const policy of scenario[sectionOf(operator)]) {
      const id = { name: policy.name, operator };
      entries.set(policyKey(id), { ...id, designed: policy, policy });
    }
  }
  for (const live of running) {
    const id = { name: live.policy.name, operator: live.operator };
    entries.set(policyKey(id), { ...id, policy: live.policy, ...entries.get(policyKey(id)), running: live });
  }
  return [...entries.values()];
}

function spelling(policy: Policy): string {
  return canonicalText([policy.pattern, policy['apply-to'], policy.priority, policy.definition]);
}

/** How the running broker stands with this policy, in a few words. */
export function runningStatus({ designed, running }: PolicyEntry): string {
  if (!running) return 'not set';
  return designed && spelling(designed) !== spelling(running.policy) ? 'set, with other values' : 'set';
}
