import { printDocument } from '../../scenario/json/printJson';
import type { JsonValue } from '../../scenario/patch';
import { REFUSED_ENTRIES, REFUSED_KEYS } from '../definitions/restoreRefused';
import { escapeUnsafe } from '../unsafeCharacters';
import type { Blueprint } from './blueprint';
import { type Entry, fieldsOf, tableOf } from './entries';
import { jsonTable } from './literals';
import { type Draft, TOPOLOGY_ONLY, httpRemarks } from './remarks';

/** JSON has no comments, so remarks and refused entries go in fields that RabbitMQ ignores. */
export function definitionsFile(blueprint: Blueprint): Draft {
  const { vhost, refused } = blueprint;
  const remarks = httpRemarks(blueprint);
  const inVhost = (entry: Entry): JsonValue => ({ vhost, ...written(entry) });
  const file = {
    warren_notes: [TOPOLOGY_ONLY, ...remarks],
    // Importing a vhost that exists resets its description and tags, and "/" is taken to exist.
    vhosts: vhost === '/' ? undefined : [{ name: vhost }],
    exchanges: blueprint.exchanges.map(inVhost),
    queues: blueprint.queues.map(inVhost),
    bindings: blueprint.bindings.map(inVhost),
    policies: blueprint.policies.map(inVhost),
    parameters: blueprint.operator_policies.map((policy) => {
      const { name, [REFUSED_KEYS]: refusedKeys, ...value } = written(policy);
      return { vhost, component: 'operator_policy', name, value, [REFUSED_KEYS]: refusedKeys };
    }),
    [REFUSED_ENTRIES]:
      refused.length > 0
        ? refused.map(({ section, position, entry }) => ({ section, position, entry: { vhost, ...fieldsOf(entry) } }))
        : undefined,
  };
  return { lines: printDocument(file).trimEnd().split('\n').map(escapeUnsafe), remarks };
}

function written(entry: Entry): Record<string, JsonValue | undefined> {
  return { ...fieldsOf(entry, jsonTable(tableOf(entry))), [REFUSED_KEYS]: entry.refusedKeys };
}
