import { type FieldTable, isList, isTable } from '../../broker/fieldValue';
import { countOf } from '../../scenario/countOf';
import { quoted } from '../../scenario/problem';
import { TOPOLOGY_SECTIONS, entriesOf, textOf, SHARED_SECTIONS, misspellings } from './entries';
import type { Omission } from './omission';
import { type VhostChoice, declaredVhosts, vhostsNamedIn } from './vhosts';

/** What the file holds beyond one vhost's topology. Only counts are given, since even a user's name is private. */
export function fileOmissions(file: FieldTable, vhost: VhostChoice): Omission[] {
  const size = (section: string): number => entriesOf(file, section).length;
  const components = entriesOf(file, 'parameters')
    .filter(vhost.holds)
    .map((parameter) => textOf(parameter, 'component') ?? '');
  const shovels = components.filter((component) => component === 'shovel').length;
  const upstreams = components.filter((component) => component.startsWith('federation')).length;
  const operatorPolicies = components.filter((component) => component === 'operator_policy').length;
  const otherParameters = components.length - shovels - upstreams - operatorPolicies + size('global_parameters');
  const counted: [Omission['kind'], number, string, string][] = [
    ['private', size('users'), 'user', ', with passwords and hashes.'],
    ['private', size('permissions') + size('topic_permissions'), 'permission', '.'],
    ['private', shovels, 'shovel', ', with addresses. Messages that a shovel would move stay where they are.'],
    ['private', upstreams, 'federation upstream', ', with addresses. No messages arrive from other brokers.'],
    ['unused', otherParameters, 'other parameter', ', such as limits or the cluster name.'],
    ['unused', vhost.others, 'other vhost', '.'],
  ];
  return [
    ...counted.flatMap(([kind, count, noun, rest]) =>
      count > 0 ? { kind, message: countOf(count, noun) + rest } : [],
    ),
    ...misspellings(file, SHARED_SECTIONS).map((what): Omission => ({ kind: 'mistake', message: `The file ${what}` })),
    ...SHARED_SECTIONS.flatMap((section) => misshapen(file, section)),
    ...undeclaredVhosts(file, vhost.name),
  ];
}

function misshapen(file: FieldTable, section: string): Omission[] {
  const entries = file.get(section) ?? [];
  if (!isList(entries)) return [{ kind: 'mistake', message: `"${section}" is not a list, so it is left out.` }];
  const strays = entries.filter((entry) => !isTable(entry)).length;
  const message = `${countOf(strays, 'entry', 'entries')} in "${section}" left out: each must be an object.`;
  return strays > 0 ? [{ kind: 'mistake', message }] : [];
}

/** A misspelt vhost would otherwise take its entries out of the chosen one unremarked. */
function undeclaredVhosts(file: FieldTable, chosen: string): Omission[] {
  const declared = declaredVhosts(file);
  if (declared.length === 0) return [];
  const known = new Set([...declared, chosen, '/']);
  return vhostsNamedIn(file, TOPOLOGY_SECTIONS)
    .filter((name) => !known.has(name))
    .map((name) => ({
      kind: 'mistake',
      message: `Entries for the vhost ${quoted(name)} are left out, and "vhosts" does not list it. Is it misspelt?`,
    }));
}
