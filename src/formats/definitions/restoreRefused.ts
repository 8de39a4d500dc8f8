import { type FieldTable, type FieldValue, isTable } from '../../broker/fieldValue';
import { asTable, entriesOf, SHARED_SECTIONS } from './entries';

/** Where Warren's export keeps what would make RabbitMQ refuse the whole file. RabbitMQ ignores both fields. */
export const REFUSED_ENTRIES = 'warren_refused';
export const REFUSED_KEYS = 'warren_refused_keys';

/** Puts back what an export set aside, so that importing it gives the design that was exported. */
export function restoreRefused(file: FieldTable): FieldTable {
  if (!file.has('warren_notes')) return file;
  const setAside = entriesOf(file, REFUSED_ENTRIES);
  const restored = (section: string, kept: FieldTable[]): FieldTable[] =>
    withEntries(
      kept.map(withKeys),
      setAside.filter((item) => item.get('section') === section),
    );
  const isOperatorPolicy = (parameter: FieldTable): boolean => parameter.get('component') === 'operator_policy';
  const parameters = entriesOf(file, 'parameters');
  const operatorPolicies = parameters
    .filter(isOperatorPolicy)
    .map((parameter) => new Map([...(asTable(parameter.get('value')) ?? []), ...parameter]));
  return new Map<string, FieldValue>([
    ...file,
    ...SHARED_SECTIONS.map((name) => [name, restored(name, entriesOf(file, name))] as const),
    ['operator_policies', restored('operator_policies', operatorPolicies)],
    ['parameters', parameters.filter((parameter) => !isOperatorPolicy(parameter))],
  ]);
}

function withKeys(entry: FieldTable): FieldTable {
  const field = entry.has('definition') ? 'definition' : 'arguments';
  const [table, keys] = [entry.get(field), entry.get(REFUSED_KEYS)];
  return isTable(table) && isTable(keys) ? new Map(entry).set(field, new Map([...table, ...keys])) : entry;
}

function withEntries(kept: FieldTable[], setAside: FieldTable[]): FieldTable[] {
  const ranked = setAside.flatMap((item, earlier) => {
    const [entry, position] = [item.get('entry'), item.get('position')];
    return isTable(entry) && typeof position === 'number' ? [{ entry, rank: position - earlier }] : [];
  });
  return [...ranked, ...kept.map((entry, rank) => ({ entry, rank }))]
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
