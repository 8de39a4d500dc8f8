import type { Edge, NodeId } from '../graphIds';
import type { Patch } from '../patch';
import type { JsonPath } from '../problem';
import type { Scenario } from '../schema/scenario';
import { disconnect } from './disconnect';
import { type Reference, references } from './references';

/**
 * Removes nodes with their lines, positions and the script's actions on them, and any further `edges`.
 * Checks and policies stay: that a check now fails is what it is there to say.
 */
export function removeNodes(scenario: Scenario, ids: Iterable<NodeId>, edges: readonly Edge[] = []): Patch[] {
  const gone = new Set(ids);
  const paths: JsonPath[] = [
    ...references(scenario).flatMap((reference) =>
      gone.has(reference.node) && takesItsItemAlong(reference) ? [reference.path.slice(0, 2)] : [],
    ),
    ...Array.from(gone, (id) => ['layout', id]),
  ];
  return [...disconnect(scenario, edges, gone), ...paths.map((path): Patch => ({ op: 'remove', path }))];
}

/** True of a declaration and of an action on the node, but not of a mention such as a publish's `reply_to`. */
function takesItsItemAlong({ path }: Reference): boolean {
  if (path[0] !== 'script') return path.length === 3 && path[2] === 'name';
  return path.length <= 4 && path[3] !== 'reply_to';
}
