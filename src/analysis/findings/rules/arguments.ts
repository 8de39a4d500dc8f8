import type { FieldTable } from '../../../broker/fieldValue';
import { pluginOfPolicyKey } from '../../../broker/policies/validatePolicy';
import { EXCHANGE_ARGUMENTS, POLICY_KEYS, QUEUE_ARGUMENTS } from '../../../scenario/help/knownKeys';
import { nearestName } from '../../../scenario/nearestName';
import { quoted } from '../../../scenario/problem';
import { distance } from 'fastest-levenshtein';
import { withKey } from '../../search/messageClasses';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { remove } from '../fixes';
import { showUnmet } from '../unmetSettings';
import { namesOf } from '../wording';

const KNOWN = { queue: Object.keys(QUEUE_ARGUMENTS), exchange: Object.keys(EXCHANGE_ARGUMENTS) };
const MIRRORING = /^(x-)?ha-/;

/** Arguments that look like settings, and that RabbitMQ stores without acting on. Labels of one's own are left alone. */
export function* ignoredArguments(design: Design): Generator<Mistake> {
  for (const queue of design.queues.values()) yield* ignoredIn(design, 'queue', queue);
  for (const { view } of design.graph.exchanges.values()) yield* ignoredIn(design, 'exchange', view);
}

function* ignoredIn(
  design: Design,
  kind: 'queue' | 'exchange',
  { name, arguments: table }: { name: string; arguments: FieldTable },
): Generator<Mistake> {
  for (const [key, value] of table) {
    if (KNOWN[kind].includes(key)) continue;
    const nearest = nearestName(key, KNOWN[kind]);
    const meant = distance(key.toLowerCase(), nearest) <= 2 && !table.has(nearest) ? nearest : undefined;
    const bare = key.replace(/^x-/, '');
    const isPolicyKey = Object.hasOwn(POLICY_KEYS, kind === 'queue' && bare !== 'alternate-exchange' ? key : bare);
    if (!meant && !isPolicyKey && !MIRRORING.test(key) && !pluginOfPolicyKey(key)) continue;
    const at = design.at(kind, name);
    const path = [...at.path, 'arguments', key];
    yield {
      rule: 'argument-ignored',
      ...at,
      path,
      message: `${quoted(key)} is not an argument that RabbitMQ knows for the ${kind} ${quoted(name)}. It is accepted, and does nothing.`,
      advice: meant
        ? `The argument is spelt ${quoted(meant)}.`
        : MIRRORING.test(key)
          ? 'Remove it. RabbitMQ 4 has no mirrored queues: use a quorum queue for replication.'
          : 'Move it to a policy, or remove it.',
      demonstration: showUnmet(design, kind, name, [[(meant ?? key).replace(/^x-/, ''), value]]),
      fix: meant
        ? { label: `Rename to ${quoted(meant)}`, patches: [{ op: 'rename', path, name: meant }] }
        : { label: 'Remove the argument', patches: [remove(path)] },
    };
  }
}

export function* pluginFeatures(design: Design): Generator<Mistake> {
  for (const policy of design.broker.policies()) {
    const keys = [...policy.definition.keys()].filter((key) => pluginOfPolicyKey(key));
    if (keys.length === 0) continue;
    yield {
      rule: 'not-simulated',
      subject: policy.name,
      path: design.policyPath(policy),
      message: `The policy ${quoted(policy.name)} sets ${namesOf(keys)}, which Warren keeps but does not simulate.`,
      advice: `The broker needs the ${pluginOfPolicyKey(keys[0]!)} plugin to accept it.`,
    };
  }
  for (const [name, { view, matching }] of design.graph.exchanges) {
    if (matching !== 'opaque' || !design.route(name, withKey('')).steps[0]?.stopped) continue;
    yield {
      rule: 'not-simulated',
      ...design.at('exchange', name),
      message: `${quoted(name)} has the type ${quoted(view.type)}, which Warren draws but does not simulate. Messages stop there.`,
      advice: 'The broker needs the plugin that provides this type.',
    };
  }
}
