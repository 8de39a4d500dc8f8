import { removeActions } from '../../scenario/edits/actions';
import { setField } from '../../scenario/edits/setField';
import type { Patch } from '../../scenario/patch';
import type { Scenario } from '../../scenario/schema/scenario';
import type { Action } from '../../scenario/schema/script';

function namesFor(present: readonly string[], count: number): string[] {
  const names = new Set(present.slice(0, count));
  for (let number = names.size + 1; names.size < count; number++) names.add(`n${number}`);
  return [...names];
}

function nodesFaultedBy(action: Action): readonly string[] {
  if (action.kind === 'partition') return action.partition;
  if (action.kind === 'stop_node') return [action.stop_node];
  if (action.kind === 'crash_node') return [action.crash_node];
  return action.kind === 'start_node' ? [action.start_node] : [];
}

/** Whatever was placed on a node that goes loses its place, and the script loses that node's faults. */
export function resizeCluster(scenario: Scenario, count: number): { patches: Patch[]; actionsRemoved: number } {
  const names = namesFor(scenario.nodes, count);
  const isGone = (node: string | undefined): boolean => node !== undefined && !names.includes(node);
  const unplace = (node: string | undefined, ...path: (string | number)[]): Patch[] =>
    isGone(node) ? setField([...path, 'node'], undefined) : [];
  const isPointless = (action: Action): boolean =>
    nodesFaultedBy(action).some(isGone) || (count === 1 && (action.kind === 'partition' || action.kind === 'heal'));
  const pointless = scenario.script.flatMap((action, index) => (isPointless(action) ? index : []));
  const patches = [
    ...setField(['nodes'], count === 1 && names[0] === 'n1' ? undefined : names),
    ...(['queues', 'producers', 'consumers'] as const).flatMap((section) =>
      scenario[section].flatMap(({ node }, index) => unplace(node, section, index)),
    ),
    ...scenario.script.flatMap((action, index) => {
      if (action.kind === 'publish') return unplace(action.publish.node, 'script', index, action.kind);
      return action.kind === 'declare_queue' ? unplace(action.declare_queue.node, 'script', index, action.kind) : [];
    }),
    ...removeActions(pointless),
  ];
  return { patches, actionsRemoved: pointless.length };
}
