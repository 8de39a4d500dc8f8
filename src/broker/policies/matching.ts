import { compilePattern, type PolicyPattern } from '../pattern/compilePattern';
import { PatternError } from '../pattern/PatternError';
import { TYPE_RULES } from '../queues/typeRules';
import type { QueueType } from '../topology/types';
import type { AppliedPolicies, Policy, PolicyOutcome } from './types';

export interface PolicySubject {
  readonly name: string;
  readonly type: QueueType | 'exchange';
}

export const NO_POLICIES: AppliedPolicies = { policy: null, operatorPolicy: null };

const patterns = new WeakMap<Policy, PolicyPattern | PatternError>();

export function patternOf(policy: Policy): PolicyPattern | PatternError {
  return patterns.getOrInsertComputed(policy, ({ pattern }) => compilePattern(pattern));
}

export function appliesTo(applyTo: string, type: PolicySubject['type']): boolean {
  if (applyTo === 'all') return true;
  return type === 'exchange' ? applyTo === 'exchanges' : applyTo === 'queues' || applyTo === TYPE_RULES[type].applyTo;
}

function policyMatches(policy: Policy, subject: PolicySubject): boolean {
  return (
    appliesTo(policy.applyTo, subject.type) &&
    patternMatches(policy, subject) &&
    unsupportedKey(policy, subject) === undefined
  );
}

export function appliedPolicies(subject: PolicySubject, policies: readonly Policy[]): AppliedPolicies {
  let applied = NO_POLICIES;
  for (const policy of policies) applied = withContender(applied, policy, subject);
  return applied;
}

/** What applies once one more policy is considered. It is the same object if that policy does not win. */
export function withContender(applied: AppliedPolicies, policy: Policy, subject: PolicySubject): AppliedPolicies {
  const holder = winnerOfKind(applied, policy);
  if ((holder && !outranks(policy, holder)) || !policyMatches(policy, subject)) return applied;
  return policy.operator ? { ...applied, operatorPolicy: policy } : { ...applied, policy };
}

/** Every policy whose pattern matches the name, highest priority first. */
export function policyOutcomes(subject: PolicySubject, policies: readonly Policy[]): PolicyOutcome[] {
  const candidates = policies.filter((policy) => patternMatches(policy, subject));
  const applied = appliedPolicies(subject, candidates);
  return candidates.sort((a, b) => (outranks(a, b) ? -1 : 1)).map((policy) => outcomeOf(policy, subject, applied));
}

function outcomeOf(policy: Policy, subject: PolicySubject, applied: AppliedPolicies): PolicyOutcome {
  if (!appliesTo(policy.applyTo, subject.type)) return { policy, outcome: 'apply-to' };
  const key = unsupportedKey(policy, subject);
  if (key !== undefined) return { policy, outcome: 'unsupported-key', key };
  const winner = winnerOfKind(applied, policy) ?? policy;
  if (winner === policy) return { policy, outcome: 'won' };
  return { policy, outcome: winner.priority === policy.priority ? 'tie' : 'lower-priority', winner };
}

function winnerOfKind(applied: AppliedPolicies, { operator }: Policy): Policy | null {
  return operator ? applied.operatorPolicy : applied.policy;
}

/** RabbitMQ leaves ties unspecified; going by name at least makes them independent of the order of declaring. */
function outranks(policy: Policy, other: Policy): boolean {
  return policy.priority === other.priority ? policy.name < other.name : policy.priority > other.priority;
}

function patternMatches(policy: Policy, { name }: PolicySubject): boolean {
  const pattern = patternOf(policy);
  return !(pattern instanceof PatternError) && pattern.test(name);
}

/** One key that the queue's type does not support makes the whole policy not match. */
function unsupportedKey({ definition }: Policy, { type }: PolicySubject): string | undefined {
  return type === 'exchange' ? undefined : TYPE_RULES[type].unsupportedPolicyKeys.find((key) => definition.has(key));
}
