import type { FieldTable } from '../../broker/fieldValue';
import { printDocument } from '../../scenario/json/printJson';
import { FORMAT_VERSION } from '../../scenario/limits';
import type { JsonValue } from '../../scenario/patch';
import { SECTION_ORDER } from '../../scenario/schema/scenario';
import { InputError } from '../InputError';
import { isScenarioToo, SHARED_SECTIONS } from './entries';
import { fileOmissions } from './fileOmissions';
import { importTopology } from './importTopology';
import { looksLikeExport } from './looksLikeExport';
import type { Omission } from './omission';
import { chooseVhost, vhostsNamedIn } from './vhosts';

export interface ImportOptions {
  readonly vhost?: string;
  /** Gives the scenario its title. */
  readonly fileName?: string;
}

export interface ImportSummary {
  readonly vhost: string;
  readonly omissions: readonly Omission[];
}

const EXPORT_SECTIONS = ['vhosts', 'users', 'permissions', 'topic_permissions', 'parameters', 'global_parameters'];
const DEFINITIONS_FIELDS = [...EXPORT_SECTIONS, ...SHARED_SECTIONS, 'rabbit_version', 'rabbitmq_version'];

/** Topology alone, with no vhost named, is already a scenario, and keeps its comments. */
export function isDefinitions(file: FieldTable, text: string): boolean {
  if (EXPORT_SECTIONS.some((section) => file.has(section))) return true;
  const vhosts = vhostsNamedIn(file, SHARED_SECTIONS).length;
  return vhosts > (isScenarioToo(file) ? 1 : 0) || looksLikeExport(text);
}

/** Writes a new scenario from what a definitions file says of one vhost. Nothing else of the file is copied. */
export function importDefinitions(file: FieldTable, options: ImportOptions): { text: string; summary: ImportSummary } {
  if (!DEFINITIONS_FIELDS.some((field) => file.has(field))) {
    throw new InputError('This is only part of a definitions file. Import the whole file: its secrets are left out.');
  }
  const vhost = chooseVhost(file, options.vhost);
  const omissions = fileOmissions(file, vhost);
  const sections = new Map<string, JsonValue | undefined>(isScenarioToo(file) ? file : []);
  for (const [section, entries] of Object.entries(importTopology(file, vhost, omissions))) {
    sections.set(section, entries.length > 0 ? entries : undefined);
  }
  sections.set('version', FORMAT_VERSION).set('title', sections.get('title') ?? titleFor(vhost.name, options.fileName));
  const scenario = new Map(SECTION_ORDER.map((section) => [section, sections.get(section)]));
  return { text: printDocument(scenario), summary: { vhost: vhost.name, omissions } };
}

function titleFor(vhost: string, fileName = 'Imported definitions'): string {
  const stem = fileName.replace(/\.jsonc?$/i, '');
  return vhost === '/' ? stem : `${stem} (${vhost})`;
}
