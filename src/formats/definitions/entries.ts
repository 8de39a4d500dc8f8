import { type FieldTable, type FieldValue, isList, isTable } from '../../broker/fieldValue';

export const TOPOLOGY_SECTIONS = ['exchanges', 'queues', 'bindings'] as const;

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
  const own = ['producers', 'consumers', 'script', 'checks'];
  return typeof file.get('version') === 'number' || own.some((section) => entriesOf(file, section).length > 0);
}
