import { type FieldTable, type FieldValue, isList, isTable } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import type { JsonValue } from '../../scenario/patch';
import type { Section, Sections, Topology } from './blueprint';

export type Entry = Sections[Section];

const NOUNS: Record<Section, string> = {
  exchanges: 'exchange',
  queues: 'queue',
  bindings: 'binding',
  policies: 'policy',
  operator_policies: 'operator policy',
};

export const SECTIONS = Object.keys(NOUNS) as Section[];

export function labelOf(section: Section, entry: Entry): string {
  if ('name' in entry) return `the ${NOUNS[section]} ${printValue(entry.name)}`;
  return `the binding from ${printValue(entry.source)} to ${printValue(entry.destination)}`;
}

/** A sentence about each entry that `remark` has something to say of. */
export function remarkOn<S extends Section>(
  topology: Topology,
  sections: readonly S[],
  remark: (entry: Sections[S]) => string | false | undefined,
): string[] {
  return sections.flatMap((section) =>
    topology[section].flatMap((entry) => {
      const predicate = remark(entry);
      return predicate ? `T${labelOf(section, entry).slice(1)} ${predicate}` : [];
    }),
  );
}

export function tableOf(entry: Entry): FieldTable {
  return 'definition' in entry ? entry.definition : entry.arguments;
}

export function namesIn(entry: Entry): string[] {
  return 'name' in entry ? [entry.name] : [entry.source, entry.destination];
}

/** An entry's names, and its binding key or pattern. */
export function textsIn(entry: Entry): string[] {
  if ('routing_key' in entry) return [...namesIn(entry), entry.routing_key];
  return 'pattern' in entry ? [entry.name, entry.pattern] : [entry.name];
}

/** The values at every depth that are neither lists nor tables. */
export function leavesOf(value: FieldValue): FieldValue[] {
  return isTable(value) || isList(value) ? [...value.values()].flatMap(leavesOf) : [value];
}

/** An entry with the fields of a definitions file, in their order there. */
export function fieldsOf(entry: Entry, table = tableOf(entry)): Record<string, JsonValue> {
  if ('source' in entry) {
    const { source, destination, destination_type, routing_key } = entry;
    return { source, destination, destination_type, routing_key, arguments: table };
  }
  if ('pattern' in entry) {
    const { name, pattern, priority } = entry;
    return { name, pattern, 'apply-to': entry['apply-to'], priority, definition: table };
  }
  const { name, durable, auto_delete } = entry;
  if ('type' in entry)
    return { name, type: entry.type, durable, auto_delete, internal: entry.internal, arguments: table };
  return { name, durable, auto_delete, arguments: table };
}
