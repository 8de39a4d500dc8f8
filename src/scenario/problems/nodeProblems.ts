import { type JsonNode, nearestNode } from '../json/parseJson';
import { type JsonPath, type UnplacedProblem, quoted } from '../problem';
import type { Scenario } from '../schema/scenario';

/** Cluster nodes that are named but not listed. A fault aimed at one does nothing, and the run would look safe. */
export function nodeProblems(root: JsonNode, scenario: Scenario): UnplacedProblem[] {
  const problems: UnplacedProblem[] = [];
  const check = (name: string | undefined, ...path: JsonPath): void => {
    if (!name || scenario.nodes.includes(name)) return;
    const { offset, length } = nearestNode(root, path);
    const message = `There is no node ${quoted(name)}. "nodes" has ${scenario.nodes.map(quoted).join(', ')}.`;
    problems.push({ severity: 'warning', message, path, offset, length });
  };

  for (const section of ['queues', 'producers', 'consumers'] as const) {
    scenario[section].forEach(({ node }, i) => check(node, section, i, 'node'));
  }
  scenario.script.forEach((action, i) => {
    const path = ['script', i, action.kind];
    if (action.kind === 'publish') check(action.publish.node, ...path, 'node');
    if (action.kind === 'declare_queue') check(action.declare_queue.node, ...path, 'node');
    if (action.kind === 'stop_node') check(action.stop_node, ...path);
    if (action.kind === 'crash_node') check(action.crash_node, ...path);
    if (action.kind === 'start_node') check(action.start_node, ...path);
    if (action.kind === 'partition') action.partition.forEach((name, j) => check(name, ...path, j));
  });
  return problems;
}
