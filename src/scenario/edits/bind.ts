import { EMPTY_TABLE, type FieldTable } from '../../broker/fieldValue';
import { bindingEdge, bindingId } from '../designEdges';
import { routingTypes } from '../exchangeTypes';
import { type BindingEdge, type NodeId, edgeId, splitNodeId } from '../graphIds';
import type { Patch } from '../patch';
import { quoted } from '../problem';
import type { Scenario } from '../schema/scenario';
import { templateExample } from '../template';
import { type Refused, refuseIfTooLong } from './refused';
import { setField } from './setField';
import { unusedName } from './unusedName';
import { writtenBinding } from './writtenBinding';

export interface BindingEdit {
  readonly edge: BindingEdge;
  readonly patches: Patch[];
}

/** Adds a binding whose key lets a first message through. A further one between the same nodes gets another key. */
export function bind(scenario: Scenario, from: NodeId, to: NodeId): BindingEdit | Refused {
  const source = splitNodeId(from).name;
  const destination = splitNodeId(to).name;
  const type = routingTypes(scenario).get(source);
  const parallel = scenario.bindings.map(bindingEdge).filter((edge) => edge.from === from && edge.to === to);
  const isTaken = (key: string): boolean => parallel.some((edge) => edge.routingKey === key);
  const keyMatters = type === 'direct' || type === 'topic';
  const table: FieldTable = type === 'headers' ? new Map([['x-match', 'all']]) : EMPTY_TABLE;
  const firstKey = startingKey(scenario, source, type) ?? destination;
  const routingKey = keyMatters && isTaken(firstKey) ? unusedName(destination, isTaken) : firstKey;

  const edge: BindingEdge = { kind: 'binding', from, to, routingKey, arguments: table };
  if (parallel.some((other) => type === 'fanout' || edgeId(other) === edgeId(edge))) {
    return {
      refused: `${quoted(destination)} is already bound to ${quoted(source)}, and gets one copy however many bindings match.`,
    };
  }
  return { edge, patches: [{ op: 'insert', path: ['bindings'], value: writtenBinding(edge) }] };
}

export function changeBinding(
  scenario: Scenario,
  edge: BindingEdge,
  changes: { readonly routingKey?: string; readonly arguments?: FieldTable },
): BindingEdit | Refused {
  const { routingKey = edge.routingKey, arguments: table = edge.arguments } = changes;
  const changed = { ...edge, routingKey, arguments: table };
  const [oldId, newId] = [edgeId(edge), edgeId(changed)];
  if (oldId === newId) return { edge, patches: [] };
  const ids = scenario.bindings.map(bindingId);
  if (!ids.includes(oldId)) return { refused: 'This binding is not part of the design, so it cannot be edited here.' };
  if (ids.includes(newId)) return { refused: 'These two already have exactly that binding.' };
  const patchesAt = (index: number): Patch[] => [
    ...(routingKey === edge.routingKey ? [] : setField(['bindings', index, 'routing_key'], routingKey)),
    ...(changes.arguments ? setField(['bindings', index, 'arguments'], table.size > 0 ? table : undefined) : []),
  ];
  const patches = ids.flatMap((id, index) => (id === oldId ? patchesAt(index) : []));
  return refuseIfTooLong('A binding key', routingKey) ?? { edge: changed, patches };
}

function startingKey(scenario: Scenario, source: string, type: string | undefined): string | undefined {
  if (type === 'topic') return '#';
  // There the key is a weight.
  if (type === 'x-consistent-hash') return '1';
  if (type !== 'direct') return '';
  const producer = scenario.producers.find(({ exchanges }) => exchanges.includes(source));
  return producer && templateExample(producer.routing_key);
}
