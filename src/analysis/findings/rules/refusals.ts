import { distance } from 'fastest-levenshtein';
import { policyKeyError } from '../../../broker/policies/validatePolicy';
import { exampleKey } from '../../../scenario/exchangeTypes';
import { nodeId, splitNodeId } from '../../../scenario/graphIds';
import { nearestName } from '../../../scenario/nearestName';
import { quoted, type JsonPath } from '../../../scenario/problem';
import type { Binding, Policy } from '../../../scenario/schema/topology';
import type { Refusal } from '../../../simulation/declareDesign';
import { headersTestOf } from '../../search/Conditions';
import { sending } from '../demonstrations';
import type { Design } from '../Design';
import type { Demonstration, Fix, Mistake } from '../finding';
import { insert, remove, set } from '../fixes';
import { namesOf, refusalSentence } from '../wording';

/** Beyond this many, looking for a misspelling among all the names would cost more than it helps. */
const NEAREST_NAMES_SOUGHT = 20;

/** What a definitions import of the design would fail on. */
export function refusedDeclarations(design: Design): Mistake[] {
  return design.refusals.map((refusal, count) => {
    const [section, index] = refusal.path;
    const { subject, path, advice } = refusal;
    const common = { rule: 'broker-refuses', path, advice } as const;
    if ('policy' in subject) {
      const policy = design.scenario[section as 'policies'][index]!;
      const message = refusalSentence(`the policy ${quoted(policy.name)}`, refusal);
      return { ...common, subject: policy.name, message, fix: policyFix(policy, path) };
    }
    if ('edge' in subject) {
      const demonstration = meantFor(design, design.scenario.bindings[index]!);
      return {
        ...common,
        node: subject.node,
        demonstration,
        ...refusedBinding(design, refusal, count < NEAREST_NAMES_SOUGHT),
      };
    }
    const { kind, name } = splitNodeId(subject.node);
    const message = refusalSentence(`the ${kind} ${quoted(name)}`, refusal);
    return { ...common, subject: name, node: subject.node, message, fix: argumentFix(refusal) };
  });
}

/** A message that the binding would have taken. If it gets there by another, there is no harm to show. */
function meantFor(
  design: Design,
  { source, destination, routing_key, arguments: table }: Binding,
): Demonstration | undefined {
  const matching = design.graph.exchanges.get(source)?.matching;
  if (!matching || source === '') return undefined;
  const headers = new Map(matching === 'headers' ? headersTestOf({ arguments: table }).pairs : []);
  const message = { key: exampleKey(matching, routing_key), headers };
  return design.route(source, message).queues.includes(destination) ? undefined : sending(design, source, message);
}

function policyFix({ definition }: Policy, path: JsonPath): Fix | undefined {
  const keys = [...definition]
    .filter(([key, value]) => policyKeyError(key, value, path[0] !== 'policies'))
    .map(([key]) => key);
  if (keys.length === definition.size) return { label: 'Remove the policy', patches: [remove(path)] };
  if (keys.length === 0) return undefined;
  return { label: `Remove ${namesOf(keys)}`, patches: keys.map((key) => remove([...path, 'definition', key])) };
}

function argumentFix({ text, path }: Refusal): Fix | undefined {
  const name = /^PRECONDITION_FAILED - invalid arg '([^']+)'/.exec(text)?.[1];
  return name ? { label: `Remove ${quoted(name)}`, patches: [remove([...path, 'arguments', name])] } : undefined;
}

function refusedBinding(
  design: Design,
  refusal: Refusal,
  suggest: boolean,
): Pick<Mistake, 'subject' | 'message' | 'fix'> & Partial<Pick<Mistake, 'advice'>> {
  const binding = design.scenario.bindings[refusal.path[1]]!;
  const key = binding.routing_key === '' ? '' : `${quoted(binding.routing_key)} `;
  const what = `the binding ${key}from ${quoted(binding.source)} to ${quoted(binding.destination)}`;
  const message = refusalSentence(what, refusal);
  if (refusal.code !== 404) {
    return { subject: binding.source, message, fix: { label: 'Remove the binding', patches: [remove(refusal.path)] } };
  }
  const { field, kind } = missingEnd(design, binding);
  const name = binding[field];
  // Declared, but refused in its turn: that finding has the fix.
  if (design.has(nodeId(kind, name))) return { subject: name, message, advice: `Correct the ${kind} first.` };
  const declared = suggest ? design.scenario[`${kind}s`].map((node) => node.name) : [];
  const nearest = declared.length > 0 ? nearestName(name, declared) : undefined;
  const isFree = kind === 'exchange' || design.graph.intoQueue.get(nearest ?? '').length <= 1;
  if (nearest !== undefined && isFree && looksAlike(name, nearest)) {
    const fix = { label: `Use ${quoted(nearest)}`, patches: [set([...refusal.path, field], nearest)] };
    return { subject: name, message, advice: `${refusal.advice} The nearest name is ${quoted(nearest)}.`, fix };
  }
  return { subject: name, message, fix: { label: `Declare the ${kind}`, patches: [insert(`${kind}s`, { name })] } };
}

function missingEnd(
  { broker }: Design,
  binding: Binding,
): { field: 'source' | 'destination'; kind: 'exchange' | 'queue' } {
  if (!broker.exchange(binding.source)) return { field: 'source', kind: 'exchange' };
  return { field: 'destination', kind: binding.destination_type };
}

function looksAlike(a: string, b: string): boolean {
  return distance(a, b) <= Math.max(a.length, b.length) / 3;
}
