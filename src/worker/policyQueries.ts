import type { Broker } from '../broker/Broker';
import { PatternError } from '../broker/pattern/PatternError';
import { appliesTo, patternOf, policyOutcomes, type PolicySubject } from '../broker/policies/matching';
import type { PolicyOutcome, Setting } from '../broker/policies/types';
import { nodeId, splitNodeId, type NodeId } from '../scenario/graphIds';
import type { Policy } from '../scenario/schema/topology';
import { brokerPolicy } from '../simulation/design/declarations';
import type { Run } from '../simulation/Run';

const MAX_LISTED = 100;

export interface Effects {
  readonly settings: readonly Setting[];
  /** Every policy whose pattern matches the name, the highest priority first. */
  readonly policies: readonly PolicyOutcome[];
}

export interface RunningPolicy {
  readonly policy: Policy;
  readonly operator: boolean;
  /** How many queues and exchanges it applies to. */
  readonly wins: number;
}

export interface PolicyMatches {
  /** Why the pattern cannot be used. */
  readonly error?: string;
  readonly nodes: readonly NodeId[];
  /** How the policy fares on the first few, those where it loses first. */
  readonly listed: readonly { readonly node: NodeId; readonly result: PolicyOutcome }[];
}

/** Null when the broker has no such queue or exchange. */
export function effectsOn({ broker }: Run, id: NodeId): Effects | null {
  const { kind, name } = splitNodeId(id);
  const view = kind === 'queue' ? broker.queue(name) : broker.exchange(name);
  if (!view) return null;
  const settings = 'settings' in view ? Object.values<Setting | null>({ ...view.settings }) : [view.alternate];
  return {
    settings: settings.filter((setting) => setting !== null),
    policies: broker.policyOutcomes(kind === 'queue' ? kind : 'exchange', name),
  };
}

export function running({ broker }: Run): RunningPolicy[] {
  const winners = [...broker.queues(), ...ownExchanges(broker)].flatMap((view) => [view.policy, view.operatorPolicy]);
  const wins = Map.groupBy(winners, (winner) => winner);
  return broker.policies().map((current) => {
    const { name, pattern, applyTo, priority, definition, operator } = current;
    const policy = { name, pattern, 'apply-to': applyTo, priority, definition };
    return { policy, operator, wins: wins.get(current)?.length ?? 0 };
  });
}

/** How a policy would fare in place of its namesake, so that a pattern can be tried while it is typed. */
export function matches({ broker }: Run, written: Policy, operator: boolean): PolicyMatches {
  const tried = brokerPolicy(written, operator);
  const pattern = patternOf(tried);
  if (pattern instanceof PatternError) return { error: pattern.message, nodes: [], listed: [] };
  const rivals = broker.policies().filter((other) => other.operator === operator && other.name !== tried.name);
  const results = subjects(broker)
    .filter(({ name, type }) => appliesTo(tried.applyTo, type) && pattern.test(name))
    .map((subject) => ({
      node: nodeId(subject.type === 'exchange' ? 'exchange' : 'queue', subject.name),
      result: policyOutcomes(subject, [tried, ...rivals]).find(({ policy }) => policy === tried)!,
    }));
  const won = ({ result }: PolicyMatches['listed'][number]): number => Number(result.outcome === 'won');
  return {
    nodes: results.map(({ node }) => node),
    listed: results.sort((a, b) => won(a) - won(b)).slice(0, MAX_LISTED),
  };
}

function subjects(broker: Broker): PolicySubject[] {
  const exchanges = ownExchanges(broker).map(({ name }) => ({ name, type: 'exchange' as const }));
  return [...broker.queues().map(({ name, type }) => ({ name, type })), ...exchanges];
}

/** A pattern such as `.*` matches the built-in exchanges too, but those that nothing is bound to are only noise. */
function ownExchanges(broker: Broker): ReturnType<Broker['exchanges']> {
  return broker
    .exchanges()
    .filter(({ name, bindings }) => name !== '' && (!name.startsWith('amq.') || bindings.size > 0));
}
