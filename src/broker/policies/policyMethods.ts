import type { Core } from '../Core';
import type { AmqpError, Reply } from '../errors';
import { canonicalText } from '../fieldValue';
import { Exchange } from '../topology/Exchange';
import { appliedPolicies, withContender, type PolicySubject } from './matching';
import type { AppliedPolicies, Policy } from './types';
import { policyError } from './validatePolicy';

/** Null for `policy` clears it. */
export interface PolicyChange {
  readonly name: string;
  readonly operator: boolean;
  readonly policy: Policy | null;
}

/** Without a majority the change waits, and takes effect when one is back. */
export function changePolicy(core: Core, change: PolicyChange, node: string): Reply {
  const error = changeError(core, change, node);
  if (error) return { status: 'refused', error };
  if (core.cluster.hasMajority(node)) {
    applyPolicyChange(core, change);
    return { status: 'ok', value: null };
  }
  core.cluster.lateChanges.push({ node, change });
  return { status: 'waiting' };
}

export function applyPolicyChange(core: Core, change: PolicyChange): void {
  const { policy } = change;
  const old = currentPolicy(core, change);
  if (old && policy && isSame(old, policy)) return;
  const topology = core.editTopology();
  const policies = [...topology.policies.filter((other) => other !== old), ...(policy ? [policy] : [])];
  topology.policies = policies;
  if (policy) core.emit({ type: 'policy-set', policy });
  else if (old) core.emit({ type: 'policy-cleared', policy: old });

  const rematch = (subject: PolicySubject, applied: AppliedPolicies): AppliedPolicies => {
    if (applied.policy === old || applied.operatorPolicy === old) return appliedPolicies(subject, policies);
    return policy ? withContender(applied, policy, subject) : applied;
  };
  for (const [name, exchange] of topology.exchanges) {
    const applied = name === '' ? exchange.policies : rematch({ name, type: 'exchange' }, exchange.policies);
    if (applied === exchange.policies) continue;
    topology.exchanges.set(name, new Exchange(exchange.definition, applied, exchange.bindings));
  }
  for (const queue of core.queues.readAll()) {
    const applied = rematch(queue.definition, queue.policies);
    if (applied !== queue.policies) core.queues.edit(queue.definition.id)!.applyPolicies(core, applied);
  }
}

function changeError(core: Core, change: PolicyChange, node: string): AmqpError | null {
  if (!core.cluster.isRunning(node)) return { code: 503, text: `node '${node}' is not running` };
  if (change.policy) return policyError(change.policy, core.plugins);
  return currentPolicy(core, change) ? null : { code: 404, text: 'Object Not Found' };
}

function currentPolicy(core: Core, { name, operator }: PolicyChange): Policy | undefined {
  return core.topology.policies.find((policy) => policy.name === name && policy.operator === operator);
}

function isSame(a: Policy, b: Policy): boolean {
  const sameScope = a.pattern === b.pattern && a.applyTo === b.applyTo && a.priority === b.priority;
  return sameScope && canonicalText(a.definition) === canonicalText(b.definition);
}
