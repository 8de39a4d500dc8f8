import type { Scenario } from '../../scenario/schema/scenario';

export function titleOf(scenario: Scenario): string {
  return scenario.title.trim() || 'Untitled';
}
