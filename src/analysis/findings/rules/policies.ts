import { compilePattern } from '../../../broker/pattern/compilePattern';
import { PatternError } from '../../../broker/pattern/PatternError';
import type { Policy, PolicyOutcome } from '../../../broker/policies/types';
import { nodeId, type NodeId } from '../../../scenario/graphIds';
import { quoted } from '../../../scenario/problem';
import { MultiMap } from '../../search/graphs';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { remove, removeSetting, set } from '../fixes';
import { showUnmet } from '../unmetSettings';
import { namesOf } from '../wording';

interface Match {
  readonly kind: 'queue' | 'exchange';
  readonly name: string;
  readonly result: PolicyOutcome;
}

const keyOf = ({ operator, name }: Policy): string => `${operator} ${name}`;

export function* policyMistakes(design: Design): Generator<Mistake> {
  const { broker } = design;
  const policies = broker.policies();
  if (policies.length === 0) return;
  const matches = new MultiMap<string, Match>();
  const gather = (kind: Match['kind'], name: string): void => {
    for (const result of broker.policyOutcomes(kind, name)) matches.add(keyOf(result.policy), { kind, name, result });
  };
  for (const { name } of design.queues.values()) gather('queue', name);
  for (const name of design.graph.exchanges.keys()) if (name !== '') gather('exchange', name);

  for (const policy of policies) {
    const own = matches.get(keyOf(policy));
    const concerns = ({ kind }: Match): boolean => kind === 'queue' || policy.definition.has('alternate-exchange');
    if (own.every(({ result }) => result.outcome === 'apply-to')) yield* matchesNothing(design, policy, own);
    for (const group of byFate(own.filter(concerns))) yield* lost(design, group, own);
  }
}

function byFate(matches: readonly Match[]): Iterable<Match[]> {
  const groups = new MultiMap<string, Match>();
  for (const match of matches) {
    const { result } = match;
    if ('winner' in result) groups.add(`${result.outcome} ${result.winner.name}`, match);
    else if ('key' in result) groups.add(`${result.outcome} ${result.key}`, match);
  }
  return groups.lists.values();
}

function about(design: Design, policy: Policy, node?: NodeId): Pick<Mistake, 'subject' | 'path' | 'node'> {
  return { subject: policy.name, path: design.policyPath(policy), node };
}

function matchesNothing(design: Design, policy: Policy, excluded: readonly Match[]): Mistake[] {
  const pattern = compilePattern(policy.pattern);
  const declaredLater = design.scenario.script.flatMap((action): { name: string }[] =>
    action.kind === 'declare_queue'
      ? [action.declare_queue]
      : action.kind === 'declare_exchange'
        ? [action.declare_exchange]
        : [],
  );
  if (pattern instanceof PatternError || declaredLater.some(({ name }) => pattern.test(name))) return [];
  const cause =
    excluded.length > 0
      ? `matches ${namesOf(excluded.map(({ name }) => name))}, but it applies only to ${policy.applyTo}`
      : 'matches no name';
  return [
    {
      rule: 'policy-matches-nothing',
      ...about(design, policy),
      message: `The policy ${quoted(policy.name)} has no effect: its pattern ${quoted(policy.pattern)} ${cause}.`,
      advice:
        excluded.length > 0
          ? 'Correct apply-to or the pattern, or remove the policy.'
          : 'Correct the pattern, which is a regular expression, or remove the policy.',
      fix: { label: 'Remove the policy', patches: [remove(design.policyPath(policy))] },
    },
  ];
}

/** The matches share one reason for the policy not applying. */
function lost(design: Design, matches: readonly Match[], all: readonly Match[]): Mistake[] {
  const { kind, name, result } = matches[0]!;
  const { policy } = result;
  const at = about(design, policy, nodeId(kind, name));
  const where = namesOf(matches.map((match) => match.name));
  if (result.outcome === 'unsupported-key') {
    const path = [...at.path, 'definition', result.key];
    const isUsed = all.some((match) => match.result.outcome === 'won' && match.kind === 'queue');
    return [
      {
        rule: 'policy-unsupported-key',
        ...at,
        path,
        message: `None of the policy ${quoted(policy.name)} applies to ${where}: a ${design.queues.get(name)?.type ?? 'plain'} ${kind} does not support ${quoted(result.key)}, so RabbitMQ passes over the whole policy.`,
        advice: 'Write one policy for each type of queue, and set apply-to on each.',
        demonstration: showUnmet(design, kind, name, policy.definition),
        fix: isUsed ? undefined : { label: `Remove ${quoted(result.key)}`, patches: [removeSetting(design, path)] },
      },
    ];
  }
  if (!('winner' in result)) return [];
  const { winner } = result;
  if (result.outcome === 'tie') {
    const raise = set([...design.policyPath(winner), 'priority'], winner.priority + 1);
    return [
      {
        rule: 'policy-tie',
        ...at,
        message: `The policies ${quoted(policy.name)} and ${quoted(winner.name)} both match ${where} with priority ${policy.priority}. Only one applies, and RabbitMQ does not say which.`,
        advice: 'Give them different priorities, and make the higher one complete.',
        demonstration: showUnmet(design, kind, name, policy.definition),
        fix: { label: `Raise ${quoted(winner.name)}`, patches: [raise] },
      },
    ];
  }
  const missing = [...policy.definition].filter(([key]) => !winner.definition.has(key));
  const patches = missing.map(([key, value]) => set([...design.policyPath(winner), 'definition', key], value));
  const hidden = `On ${where}, the policy ${quoted(policy.name)} is hidden by ${quoted(winner.name)}, which has a higher priority`;
  if (missing.length === 0) {
    const advice = 'If that is an override, all is well.';
    return [
      { rule: 'policy-shadowed', ...at, severity: 'hint', message: `${hidden} and sets all the same keys.`, advice },
    ];
  }
  return [
    {
      rule: 'policy-shadowed',
      ...at,
      message: `${hidden}. Policies do not add up, so it does not set ${namesOf(missing.map(([key]) => key))} there.`,
      advice: 'Write one complete policy for each group of queues.',
      demonstration: showUnmet(design, kind, name, missing),
      fix: { label: `Copy the keys to ${quoted(winner.name)}`, patches },
    },
  ];
}
