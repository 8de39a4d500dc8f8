import { type BindingEdge, splitNodeId } from '../graphIds';
import type { ActionInput } from '../schema/script';

type WrittenBinding = Extract<ActionInput, { bind: unknown }>['bind'];

/** A binding as the document has it, without the fields that hold their default. */
export function writtenBinding({ from, to, routingKey, arguments: table }: BindingEdge): WrittenBinding {
  const { kind, name } = splitNodeId(to);
  return {
    source: splitNodeId(from).name,
    destination: name,
    destination_type: kind === 'exchange' ? kind : undefined,
    routing_key: routingKey || undefined,
    arguments: table.size > 0 ? table : undefined,
  };
}
