import { type JsonNode, nearestNode } from '../json/parseJson';
import { type UnplacedProblem, quoted } from '../problem';
import type { Scenario } from '../schema/scenario';

/** RabbitMQ has its own answer to a repeated declaration, so that is only a warning. */
const SEVERITY_OF_REPEAT = {
  exchanges: 'warning',
  queues: 'warning',
  policies: 'warning',
  operator_policies: 'warning',
  producers: 'error',
  consumers: 'error',
  notes: 'error',
  nodes: 'error',
} as const;

/** Names used twice within a section. */
export function nameProblems(root: JsonNode, scenario: Scenario): UnplacedProblem[] {
  return Object.entries(SEVERITY_OF_REPEAT).flatMap(([section, severity]) => {
    const seen = new Set<string>();
    return scenario[section as keyof typeof SEVERITY_OF_REPEAT].flatMap((item, index) => {
      const name = typeof item === 'string' ? item : item.name;
      if (seen.size < seen.add(name).size) return [];
      const path = [section, index, 'name'];
      const { offset, length } = nearestNode(root, path);
      return [{ severity, message: `The name ${quoted(name)} is used twice in "${section}".`, path, offset, length }];
    });
  });
}
