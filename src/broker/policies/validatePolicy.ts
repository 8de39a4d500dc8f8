import { erlangTerm } from '../erlangTerms';
import type { AmqpError } from '../errors';
import { integerOf, type FieldValue } from '../fieldValue';
import { PatternError } from '../pattern/PatternError';
import {
  DEAD_LETTER_STRATEGIES,
  LEADER_LOCATORS,
  maxAgeMs,
  OVERFLOW_MODES,
  QUEUE_MODES,
} from '../queues/argumentValues';
import { patternOf } from './matching';
import { OPERATOR_KEYS } from './operatorKeys';
import type { Policy } from './types';

type Test = (value: FieldValue) => boolean;

const isText: Test = (value) => typeof value === 'string';

function oneOf(values: readonly FieldValue[]): Test {
  return (value) => values.includes(value);
}

function between(min: number, max = Infinity): Test {
  return (value) => {
    const integer = integerOf(value);
    return integer !== null && integer >= min && integer <= max;
  };
}

/** Each key's test, and what RabbitMQ calls a value that fails it. */
const POLICY_KEYS = new Map<string, readonly [Test, string]>([
  ['alternate-exchange', [isText, 'alternate exchange name']],
  ['consumer-timeout', [between(0), 'consumer timeout']],
  ['dead-letter-exchange', [isText, 'dead letter exchange name']],
  ['dead-letter-routing-key', [isText, 'dead letter routing key']],
  ['dead-letter-strategy', [oneOf(DEAD_LETTER_STRATEGIES), 'dead letter strategy']],
  ['delivery-limit', [between(-Infinity), 'delivery limit']],
  ['expires', [between(1), 'queue expiry']],
  ['initial-cluster-size', [between(0), 'cluster size']],
  ['max-age', [(value) => maxAgeMs(value) !== null, 'max age']],
  ['max-in-memory-bytes', [between(0), 'maximum memory in bytes']],
  ['max-in-memory-length', [between(0), 'maximum memory in bytes']],
  ['max-length', [between(0), 'maximum length']],
  ['max-length-bytes', [between(0), 'maximum length in bytes']],
  ['message-ttl', [between(0), 'message TTL']],
  ['overflow', [oneOf(OVERFLOW_MODES), 'overflow value']],
  [
    'queue-leader-locator',
    [oneOf(LEADER_LOCATORS.filter((name) => name !== 'min-masters')), 'queue leader locator value'],
  ],
  ['queue-master-locator', [oneOf(LEADER_LOCATORS), 'master locator']],
  ['queue-mode', [oneOf(QUEUE_MODES), 'queue-mode value']],
  ['queue-version', [between(1, 2), 'queue-version value']],
  ['stream-filter-size-bytes', [between(16, 255), 'filter size. Valid range is 16-255']],
  ['stream-max-segment-size-bytes', [between(0, 3_000_000_000), 'segment size']],
  ['target-group-size', [between(1), 'qq target count value']],
]);

const PLUGIN_KEYS = new Map([
  ['federation-upstream', 'federation'],
  ['federation-upstream-set', 'federation'],
  ['federation-upstream-pattern', 'federation'],
  ['shards-per-node', 'sharding'],
  ['routing-key', 'sharding'],
]);

const APPLY_TO = ['all', 'exchanges', 'queues', 'classic_queues', 'quorum_queues', 'streams'];

/** The plugin that a policy key belongs to. Such keys are accepted, and have no effect. */
export function pluginOfPolicyKey(key: string): string | null {
  return PLUGIN_KEYS.get(key) ?? null;
}

/** Why RabbitMQ would refuse one key of a definition, given that plugins are there. */
export function policyKeyError(key: string, value: FieldValue, operator: boolean): AmqpError | null {
  return validationFailed(definitionProblem([[key, value]], operator, true));
}

export function policyError(policy: Policy, plugins: boolean): AmqpError | null {
  const pattern = patternOf(policy);
  if (pattern instanceof PatternError) {
    return pattern.kind === 'invalid'
      ? validationFailed(`pattern should be regular expression but is invalid: ${pattern.message}`)
      : { code: 400, text: `${pattern.message}, though RabbitMQ may accept this pattern` };
  }
  if (!APPLY_TO.includes(policy.applyTo)) {
    const choices = "'queues', 'classic_queues', 'quorum_queues', 'streams', 'exchanges', or 'all'";
    return validationFailed(`apply-to '${policy.applyTo}' unrecognised; should be one of: ${choices}`);
  }
  return validationFailed(definitionProblem(Array.from(policy.definition), policy.operator, plugins));
}

function definitionProblem(pairs: [string, FieldValue][], operator: boolean, plugins: boolean): string | null {
  if (pairs.length === 0) return 'no policy provided';
  const unknown: string[] = [];
  for (const [key, value] of pairs) {
    if (plugins && !operator && PLUGIN_KEYS.has(key)) continue;
    const rule = operator && !OPERATOR_KEYS.has(key) ? undefined : POLICY_KEYS.get(key);
    if (!rule) unknown.push(`{${erlangTerm(key)},${erlangTerm(value)}}`);
    else if (!rule[0](value)) return `${erlangTerm(value)} is not a valid ${rule[1]}`;
  }
  return unknown.length > 0 ? `[${unknown.join(',')}] are not recognised policy settings` : null;
}

function validationFailed(problem: string | null): AmqpError | null {
  return problem === null ? null : { code: 400, text: `Validation failed\n\n${problem}` };
}
