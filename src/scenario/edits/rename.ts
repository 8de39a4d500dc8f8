import { declaredNodes } from '../designNodes';
import { type NodeId, nodeId, splitNodeId } from '../graphIds';
import { exactPattern } from '../namePattern';
import type { Patch } from '../patch';
import { quoted } from '../problem';
import type { Scenario } from '../schema/scenario';
import { NODE_KINDS } from '../sections';
import { splitDeadLetterKeys } from './deadLetterKeys';
import { references, renameReferences } from './references';
import { type Refused, refuseIfTooLong } from './refused';
import { setField } from './setField';

/** Renames a node wherever the document mentions it. */
export function rename(scenario: Scenario, id: NodeId, name: string): { id: NodeId; patches: Patch[] } | Refused {
  const { kind, name: oldName } = splitNodeId(id);
  const renamed = nodeId(kind, name);
  if (renamed === id) return { id, patches: [] };
  const declared = declaredNodes(scenario);
  if (!declared.has(id))
    return { refused: `${quoted(oldName)} is not declared in the design, so it cannot be renamed.` };
  if (name === '') return { refused: 'A name cannot be empty.' };
  if (declared.has(renamed)) return { refused: `Another ${kind} is already named ${quoted(name)}.` };
  const hasNamesake = NODE_KINDS.some((other) => other !== kind && declared.has(nodeId(other, oldName)));
  const patches = [
    ...renameReferences([...references(scenario), ...splitDeadLetterKeys(scenario)], new Map([[id, name]])),
    ...renameInSilences(scenario, oldName, name, hasNamesake),
    ...renameInPatterns(scenario, id, name, declared),
  ];
  return refuseIfTooLong('A name', name) ?? { id: renamed, patches };
}

/** A subject has no kind, so where another node shares the old name, both names stay silenced. */
function renameInSilences(scenario: Scenario, oldName: string, name: string, keepOld: boolean): Patch[] {
  return scenario.silence.flatMap(({ rule, subject }, index): Patch[] => {
    if (subject !== oldName) return [];
    if (keepOld) return [{ op: 'insert', path: ['silence'], value: { rule, subject: name } }];
    return setField(['silence', index, 'subject'], name);
  });
}

/** A policy written for this node alone, with a pattern such as `^payments$`, follows it. */
function renameInPatterns(scenario: Scenario, id: NodeId, name: string, declared: ReadonlySet<NodeId>): Patch[] {
  const oldName = splitNodeId(id).name;
  const policies = [
    ...scenario.policies.map((policy, index) => ({ policy, path: ['policies', index] })),
    ...scenario.operator_policies.map((policy, index) => ({ policy, path: ['operator_policies', index] })),
    ...scenario.script.flatMap((action, index) => {
      const path = ['script', index, action.kind];
      if (action.kind === 'set_policy') return { policy: action.set_policy, path };
      return action.kind === 'set_operator_policy' ? { policy: action.set_operator_policy, path } : [];
    }),
  ];
  return policies.flatMap(({ policy, path }) => {
    if (policy.pattern !== exactPattern(oldName) && policy.pattern !== `^${oldName}$`) return [];
    const appliesTo = policy['apply-to'];
    const covered = [
      ...(appliesTo === 'exchanges' ? [] : [nodeId('queue', oldName)]),
      ...(appliesTo === 'exchanges' || appliesTo === 'all' ? [nodeId('exchange', oldName)] : []),
    ].filter((node) => declared.has(node));
    if (!covered.includes(id)) return [];
    const pattern = covered.length > 1 ? `${policy.pattern}|${exactPattern(name)}` : exactPattern(name);
    return setField([...path, 'pattern'], pattern);
  });
}
