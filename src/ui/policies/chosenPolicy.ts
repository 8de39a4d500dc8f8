import { create } from 'zustand';
import type { Refusal } from '../../worker/frame';
import { openPanel } from '../store/view';

/** A policy and an operator policy may share a name. */
export interface PolicyId {
  readonly name: string;
  readonly operator: boolean;
}

export const useChosenPolicy = create<{ readonly chosen: PolicyId | null }>(() => ({ chosen: null }));

export function showPolicy({ name, operator }: PolicyId): void {
  useChosenPolicy.setState({ chosen: { name, operator } });
  openPanel('policies');
}

export function policyKey({ name, operator }: PolicyId): string {
  return `${sectionOf(operator)}:${name}`;
}

/** The key of the policy that a refusal is about, if it is about one. */
export function refusedPolicyKey({ subject, path }: Refusal): string | undefined {
  return 'policy' in subject ? `${path[0]}:${subject.policy}` : undefined;
}

export function sectionOf(operator: boolean): 'policies' | 'operator_policies' {
  return operator ? 'operator_policies' : 'policies';
}
