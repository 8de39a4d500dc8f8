import { type FieldTable, type FieldValue, canonicalText, isTable } from '../../broker/fieldValue';
import { countOf } from '../../scenario/countOf';
import { asTable, entriesOf, isScenarioToo, textOf } from './entries';
import type { Omission } from './omission';
import { type EntryKind, describeEntry, tidyEntry } from './tidyEntry';
import { type VhostChoice, isReservedName } from './vhosts';

export type Topology = Record<'exchanges' | 'queues' | 'bindings' | 'policies' | 'operator_policies', FieldTable[]>;

/**
 * One vhost's topology, as RabbitMQ's own import would read it. What a broker would refuse, such as a dangling binding
 * or "ha-mode", is kept: the findings report it.
 */
export function importTopology(file: FieldTable, vhost: VhostChoice, omissions: Omission[]): Topology {
  const inVhost = (section: string): FieldTable[] => entriesOf(file, section).filter(vhost.holds);
  const without = (entries: FieldTable[], goes: (entry: FieldTable) => boolean, noun: string, why: string) => {
    const kept = entries.filter((entry) => !goes(entry));
    const count = entries.length - kept.length;
    if (count > 0) omissions.push({ kind: 'unused', message: `${countOf(count, noun)} ${why}` });
    return kept;
  };
  const read = (kind: EntryKind, entries: FieldTable[]): FieldTable[] =>
    withoutRepeats(
      kind,
      entries.flatMap((entry) => tidyEntry(kind, entry, omissions) ?? []),
      omissions,
    );

  const reserved = (entry: FieldTable): boolean => isReservedName(textOf(entry, 'name'));
  const skipped = 'with a reserved name (empty or "amq."), which RabbitMQ also skips on import.';
  const queues = without(inVhost('queues'), reserved, 'queue', skipped);
  const defaultType = defaultQueueType(file, vhost.name);
  for (const omission of ignoredQueueTypes(queues, defaultType)) omissions.push(omission);
  const operatorPolicies = [...inVhost('operator_policies'), ...inVhost('parameters').flatMap(operatorPolicy)];
  return {
    exchanges: read('exchange', without(inVhost('exchanges'), reserved, 'exchange', skipped)),
    queues: read(isScenarioToo(file) ? 'scenario queue' : 'queue', queues).map((queue) =>
      withQueueType(queue, defaultType),
    ),
    bindings: read(
      'binding',
      without(inVhost('bindings'), isImplicit, 'binding', 'that the default exchange has anyway.'),
    ),
    policies: read('policy', inVhost('policies')),
    operator_policies: read('policy', operatorPolicies),
  };
}

function isImplicit(binding: FieldTable): boolean {
  return binding.get('source') === '' && binding.get('routing_key') === binding.get('destination');
}

function operatorPolicy(parameter: FieldTable): FieldTable[] {
  if (parameter.get('component') !== 'operator_policy') return [];
  return [new Map([...(asTable(parameter.get('value')) ?? []), ['name', parameter.get('name') ?? null]])];
}

/** On a broker, the first declaration of an exchange or a queue stands, and a later policy replaces an earlier one. */
function withoutRepeats(kind: EntryKind, entries: FieldTable[], omissions: Omission[]): FieldTable[] {
  const byIdentity = new Map<FieldValue | undefined, FieldTable>();
  for (const entry of entries) {
    const identity = kind === 'binding' ? canonicalText(entry) : entry.get('name');
    const earlier = byIdentity.get(identity);
    if (!earlier || kind === 'policy') byIdentity.set(identity, entry);
    if (earlier && canonicalText(earlier) !== canonicalText(entry)) {
      const outcome = `is given again with other settings. As on a broker, the ${kind === 'policy' ? 'last' : 'first'} counts.`;
      omissions.push({ kind: 'mistake', message: `${describeEntry(kind, entry)} ${outcome}` });
    }
  }
  return [...byIdentity.values()];
}

/** A broker reads this from the vhost's `metadata` alone. */
function defaultQueueType(file: FieldTable, vhost: string): string {
  const entry = entriesOf(file, 'vhosts').find((candidate) => candidate.get('name') === vhost);
  const type = textOf(asTable(entry?.get('metadata')), 'default_queue_type');
  return type === 'quorum' || type === 'stream' ? type : 'classic';
}

/** A queue that the vhost's default type cannot hold stays classic. */
function withQueueType(queue: FieldTable, type: string): FieldTable {
  const written = queue.get('arguments');
  const table = isTable(written) ? written : new Map<string, FieldValue>();
  if (type === 'classic' || table.has('x-queue-type') || queue.has('durable') || queue.has('auto_delete')) return queue;
  return new Map(queue).set('arguments', new Map(table).set('x-queue-type', type));
}

function ignoredQueueTypes(queues: FieldTable[], defaultType: string): Omission[] {
  return queues.flatMap((queue) => {
    const type = textOf(queue, 'type');
    const actual = textOf(asTable(queue.get('arguments')), 'x-queue-type') ?? defaultType;
    if ((type !== 'quorum' && type !== 'stream') || type === actual) return [];
    const what = `has "type": "${type}", which RabbitMQ ignores on import. Use the argument "x-queue-type".`;
    return [{ kind: 'mistake', message: `${describeEntry('queue', queue)} ${what}` }];
  });
}
