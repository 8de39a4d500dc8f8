import type { Broker } from '../../broker/Broker';
import type { FieldTable, FieldValue } from '../../broker/fieldValue';
import { policyKeyError } from '../../broker/policies/validatePolicy';
import { bindingId } from '../../scenario/designEdges';
import { BUILT_IN_EXCHANGES } from '../../scenario/exchangeTypes';
import type { Scenario } from '../../scenario/schema/scenario';
import type { Binding, Exchange, Policy, Queue } from '../../scenario/schema/topology';
import { leavesOf } from './entries';

export interface Declared {
  readonly broker: Broker;
  readonly refusals: readonly { readonly path: readonly [section: string, index: number]; readonly text: string }[];
}

/** An entry that goes on without the arguments or policy keys that RabbitMQ refuses. */
export type Trimmed<Entry> = Entry & { readonly refusedKeys?: FieldTable };

export interface Sections {
  readonly exchanges: Trimmed<Exchange>;
  readonly queues: Trimmed<Queue>;
  readonly bindings: Trimmed<Binding>;
  readonly policies: Trimmed<Policy>;
  readonly operator_policies: Trimmed<Policy>;
}

export type Section = keyof Sections;

export interface Refused<S extends Section = Section> {
  readonly section: S;
  /** Its place among the section's entries, refused or not. */
  readonly position: number;
  readonly entry: Sections[S];
  readonly reason: string;
}

export type Topology = { readonly [S in Section]: readonly Sections[S][] };

/** The design as it runs in Warren: each thing once, and without what would make a broker stop an import halfway. */
export interface Blueprint extends Topology {
  readonly scenario: Scenario;
  readonly broker: Broker;
  readonly vhost: string;
  readonly refused: readonly Refused[];
}

export const POLICY_SECTIONS = ['policies', 'operator_policies'] as const;

interface BlueprintOptions {
  readonly vhost?: string;
  /** It will reach the broker as JSON, in which RabbitMQ accepts no null. */
  readonly asJson?: boolean;
}

const NO_NULL = 'it takes a null only over AMQP, as from the amqplib or pika export';

export function blueprintOf(
  scenario: Scenario,
  { broker, refusals }: Declared,
  { vhost, asJson }: BlueprintOptions = {},
): Blueprint {
  const reasons = new Map(refusals.map(({ path, text }) => [path.join(), text]));
  const refused: Refused[] = [];

  function accepted<S extends Section>(section: S, entries: Verdict<Sections[S]>[]): Sections[S][] {
    return entries.flatMap(({ entry, reason }, position) => {
      if (reason === undefined) return [entry];
      refused.push({ section, position, entry, reason: reason.replace(/^Validation failed\s+/, '') });
      return [];
    });
  }
  const verdicts = <Entry>(section: Section, entries: readonly Entry[]): Verdict<Entry>[] =>
    entries.map((entry, index) => ({ entry, reason: reasons.get([section, index].join()) }));
  const policies = (section: (typeof POLICY_SECTIONS)[number]): Trimmed<Policy>[] => {
    const judged = verdicts(section, scenario[section]).map((each) => judgePolicy(each, section !== 'policies'));
    return accepted(section, once(judged.toReversed(), nameOf).reverse());
  };

  const ownExchanges = verdicts('exchanges', scenario.exchanges).filter(
    ({ entry }) => entry.name !== '' && !BUILT_IN_EXCHANGES.has(entry.name),
  );
  // Without one of its arguments a binding would match other messages, so it goes whole.
  const bindings = verdicts('bindings', scenario.bindings).map(({ entry, reason }) => ({
    entry,
    reason: reason ?? (asJson && holdsNull(entry.arguments) ? NO_NULL : undefined),
  }));
  const sendable = <Entry extends Exchange | Queue>(entry: Entry): Entry =>
    asJson && holdsNull(entry.arguments) ? withoutNulls(entry) : entry;
  return {
    scenario,
    broker,
    vhost: vhost ?? vhostOf(scenario),
    exchanges: accepted('exchanges', once(ownExchanges, nameOf)).map(sendable),
    queues: accepted('queues', once(verdicts('queues', scenario.queues), nameOf)).map(sendable),
    bindings: accepted('bindings', once(bindings, bindingId)),
    policies: policies('policies'),
    operator_policies: policies('operator_policies'),
    refused,
  };
}

interface Verdict<Entry> {
  readonly entry: Entry;
  /** Why RabbitMQ refuses it, if it does. */
  readonly reason?: string;
}

const nameOf = ({ name }: { readonly name: string }): string => name;

function vhostOf({ exchanges, queues }: Scenario): string {
  return [...exchanges, ...queues].find(({ vhost }) => vhost !== undefined)?.vhost ?? '/';
}

/** Drops whatever repeats an earlier entry that was accepted. */
function once<Entry>(verdicts: Verdict<Entry>[], identity: (entry: Entry) => string): Verdict<Entry>[] {
  const seen = new Set<string>();
  return verdicts.filter(({ entry, reason }) => {
    const id = identity(entry);
    if (seen.has(id)) return false;
    if (reason === undefined) seen.add(id);
    return true;
  });
}

function holdsNull(value: FieldValue): boolean {
  return leavesOf(value).includes(null);
}

function withoutNulls<Entry extends Exchange | Queue>(entry: Entry): Entry {
  const those = (withNull: boolean): FieldTable =>
    new Map([...entry.arguments].filter(([, value]) => holdsNull(value) === withNull));
  return { ...entry, arguments: those(false), refusedKeys: those(true) };
}

/** As in a run, a policy goes on without the keys that are refused. */
function judgePolicy({ entry, reason }: Verdict<Policy>, operator: boolean): Verdict<Trimmed<Policy>> {
  if (reason === undefined) return { entry };
  // Any other complaint is about a pattern that RabbitMQ accepts, and only Warren cannot run.
  if (/^Validation failed\s+(pattern|apply-to) /.test(reason)) return { entry, reason };
  const refusedKeys = new Map([...entry.definition].filter(([key, value]) => policyKeyError(key, value, operator)));
  const definition = new Map([...entry.definition].filter(([key]) => !refusedKeys.has(key)));
  if (definition.size === 0) return { entry, reason };
  return { entry: { ...entry, definition, refusedKeys: refusedKeys.size > 0 ? refusedKeys : undefined } };
}
