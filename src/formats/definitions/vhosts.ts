import type { FieldTable } from '../../broker/fieldValue';
import { quoted } from '../../scenario/problem';
import { InputError } from '../InputError';
import { TOPOLOGY_SECTIONS, entriesOf, textOf } from './entries';

export interface VhostSummary {
  readonly name: string;
  exchanges: number;
  queues: number;
  bindings: number;
}

/** Several vhosts hold topology, and none was named. */
export class VhostNeeded extends InputError {
  constructor(readonly vhosts: readonly VhostSummary[]) {
    super(`Several vhosts hold topology: ${listNames(vhosts.map(({ name }) => name))}.`);
  }
}

export interface VhostChoice {
  readonly name: string;
  /** How many other vhosts hold topology. */
  readonly others: number;
  readonly holds: (entry: FieldTable) => boolean;
}

export function chooseVhost(file: FieldTable, wanted: string | undefined): VhostChoice {
  const named = vhostsNamedIn(file, TOPOLOGY_SECTIONS);
  const withSettings = vhostsNamedIn(file, ['policies', 'parameters']);
  // An export of a single vhost names none, and can be imported into any.
  if (named.length + withSettings.length === 0) {
    return { name: wanted ?? textOf(file, 'original_vhost_name') ?? '/', others: 0, holds: () => true };
  }
  const fallback = (named.length > 1 ? undefined : (named[0] ?? withSettings[0])) ?? '/';
  const vhostOf = (entry: FieldTable): string => textOf(entry, 'vhost') ?? fallback;
  const inUse = summarise(file, vhostOf);
  if (wanted === undefined && inUse.length > 1) throw new VhostNeeded(inUse);

  const name = wanted ?? inUse[0]?.name ?? fallback;
  const known = new Set([...inUse.map((vhost) => vhost.name), ...named, ...withSettings, ...declaredVhosts(file)]);
  if (!known.has(name))
    throw new InputError(`There is no vhost ${quoted(name)}. The file has ${listNames([...known])}.`);
  return {
    name,
    others: inUse.filter((vhost) => vhost.name !== name).length,
    holds: (entry) => vhostOf(entry) === name,
  };
}

export function declaredVhosts(file: FieldTable): string[] {
  return entriesOf(file, 'vhosts').flatMap((vhost) => textOf(vhost, 'name') ?? []);
}

export function vhostsNamedIn(file: FieldTable, sections: readonly string[]): string[] {
  const entries = sections.flatMap((section) => entriesOf(file, section));
  return [...new Set(entries.flatMap((entry) => textOf(entry, 'vhost') ?? []))];
}

/** RabbitMQ's import passes over these: built-in exchanges, and queues that a server named for one connection. */
export function isReservedName(name: string | undefined): boolean {
  return name === '' || name?.startsWith('amq.') === true;
}

function summarise(file: FieldTable, vhostOf: (entry: FieldTable) => string): VhostSummary[] {
  const summaries = new Map<string, VhostSummary>();
  for (const section of TOPOLOGY_SECTIONS) {
    for (const entry of entriesOf(file, section)) {
      if (isReservedName(textOf(entry, 'name'))) continue;
      const name = vhostOf(entry);
      summaries.getOrInsert(name, { name, exchanges: 0, queues: 0, bindings: 0 })[section]++;
    }
  }
  return [...summaries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function listNames(names: readonly string[]): string {
  return names.map((name) => JSON.stringify(name)).join(', ');
}
