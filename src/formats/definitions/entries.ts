import { type FieldTable, type FieldValue, isList, isTable } from '../../broker/fieldValue';
import { quoted } from '../../scenario/problem';

export const TOPOLOGY_SECTIONS = ['exchanges', 'queues', 'bindings'] as const;
/** Those that a scenario and a definitions file both have. */
export const SHARED_SECTIONS = [...TOPOLOGY_SECTIONS, 'policies'];

/** The objects in one of a file's lists. */
export function entriesOf(file: FieldTable, section: string): FieldTable[] {
  const entries = file.get(section);
  return isList(entries) ? entries.filter(isTable) : [];
}

export function textOf(entry: FieldTable | undefined, field: string): string | undefined {
  const value = entry?.get(field);
  return typeof value === 'string' ? value : undefined;
}

/** Some brokers export a table as a list of [name, value] pairs, and an empty one as []. */
export function asTable(value: FieldValue | undefined): FieldTable | undefined {
  if (!isList(value)) return isTable(value) ? value : undefined;
  const isPair = (item: FieldValue): item is [string, FieldValue] =>
    isList(item) && item.length === 2 && typeof item[0] === 'string';
  return value.every(isPair) ? new Map(value) : undefined;
}

/** A scenario into which parts of an export were copied keeps its own sections. */
export function isScenarioToo(file: FieldTable): boolean {
  const nodes = file.get('nodes');
  return (
    typeof file.get('version') === 'number' ||
    (isList(nodes) && typeof nodes[0] === 'string') ||
    ['layout', 'lesson'].some((section) => isTable(file.get(section))) ||
    ['producers', 'consumers', 'script', 'checks', 'notes', 'silence'].some(
      (section) => entriesOf(file, section).length > 0,
    )
  );
}

/** A sentence's end for each field such as "apply_to" or "routingKey". Exports have many other fields that are not read. */
export function misspellings(entry: FieldTable, known: readonly string[]): string[] {
  const letters = (name: string): string => name.replace(/[-_\s]/g, '').toLowerCase();
  return [...entry.keys()].flatMap((name) => {
    const meant = known.includes(name)
      ? undefined
      : known.find((field) => !entry.has(field) && letters(field) === letters(name));
    return meant ? `has ${quoted(name)}, which is ignored. The field is spelt "${meant}".` : [];
  });
}
